#pragma once

#include <span>
#include <vector>

#include "core/tetris/pose_space.h"

namespace pathscope {

/// An aim point, an aim turn, and which axis to move along first.
struct Waypoint {
  Pose aim;
  bool horizontal_first = true;

  bool operator==(const Waypoint&) const = default;
};

inline constexpr std::size_t kMostWaypoints = 200;

/// "9,10,L,h 4,18,0,v".
std::string to_text(std::span<const Waypoint> waypoints);
/// The same, with any of space, comma and semicolon between the parts. `h` may be left out.
Result<std::vector<Waypoint>> parse_waypoints(std::string_view text);

/// How far into a waypoint a run of inputs has come. A waypoint is turns, then one axis, then the other. After OneCcw
/// and TwoCcw the same waypoint may turn again; after Turned it cannot.
enum class Leg : std::uint8_t { Fresh, OneCcw, TwoCcw, Turned, Across, Down, AcrossThenDown, DownThenAcross };
inline constexpr int kLegs = static_cast<int>(Leg::DownThenAcross) + 1;

/// What one more input does to the waypoint that is being built.
struct LegStep {
  Leg leg;
  int waypoints;  ///< 1 if the input begins a new waypoint, and otherwise 0.
};
/// `then_drops` says that the input leads to a goal from which the piece has yet to fall.
LegStep step_of(Leg leg, Input input, TurnRules rules, bool then_drops);

/// A way to a placement, as inputs and as the waypoints from which the player makes the same inputs.
struct Plan {
  Placement cells;
  std::vector<Input> inputs;
  std::vector<Waypoint> waypoints;

  bool operator==(const Plan&) const = default;
};

/// Cuts legal inputs into the fewest waypoints and closes them with the hard drop. The inputs must not end on
/// `down`; no search's route does.
Plan make_plan(const PoseSpace& space, Pose from, std::vector<Input> inputs);

/// "ccw, right x5, down x10", with the given separator and multiplication sign.
std::string summarise(std::span<const Input> inputs, std::string_view separator = ", ", std::string_view times = "x");

}  // namespace pathscope
