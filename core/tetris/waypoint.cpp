#include "core/tetris/waypoint.h"

namespace pathscope {

Plan make_plan(const PoseSpace& space, Pose from, std::span<const Input> inputs) {
  Plan plan{.cells = {}, .inputs = {inputs.begin(), inputs.end()}, .waypoints = {}};
  Pose pose = from;
  Leg leg = Leg::Fresh;
  const auto close_waypoint = [&] {
    plan.waypoints.push_back({pose, leg != Leg::DownThenAcross});
    leg = Leg::Fresh;
  };

  // Any tail of a waypoint's inputs is a waypoint too, so making each as long as possible gives the fewest.
  for (const Input input : inputs) {
    if (!leg_after(leg, input, space.rules())) close_waypoint();
    leg = leg_after(leg, input, space.rules()).value_or(Leg::Fresh);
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
    parts.emplace_back(name_of(inputs[first]));
    if (end - first > 1) parts.back() += fmt::format(" {}{}", times, end - first);
  }
  parts.emplace_back("drop");
  return join(parts, separator);
}

}  // namespace pathscope
