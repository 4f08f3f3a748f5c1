#include "app/model/well/waypoint_edits.h"

namespace pathscope {

std::vector<Waypoint> inserted(std::span<const Waypoint> waypoints, std::size_t index, Waypoint waypoint) {
  std::vector<Waypoint> changed(waypoints.begin(), waypoints.end());
  changed.insert(changed.begin() + static_cast<std::ptrdiff_t>(index), waypoint);
  return changed;
}

std::vector<Waypoint> without(std::span<const Waypoint> waypoints, std::size_t index) {
  std::vector<Waypoint> changed(waypoints.begin(), waypoints.end());
  changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(index));
  return changed;
}

std::vector<Waypoint> replaced(std::span<const Waypoint> waypoints, std::size_t index, Waypoint waypoint) {
  std::vector<Waypoint> changed(waypoints.begin(), waypoints.end());
  changed[index] = waypoint;
  return changed;
}

std::vector<Waypoint> swapped(std::span<const Waypoint> waypoints, std::size_t index) {
  return replaced(replaced(waypoints, index, waypoints[index + 1]), index + 1, waypoints[index]);
}

std::vector<Waypoint> turned(std::span<const Waypoint> waypoints, std::size_t index, int quarters) {
  Waypoint waypoint = waypoints[index];
  waypoint.aim.turn = turned(waypoint.aim.turn, quarters);
  return replaced(waypoints, index, waypoint);
}

}  // namespace pathscope
