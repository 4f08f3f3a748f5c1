#pragma once

#include <variant>
#include <vector>

#include "app/model/well/bot.h"
#include "app/model/well/well_document.h"
#include "core/tetris/game.h"
#include "core/tetris/hand_clock.h"
#include "core/tetris/search/well_run.h"

namespace pathscope {

namespace well_command {

/// Paints along the lines between the points. A piece or a target that is painted over moves aside. Part of a drag.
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
struct SetPhysics {
  Physics physics;
};
struct SetSpin {
  SpinDemand spin;
};
struct SetSearch {
  WellSearch search;
};
/// Any four cells of the piece's shape where it fits, reachable or not.
struct SetTarget {
  Placement cells;
  bool solve = false;  ///< Show the plan at once.
};
/// To the next placement that the filter lets through, or the one before.
struct Browse {
  int by;
};

struct SetFilter {
  std::optional<Filter> kind;
};
/// Replaces the hand-made plan; with nothing, goes back to the search's.
struct SetWaypoints {
  std::optional<std::vector<Waypoint>> waypoints;
  bool dragging = false;
};
/// The same for keys.
struct SetKeys {
  std::optional<std::vector<WellKey>> keys;
};
/// Keeps one try of the turn on show drawn; with nothing, none.
struct PinKick {
  std::optional<std::size_t> kick;
};
/// Shows a page of the fumen with the plan that the table of the setup has for it.
struct PlanPage {
  std::size_t page;
};
/// To another page of the fumen that was opened.
struct TurnPage {
  int by;
};

struct SetGame {
  GameSettings settings;
};
/// Shows the game that was left, or starts one from the stack on show.
struct StartAutoplay {
  bool afresh = false;
};
struct LeaveAutoplay {};
/// Starts a game by hand, and its clock. A drill is of the plan on show, or else the drill on show again.
struct PlayByHand {
  enum class Kind : std::uint8_t { Alone, AgainstTheAi, Drill };
  Kind kind = Kind::Alone;
  bool from_this_well = false;  ///< Otherwise from an empty one.
  Handling handling;
};
/// Plays on from the step on show, which drops whatever came after it.
struct Resume {
  Handling handling;
};
/// So does any other command but Press and Tap.
struct Pause {};
struct Press {
  HandButton button;
  bool down;
  double seconds_ago = 0;
};
struct Tap {
  WellKey key;
};
struct StartBot {
  BotOrder order;
  bool from_this_well = false;
};
struct StopBot {};
/// Leaves the AI's search over placements for the search of the route to the one that it chose.
struct CloseLookAhead {};
/// In autoplay, to where a later or an earlier piece spawns.
struct SkipPieces {
  int by;
};
/// Makes the latest search of the piece in play the pane's problem, and shows its beginning.
struct OpenSearch {
  bool of_rival = false;
  bool look_ahead = false;  ///< The search that chose its target, instead.
};
/// Back to where the picture is the problem and so can be edited: before the player's first tick, or out of autoplay
/// with the piece in play.
struct Rewind {};
struct Attack {};

struct StartPerft {
  std::vector<Piece> pieces;
};
struct StartTradeOff {
  int pieces;
};
struct StopMeasuring {};

using Any =
    std::variant<Paint, MovePiece, EndDrag, TurnPiece, Clear, SetPiece, SetRules, SetPhysics, SetSpin, SetSearch,
                 SetTarget, Browse, SetFilter, SetWaypoints, SetKeys, PinKick, PlanPage, TurnPage, SetGame,
                 StartAutoplay, LeaveAutoplay, PlayByHand, Resume, Pause, Press, Tap, StartBot, StopBot, CloseLookAhead,
                 SkipPieces, OpenSearch, Rewind, Attack, StartPerft, StartTradeOff, StopMeasuring>;

}  // namespace well_command

using WellCommand = well_command::Any;

}  // namespace pathscope
