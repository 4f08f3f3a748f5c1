#pragma once

#include "app/model/well/well_document.h"
#include "core/tetris/key_check.h"
#include "core/tetris/reach.h"
#include "core/tetris/why_not.h"

namespace pathscope {

/// "27 inputs, 3 waypoints": a label that stands by itself, or in brackets.
std::string figures_of(const Plan& plan);

/// What a document's problem leads to.
struct WellAnalysis {
  /// `search` is the document's search as far as it has come. Unless that is the usual A*, whose plan is the best one,
  /// the plan is the route that it has found, and there is none until then.
  WellAnalysis(const WellDocument& document, const Run& search);
  /// Only the placements, with no plan.
  explicit WellAnalysis(const WellDocument& document);

  Spins spins;
  std::vector<Candidate> ranking;      ///< Every reachable placement, best first.
  std::vector<Placement> offered;      ///< Those that the filter lets through, from left to right.
  std::vector<Placement> unreachable;  ///< Where the piece could rest, if only it could get there.
  std::optional<Plan> plan;            ///< The hand-made one, or else the chosen search's.
  std::optional<Plan> best;
  std::vector<Tick> ticks;        ///< The plan's dry run.
  bool fails = false;             ///< There is a plan, and it misses the target or its spin.
  PlanFacts facts;                ///< The plan's.
  std::optional<KeyCheck> check;  ///< Of the user's own keys.
  std::optional<WhyNot> why_not;  ///< If there is no best plan.
  bool corners = false;  ///< The target demands a spin or the plan makes one, so its corners are worth marking.

  bool lets_through(std::optional<Filter> filter, const Candidate& candidate) const;
  /// Null if the placement cannot be reached.
  const Candidate* find(const Placement& cells) const;
  /// The placements that a pointer at x,y (in cells) may mean, likeliest first: those that cover its cell, or else
  /// the nearest one on offer. None if the filter lets nothing through.
  std::vector<Placement> pointed_at(double x, double y) const;
};

}  // namespace pathscope
