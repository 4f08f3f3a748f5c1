#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/grid/drive/map_changes.h"
#include "core/grid/grid.h"
#include "core/grid/heuristic.h"
#include "core/grid/neighbour_order.h"
#include "core/timeline/presets.h"

namespace pathscope {

struct Recording;
/// The name of the algorithm that plays one. It cannot be chosen from the list.
inline constexpr std::string_view kRecordedAlgorithm = "recording";
/// The name of the drive that plans afresh with A*.
inline constexpr std::string_view kAStarDrive = "astar-drive";

/// Everything that decides a run on a grid, besides the map. What is left unset follows the algorithm.
struct GridSettings {
  std::string algorithm = "astar";
  Moves moves = Moves::Eight;
  Corners corners = Corners::Never;

  std::optional<Heuristic> heuristic;
  int weight = Estimate::kUnitWeight;
  Ties ties = Ties::LargerG;
  GoalTest goal_test = GoalTest::Expansion;
  std::optional<Seen> seen;
  NeighbourOrder order;
  DepthFirstMarking marking = DepthFirstMarking::Pop;
  std::optional<Step> budget;
  bool table = true;  ///< Iterative deepening remembers the best route to each cell.

  Rotation turn = Rotation::Clockwise;
  std::optional<bool> sight;
  std::optional<bool> memory;
  std::optional<bool> rotation;

  /// How the run's sentences and queues name cells. It changes no step, and so is not among grid_settings().
  Coordinates coordinates = Coordinates::Xy;
  DeepeningPasses deepening = DeepeningPasses::Recursive;
  std::shared_ptr<const Recording> recording;

  /// How far a drive's agent sees, in x and in y; with nothing, the whole map.
  std::optional<int> sense;
  /// What is painted during a drive. It belongs to the map, and so is not among grid_settings().
  MapChanges changes;

  bool is_recorded() const { return algorithm == kRecordedAlgorithm && recording; }

  /// The members that are the engine's.
  SearchSettings search() const { return {weight, ties, goal_test, seen, marking, budget, table, deepening}; }
  void set_search(const SearchSettings& search);
  Notation notation(const Grid& grid) const { return {coordinates, grid.height()}; }
  Movement movement() const { return {moves, corners}; }
  Estimate estimate() const { return {heuristic.value_or(default_heuristic(moves)), weight}; }
  bool operator==(const GridSettings&) const = default;
};

/// The grid's own settings and the engine's. Flags, the window's controls and scenes are all made from these.
using Setting = SettingOf<GridSettings>;

std::span<const Setting> grid_settings();

/// Keeps the algorithm, the moves, the heuristic, its weight, the budget, the coordinates, and a drive's range and
/// changes, and sets the rest as the preset has them for that algorithm.
GridSettings with_preset(const GridSettings& settings, Preset preset);
/// The preset that these settings follow, if any.
std::optional<Preset> preset_of(const GridSettings& settings);

}  // namespace pathscope
