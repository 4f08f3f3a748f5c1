#pragma once

#include "core/picture/painter.h"
#include "core/tetris/match.h"
#include "core/tetris/search/well_run.h"
#include "core/tetris/why_not.h"

namespace pathscope {

/// One piece's search, and the playing of its plan.
struct PieceStory {
  struct GameStep {
    Match game;
    std::string sentence;
  };

  WellProblem problem;
  Colours colours;
  WellSearch search;
  std::vector<Placement> outlined;  ///< Other placements to point out, for as long as the stack stays as it is.
  std::vector<Tick> plan;           ///< Its dry run.
  /// From the end of the search, when the piece has yet to move. Empty if there is no plan.
  std::vector<GameStep> steps;
  /// In a race, the other racers. No piece flies then.
  std::vector<WellSearch> rivals;
  // As in WellScene.
  bool corners = false;
  std::optional<WhyNot> why_not;
  std::optional<std::size_t> kick;
  std::vector<WellKey> keys;  ///< To list under the waypoints.
};

/// Draws the well, with its waypoints and the poses searched beside it; in a race, once for each racer.
std::shared_ptr<Painter> well_painter(PieceStory story);

}  // namespace pathscope
