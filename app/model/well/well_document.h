#pragma once

#include "core/timeline/well_run.h"

namespace pathscope {

/// The piece always fits at `from`, and at `target`, which has its shape.
struct WellDocument {
  Well well;
  Piece piece = Piece::L;
  TurnRules rules = TurnRules::Srs;
  Pose from;
  Placement target;
  WellSearch search;

  PoseSpace space() const { return {well, piece, rules}; }
  WellProblem problem() const { return {space(), from, target}; }
  bool operator==(const WellDocument&) const = default;
};

/// After the well or the piece has changed: moves the piece to where it fits, and a target that no longer suits
/// to the nearest reachable placement. Fails if the well has no room for the piece.
Result<WellDocument> settled(WellDocument document);

/// What the document leads to.
struct WellAnalysis {
  explicit WellAnalysis(const WellDocument& document);

  std::vector<Placement> reachable;    ///< From left to right.
  std::vector<Placement> unreachable;  ///< Where the piece could rest, if only it could get there.
  std::optional<Plan> plan;            ///< The chosen search's.
  std::optional<Plan> best;

  /// The placements that a pointer at x,y (in cells) may mean, likeliest first: those that cover its cell, or else
  /// the nearest reachable one.
  std::vector<Placement> pointed_at(double x, double y) const;
};

}  // namespace pathscope
