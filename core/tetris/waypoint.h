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

/// How far into a waypoint a run of inputs has come. A waypoint is turns, then one axis, then the other.
enum class Leg : std::uint8_t { Fresh, OneCcw, TwoCcw, Turned, Across, Down, AcrossThenDown, DownThenAcross };
inline constexpr int kLegs = 8;

/// The leg after one more input, or nothing if the player needs a new waypoint to make it.
constexpr std::optional<Leg> leg_after(Leg leg, Input input, TurnRules rules) {
  const bool turning = leg <= Leg::Turned;
  switch (input) {
    case Input::Cw:
      if (leg == Leg::Fresh) return Leg::Turned;
      break;
    case Input::Ccw:
      if (leg == Leg::Fresh) return Leg::OneCcw;
      // Under SRS the player would make one cw in place of three ccw.
      if (leg == Leg::OneCcw) return rules == TurnRules::Classic ? Leg::TwoCcw : Leg::Turned;
      if (leg == Leg::TwoCcw) return Leg::Turned;
      break;
    case Input::Down:
      if (turning || leg == Leg::Down) return Leg::Down;
      if (leg != Leg::DownThenAcross) return Leg::AcrossThenDown;
      break;
    case Input::Left:
    case Input::Right:
      if (turning || leg == Leg::Across) return Leg::Across;
      if (leg != Leg::AcrossThenDown) return Leg::DownThenAcross;
      break;
  }
  return std::nullopt;
}

/// What an input comes to, in a search that counts waypoints.
struct LegStep {
  Leg leg;
  int waypoints;  ///< 1 if it begins another.
};

/// `then_drops` if the input leads to a goal above the target.
inline LegStep step_of(Leg leg, Input input, TurnRules rules, bool then_drops) {
  static constexpr auto kSteps = [] {
    std::array<std::array<std::array<LegStep, kLegs>, kNames<Input>.size()>, kNames<TurnRules>.size()> steps{};
    for (std::size_t r = 0; r < steps.size(); ++r) {
      for (std::size_t i = 0; i < steps[r].size(); ++i) {
        const auto after = [&](Leg before) {
          return leg_after(before, static_cast<Input>(i), static_cast<TurnRules>(r));
        };
        for (std::size_t l = 0; l < kLegs; ++l) {
          const std::optional<Leg> next = after(static_cast<Leg>(l));
          steps[r][i][l] = next ? LegStep{*next, 0} : LegStep{*after(Leg::Fresh), 1};
        }
      }
    }
    return steps;
  }();
  const LegStep step =
      kSteps[static_cast<std::size_t>(rules)][static_cast<std::size_t>(input)][static_cast<std::size_t>(leg)];
  // A vertical-first waypoint does not end in a drop, so that takes one more.
  return then_drops && step.leg == Leg::DownThenAcross ? LegStep{Leg::Fresh, 1} : step;
}

/// A way to a placement, as inputs and as the waypoints from which the player makes the same inputs.
struct Plan {
  Placement cells;
  std::vector<Input> inputs;
  std::vector<Waypoint> waypoints;

  bool operator==(const Plan&) const = default;
};

/// Cuts legal inputs into the fewest waypoints and closes them with the hard drop. The inputs must not end on
/// `down` or undo a sideways move at once; no search's route does.
Plan make_plan(const PoseSpace& space, Pose from, std::vector<Input> inputs);

/// "ccw, right x5, down x10", with the given separator and multiplication sign.
std::string summarise(std::span<const Input> inputs, std::string_view separator = ", ", std::string_view times = "x");

}  // namespace pathscope
