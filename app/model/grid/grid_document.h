#pragma once

#include "core/grid/figure/grid_look.h"
#include "core/grid/generators.h"
#include "core/grid/search/grid_space.h"

namespace pathscope {

/// A racer that runs A* in place of the algorithm that the user chose for it.
struct TakeOver {
  enum class Cause : std::uint8_t { CannotServe, Cancelled, MapOpened };

  std::size_t racer = 0;
  std::string chosen;
  Cause cause = Cause::CannotServe;
};

/// What undo brings back.
struct GridDocument {
  SharedProblem problem;
  GridSettings settings;
  /// In a race, the other racers.
  std::vector<GridSettings> rivals;

  // How the map and the settings came to be as they are. None of this is saved.

  /// What generated the map, until it is edited.
  std::optional<MapRecipe> recipe;
  /// The map before it was first painted on; null until then.
  SharedProblem unpainted;
  /// The map's file did not give this end, and the user has yet to place it. It has a stand-in meanwhile.
  bool lacks_start = false;
  bool lacks_goal = false;
  std::vector<TakeOver> take_overs;

  std::size_t racer_count() const { return 1 + rivals.size(); }
  const GridSettings& racer(std::size_t index) const { return index == 0 ? settings : rivals[index - 1]; }
  GridSettings& racer(std::size_t index) { return index == 0 ? settings : rivals[index - 1]; }
  std::vector<GridSettings> racers() const {
    std::vector<GridSettings> all{settings};
    all.insert(all.end(), rivals.begin(), rivals.end());
    return all;
  }
  std::vector<SharedSpace> spaces() const {
    std::vector<SharedSpace> all;
    for (const GridSettings& one : racers()) all.push_back(grid_space(problem, one));
    return all;
  }
  Notation notation() const { return settings.notation(problem->grid); }
  /// Every racer names cells alike.
  void set_coordinates(Coordinates coordinates) {
    for (std::size_t i = 0; i < racer_count(); ++i) racer(i).coordinates = coordinates;
  }
  /// Every racer that drives meets the same changes.
  void set_changes(const MapChanges& changes) {
    for (std::size_t i = 0; i < racer_count(); ++i) racer(i).changes = changes;
  }
  std::size_t bytes_beside(const GridDocument& other) const {
    if (problem == other.problem) return sizeof(*this) + settings.changes.size() * sizeof(SharedProblem);
    const PagedArray<Terrain>& terrain = problem->grid.terrain();
    return sizeof(*this) + terrain.copy_bytes() + terrain.bytes_not_shared_with(other.problem->grid.terrain());
  }
};

/// The cells of a map, or the bytes of its file, that can be read or written without holding up the window.
inline constexpr std::size_t kMostCellsInAFrame = 400'000;
inline bool is_slow_to_write(const Grid& grid) {
  return static_cast<std::size_t>(grid.width()) * static_cast<std::size_t>(grid.height()) > kMostCellsInAFrame;
}

/// Fails, saying why, unless every racer can search this grid.
Result<void> serves(const GridDocument& document, const Grid& grid);
/// The same for any grid that has this terrain, so that a long edit can be refused before it begins.
Result<void> serves(const GridDocument& document, Terrain ink);
/// A new map matters more than the algorithm that happened to be chosen, so A* takes over from one that refuses it.
void fall_back_to_astar(GridDocument& document);
/// Drops those that no longer hold: the racer has another algorithm, or the one chosen could serve the map again.
void drop_past_take_overs(GridDocument& document);
/// What A* has taken over from, and why; empty if from nothing.
std::string take_over_note(const GridDocument& document);

}  // namespace pathscope
