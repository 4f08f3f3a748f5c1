#pragma once

#include <memory>
#include <span>

#include "core/grid/search/grid_runs.h"
#include "core/timeline/algorithms.h"

namespace pathscope {

/// An algorithm as a grid runs it: a general one, or one that only grids have.
struct GridAlgorithm : Algorithm {
  std::unique_ptr<Run> (*make)(const RunInputs&);
  /// Null if it serves every map and needs no index.
  Result<Task<MapIndex>> (*index)(const Grid&, Movement) = nullptr;
  /// Its path is a list of turning points, joined by straight lines.
  bool any_angle = false;
  /// An agent walks its plans, and the map may change meanwhile.
  bool drives = false;

  /// Moves and corners included.
  bool heeds(std::string_view setting) const;
};

std::span<const GridAlgorithm> grid_algorithms();
Result<const GridAlgorithm*> find_algorithm(std::string_view name);
/// The settings' algorithm; A* if they name none that exists.
const GridAlgorithm& algorithm_of(const GridSettings& settings);

GridSettings with_defaults(GridSettings settings);
/// Whether the search's Start is a RiseFrontier. Where f can rise by other amounts, a heap follows the same tie rule.
bool queues_by_rise(const Grid& grid, const GridSettings& settings);
/// Fails, with the reason, for a map or rules that the algorithm cannot serve.
Result<Task<MapIndex>> index_map(const Grid& grid, const GridSettings& settings);
/// `index` is that of the problem's grid, for the same algorithm and movement.
std::unique_ptr<Run> make_run(SharedProblem problem, const GridSettings& settings, const MapIndex& index);
/// Both at once, for a single search.
Result<std::unique_ptr<Run>> make_run(SharedProblem problem, const GridSettings& settings);

/// The settings in force, as the flags that give them: "--algo astar --moves 8 ...".
std::string to_flags(const GridSettings& settings);

/// A caution if these settings' h can overestimate; otherwise nothing.
std::optional<std::string> heuristic_caution(const GridSettings& settings);

/// Every cell of a run's path; of an any-angle path, the ends of its lines.
std::vector<Cell> path_cells(const Run& run);

}  // namespace pathscope
