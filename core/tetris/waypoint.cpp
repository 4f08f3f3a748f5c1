#include "core/tetris/waypoint.h"

#include "core/tetris/labels.h"

#include "core/base/catalogue.h"
#include "core/tetris/rotation_system.h"

namespace pathscope {
namespace {

/// The leg after one more input, or nothing if the player needs a new waypoint to make it.
constexpr std::optional<Leg> leg_after(Leg leg, Input input, const RotationSystem& system) {
  const bool turning = leg <= Leg::Turned;
  if (input == Input::Down) {
    if (turning || leg == Leg::Down) return Leg::Down;
    if (leg != Leg::DownThenAcross) return Leg::AcrossThenDown;
  } else if (quarters_of(input) == 0) {
    if (turning || leg == Leg::Across) return Leg::Across;
    if (leg != Leg::AcrossThenDown) return Leg::DownThenAcross;
  } else if (leg == Leg::Fresh) {
    return input == Input::Ccw ? Leg::OneCcw : Leg::Turned;
  } else if (input == Input::Ccw) {
    // The player repeats ccw only where no single input gives the same turn: under SRS one cw replaces three ccw.
    const auto takes_ccw = [&](int count) {
      return system.turns_between(Turn::Spawn, turned(Turn::Spawn, -count)) == count;
    };
    if (leg == Leg::OneCcw && takes_ccw(2)) return takes_ccw(3) ? Leg::TwoCcw : Leg::Turned;
    if (leg == Leg::TwoCcw) return Leg::Turned;
  }
  return std::nullopt;
}

/// By rules, input and leg.
constexpr auto kLegSteps = [] {
  std::array<std::array<std::array<LegStep, kLegs>, kNames<Input>.size()>, kRotationSystems.size()> steps{};
  for (std::size_t rules = 0; rules < steps.size(); ++rules) {
    for (std::size_t input = 0; input < steps[rules].size(); ++input) {
      const auto after = [&](Leg leg) { return leg_after(leg, static_cast<Input>(input), kRotationSystems[rules]); };
      for (std::size_t leg = 0; leg < kLegs; ++leg) {
        const std::optional<Leg> next = after(static_cast<Leg>(leg));
        steps[rules][input][leg] = next ? LegStep{*next, 0} : LegStep{*after(Leg::Fresh), 1};
      }
    }
  }
  return steps;
}();

}  // namespace

LegStep step_of(Leg leg, Input input, TurnRules rules, bool then_drops) {
  const LegStep step =
      kLegSteps[static_cast<std::size_t>(rules)][static_cast<std::size_t>(input)][static_cast<std::size_t>(leg)];
  // A vertical-first waypoint does not end in a drop, so the drop takes one more.
  return then_drops && step.leg == Leg::DownThenAcross ? LegStep{Leg::Fresh, 1} : step;
}

std::string to_text(std::span<const Waypoint> waypoints) {
  std::vector<std::string> parts;
  for (const auto& [aim, horizontal_first] : waypoints)
    parts.push_back(to_text(aim) + (horizontal_first ? ",h" : ",v"));
  return join(parts, " ");
}

Result<std::vector<Waypoint>> parse_waypoints(std::string_view text) {
  constexpr auto kAxes = names("h", "horizontal", "v", "vertical");
  const std::string plain = narrowed(text);
  const std::vector<std::string_view> parts = words(plain, " \t\r\n,;()");
  std::vector<Waypoint> waypoints;
  for (std::size_t next = 0; next < parts.size();) {
    if (waypoints.size() == kMostWaypoints)
      return refuse("there are more waypoints than the limit of {limit}", {{"limit", kMostWaypoints}});
    std::vector<std::string> pose;
    while (pose.size() < 3 && next < parts.size()) pose.emplace_back(parts[next++]);
    const Result<Pose> aim = parse_pose(join(pose, ","));
    if (!aim)
      return refuse("waypoint {number}: {cause}, then h or v",
                    {{"number", waypoints.size() + 1}, {"cause", aim.error()}});
    const Result<std::size_t> axis = parse_choice(next < parts.size() ? parts[next] : "", kAxes);
    if (axis) ++next;
    waypoints.push_back({*aim, axis.value_or(0) < 2});
  }
  if (waypoints.empty()) return refuse("there is no waypoint; write each as X,Y,TURN and then h or v");
  return waypoints;
}

Plan make_plan(const PoseSpace& space, Pose from, std::vector<Input> inputs) {
  Plan plan{.cells = {}, .inputs = std::move(inputs), .waypoints = {}};
  plan.waypoints.reserve(plan.inputs.size() / 4 + 1);
  Pose pose = from;
  Leg leg = Leg::Fresh;
  const auto close_waypoint = [&] {
    plan.waypoints.push_back({pose, leg != Leg::DownThenAcross});
    leg = Leg::Fresh;
  };

  // Any tail of a waypoint's inputs is a waypoint too, so making each as long as possible gives the fewest.
  std::optional<Input> last;
  for (const Input input : plan.inputs) {
    // A leg goes one way, so stepping back from the wall begins another waypoint.
    if ((last == Input::Left && input == Input::Right) || (last == Input::Right && input == Input::Left))
      close_waypoint();
    last = input;
    const LegStep step = step_of(leg, input, space.rules(), false);
    if (step.waypoints > 0) close_waypoint();
    leg = step.leg;
    pose = space.after(pose, input).value_or(pose);
  }
  // Only a horizontal-first waypoint ends in a drop.
  if (leg == Leg::DownThenAcross && space.dropped(pose) != pose) close_waypoint();
  pose = space.dropped(pose);
  close_waypoint();
  plan.cells = cells_of(space.piece(), pose);
  return plan;
}

std::string summarise(std::span<const Input> inputs, std::string_view separator, std::string_view times) {
  std::vector<std::string> parts;
  for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
    while (end < inputs.size() && inputs[end] == inputs[first]) ++end;
    parts.push_back(label_of(inputs[first]));
    if (end - first > 1) parts.back() += fmt::format(" {}{}", times, end - first);
  }
  parts.push_back(tr("drop"));
  return join(parts, separator);
}

}  // namespace pathscope
