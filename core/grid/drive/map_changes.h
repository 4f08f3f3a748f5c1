#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/grid/grid.h"

namespace pathscope {

/// Some cells that are painted during a drive. It is timed by the agent's moves and not by steps, so that it meets
/// every planner at the same point of the way.
struct MapChange {
  /// One step takes in a whole change, and must fit in a frame.
  static constexpr std::size_t kMostCells = 4096;

  Step moves = 0;  ///< Made before it.
  /// The steps between the last of those and it. It comes sooner if the plan under way is finished sooner.
  Step wait = kNoLimit;
  Terrain terrain = kWall;
  std::vector<Cell> cells;

  bool operator==(const MapChange&) const = default;
};

/// A drive's changes, in order of their `moves`. A copy is cheap.
class MapChanges {
 public:
  static constexpr std::size_t kMostChanges = 10'000;
  static constexpr std::size_t kMostCells = 100'000;

  std::size_t size() const { return list_ ? list_->size() : 0; }
  bool empty() const { return size() == 0; }
  const MapChange& operator[](std::size_t index) const { return *(*list_)[index]; }

  /// With another put before the one at `index`, or in its place. These fail past a limit, or if it is out of order.
  Result<MapChanges> with(std::size_t index, MapChange change) const;
  Result<MapChanges> with_instead(std::size_t index, MapChange change) const;
  /// With no change to these cells.
  MapChanges sparing(const std::vector<Cell>& cells) const;

  /// Whether both have at least so many changes, and those are the same.
  bool begins_like(const MapChanges& other, std::size_t count) const;
  bool operator==(const MapChanges& other) const { return size() == other.size() && begins_like(other, size()); }

 private:
  using List = std::vector<std::shared_ptr<const MapChange>>;

  Result<MapChanges> spliced(std::size_t index, std::size_t replaced, MapChange change) const;

  std::shared_ptr<const List> list_;
  std::size_t cells_ = 0;
};

/// Fails, naming the cell, unless all of a change is on the map.
Result<void> check_change(const MapChange& change, const Grid& grid, Notation notation);

/// Reads "MOVES:X,Y", with more cells after `/` and the ground after `=`: "3:2,0/2,1=free". MOVES+N gives the wait.
Result<MapChange> parse_change(std::string_view text, Notation notation);
std::string to_text(const MapChange& change, Notation notation);
/// "wall", "free", or a weight from 2 to 9.
Result<Terrain> parse_ground(std::string_view text);
std::string ground_name(Terrain terrain);

/// The cells in which two grids of one size differ. It stops once it has more than `most`.
std::vector<Cell> differences(const Grid& one, const Grid& other, std::size_t most);

}  // namespace pathscope
