#include "core/picture/overview.h"

#include <algorithm>

namespace pathscope {
namespace {

/// A whole tile is one block at this level.
constexpr int kTileLevel = 4;
static_assert(kTileSide == 1 << kTileLevel);
/// The least share of wall that a block with any in it shows. Much more would hide the search in a maze.
constexpr unsigned kThinWall = 8;

constexpr Texel inked(unsigned terrain_bits, Ink ink) {
  return {static_cast<std::uint8_t>(terrain_bits | static_cast<unsigned>(ink) << Texel::kInkShift)};
}

Texel merged(Texel a, Texel b, Texel c, Texel d) {
  const Ink ink = Texel{std::max({a.bits, b.bits, c.bits, d.bits})}.ink();
  const unsigned most = std::max({a.wall(), b.wall(), c.wall(), d.wall()});
  const unsigned mean = (a.wall() + b.wall() + c.wall() + d.wall() + 2) / 4;
  const unsigned weight = std::max({a.extra_weight(), b.extra_weight(), c.extra_weight(), d.extra_weight()});
  return inked(most > 0 ? Texel::kWalled | std::max(mean, kThinWall) : weight, ink);
}

/// Makes a row of `count` blocks from the two rows under it.
void merge_rows(const Texel* upper, const Texel* lower, Texel* blocks, int count) {
  for (; count > 0; --count, upper += 2, lower += 2) {
    const bool alike = upper[0] == upper[1] && upper[0] == lower[0] && upper[0] == lower[1];
    *blocks++ = alike ? upper[0] : merged(upper[0], upper[1], lower[0], lower[1]);
  }
}

Patch halved(const Patch& fine) {
  Patch coarse{fine.level + 1, {fine.first.x / 2, fine.first.y / 2}, fine.width / 2, {}};
  coarse.texels.resize(fine.texels.size() / 4);
  for (std::ptrdiff_t row = 0; row < coarse.height(); ++row) {
    const Texel* upper = fine.texels.data() + 2 * row * fine.width;
    merge_rows(upper, upper + fine.width, coarse.texels.data() + row * coarse.width, coarse.width);
  }
  return coarse;
}

std::size_t page_of(Cell tile) { return index_of(id_of(Cell{tile.x * kTileSide, tile.y * kTileSide})) / kPageSize; }

}  // namespace

Texel texel_of(Terrain terrain, Mark mark) {
  static constexpr std::array kByMark{Ink::Ground, Ink::Start, Ink::Current, Ink::Searched};
  return inked(terrain == kWall ? Texel::kWalled | Texel::kSolid : terrain.weight - 1U,
               kByMark[static_cast<std::size_t>(mark)]);
}

int Overview::level_for(float pixels_a_cell) {
  int level = 0;
  while (pixels_a_cell * static_cast<float>(1 << level) < 1 && 1 << level < kMaxSide) ++level;
  return level;
}

bool Overview::update(const Grid& grid, const NodeTable& nodes, const PathPlaces& path, CellBox urgent,
                      int most_tiles) {
  if (const Cell size{grid.width(), grid.height()}; std::exchange(size_, size) != size) {
    const std::size_t ids = grid.terrain().size();
    tiles_ = {(size.x + kTileSide - 1) / kTileSide, (size.y + kTileSide - 1) / kTileSide};
    read_ = {PagedArray<Terrain>(ids), NodeTable(ids), PathPlaces(ids)};
    bands_.assign(static_cast<std::size_t>(tiles_.y), {});
  }

  const auto catch_up = [&](Cell first, Cell last) {
    const int bands = last.y - first.y + 1;
    const int skipped = std::clamp(next_band_ - first.y, 0, bands);
    for (int i = 0; i < bands; ++i) {
      for (Cell tile{first.x, first.y + (skipped + i) % bands}; tile.x <= last.x; ++tile.x) {
        const std::size_t page = page_of(tile);
        if (grid.terrain().page(page) == read_.terrain.page(page) && nodes.page(page) == read_.nodes.page(page) &&
            path.page(page) == read_.path.page(page))
          continue;
        if (most_tiles-- == 0) {
          next_band_ = tile.y;
          return false;
        }
        read_.terrain.share_page(page, grid.terrain());
        read_.nodes.share_page(page, nodes);
        read_.path.share_page(page, path);
        read_tile(tile);
      }
    }
    return true;
  };
  const Cell first{urgent.least.x / kTileSide, urgent.least.y / kTileSide};
  const Cell last{urgent.most.x / kTileSide, urgent.most.y / kTileSide};
  const Cell corner = tiles_ - Cell{1, 1};
  return catch_up(first, last) && ((first == Cell{} && last == corner) || catch_up({}, corner));
}

std::size_t Overview::offset_of(int level, int row) const {
  // Each level takes a quarter of the room of the one before, so those before this one sum to a geometric series.
  const int side = kTileSide >> level;
  const int before = (kTileSide * kTileSide - side * side) / 3 * 4;
  return static_cast<std::size_t>(before + row * side) * static_cast<std::size_t>(tiles_.x);
}

void Overview::read_tile(Cell tile) {
  static constexpr PagedArray<Terrain>::Page kPlain{};
  static constexpr NodeTable::Page kUnseen{};
  const std::size_t page = page_of(tile);
  const auto& terrain = read_.terrain.page(page) != nullptr ? *read_.terrain.page(page) : kPlain;
  const auto& nodes = read_.nodes.page(page) != nullptr ? *read_.nodes.page(page) : kUnseen;
  std::array<Texel, kPageSize> cells;
  for (std::size_t i = 0; i < kPageSize; ++i) cells[i] = texel_of(terrain[i], nodes[i].mark);
  if (const auto* path = read_.path.page(page)) {
    for (std::size_t i = 0; i < kPageSize; ++i) {
      if ((*path)[i] != 0) cells[i] = inked(0, Ink::Path);
    }
  }

  std::vector<Texel>& band = bands_[static_cast<std::size_t>(tile.y)];
  band.resize(offset_of(kTileLevel, 1));
  for (int level = 0; level <= kTileLevel; ++level) {
    const std::ptrdiff_t side = kTileSide >> level;
    for (int row = 0; row < side; ++row)
      std::copy_n(cells.data() + row * side, side, band.data() + offset_of(level, row) + tile.x * side);
    for (std::ptrdiff_t row = 0; row < side / 2; ++row) {
      const Texel* upper = cells.data() + 2 * row * side;
      merge_rows(upper, upper + side, cells.data() + row * side / 2, static_cast<int>(side / 2));
    }
  }
}

Patch Overview::patch(CellBox cells, int level) const {
  // Blocks larger than a tile are merged here, from whole tiles.
  const int kept = std::min(level, kTileLevel);
  const int group = 1 << (level - kept);
  const Cell first{(cells.least.x >> level) * group, (cells.least.y >> level) * group};
  const Cell end{((cells.most.x >> level) + 1) * group, ((cells.most.y >> level) + 1) * group};
  Patch patch{kept, first, end.x - first.x, {}};
  patch.texels.resize(static_cast<std::size_t>(patch.width) * static_cast<std::size_t>(end.y - first.y));

  const int side = kTileSide >> kept;
  for (int y = first.y; y < std::min(end.y, tiles_.y * side); ++y) {
    const std::vector<Texel>& band = bands_[static_cast<std::size_t>(y / side)];
    if (band.empty()) continue;
    std::copy_n(band.data() + offset_of(kept, y % side) + first.x, std::min(end.x, tiles_.x * side) - first.x,
                patch.texels.data() + std::ptrdiff_t{y - first.y} * patch.width);
  }
  while (patch.level < level) patch = halved(patch);
  return patch;
}

}  // namespace pathscope
