#pragma once

#include <variant>
#include <vector>

#include "core/timeline/well_run.h"

namespace pathscope {

namespace well_command {

/// Paints along the lines between the points. The piece and its target are spared. Part of a drag.
struct Paint {
  std::vector<Square> points;
  bool filled;
};
/// Part of a drag. The piece stays where it is while it does not fit.
struct MovePiece {
  Pose pose;
};
struct EndDrag {};
/// Turns the starting pose, nudging it aside if need be.
struct TurnPiece {
  int quarters;
};
struct Clear {};
struct SetPiece {
  Piece piece;
};
struct SetRules {
  TurnRules rules;
};
struct SetSearch {
  WellSearch search;
};
/// Any four cells of the piece's shape where it fits, reachable or not.
struct SetTarget {
  Placement cells;
};
/// To the next reachable placement, or the one before.
struct Browse {
  int by;
};

}  // namespace well_command

using WellCommand =
    std::variant<well_command::Paint, well_command::MovePiece, well_command::EndDrag, well_command::TurnPiece,
                 well_command::Clear, well_command::SetPiece, well_command::SetRules, well_command::SetSearch,
                 well_command::SetTarget, well_command::Browse>;

}  // namespace pathscope
