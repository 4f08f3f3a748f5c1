#pragma once

#include "core/grid/grid.h"
#include "core/search/task.h"

namespace pathscope {

/// Terrain has weights; the others have only walls.
enum class MapKind : std::uint8_t { Maze, Rooms, Caves, Noise, Terrain };
template <>
inline constexpr auto kNames<MapKind> = names("maze", "rooms", "caves", "noise", "terrain");

inline constexpr int kSmallestGenerated = 3;

/// The same recipe gives the same map everywhere.
struct MapRecipe {
  MapKind kind = MapKind::Maze;
  int width = 41;  ///< From kSmallestGenerated to kMaxSide, as is the height.
  int height = 21;
  std::uint64_t seed = 1;

  bool operator==(const MapRecipe&) const = default;
};

/// S and G are at the far ends of the largest open area, so there is a path under every rule.
Task<Map> generate(MapRecipe recipe);

}  // namespace pathscope
