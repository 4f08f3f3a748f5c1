#include "core/grid/figure/overview.h"

#include <algorithm>

namespace pathscope {
namespace {

/// A whole tile is one block at this level.
constexpr int kTileLevel = 4;
static_assert(kTileSide == 1 << kTileLevel);
/// The least share of wall that a block with any in it shows. Much more would hide the search in a maze.
constexpr std::uint8_t kThinWall = 8;
constexpr int kBookTiles = kBookWidth / kTileSide;

constexpr Texel inked(unsigned terrain_bits, Ink ink) {
  return {static_cast<std::uint8_t>(terrain_bits | static_cast<unsigned>(ink) << Texel::kInkShift)};
}

/// Written in bytes and without a branch, so that the compiler makes sixteen at once.
Texel merged(Texel a, Texel b, Texel c, Texel d) {
  using Byte = std::uint8_t;
  Byte highest = 0;
  Byte walls = 0;
  Byte weight = 0;
  for (const Byte bits : {a.bits, b.bits, c.bits, d.bits}) {
    const auto amount = static_cast<Byte>(bits & Texel::kSolid);
    const auto wall = static_cast<Byte>((bits & Texel::kWalled) != 0 ? amount : 0);
    highest = std::max(highest, bits);
    walls += wall;
    weight = std::max(weight, static_cast<Byte>(amount - wall));
  }
  const auto mean = static_cast<Byte>(static_cast<Byte>(walls + 2) / 4);
  const auto walled = static_cast<Byte>(Texel::kWalled | std::max(mean, kThinWall));
  return inked(walls > 0 ? walled : weight, Texel{highest}.ink());
}

/// Makes a row of `count` blocks from the two rows under it.
void merge_rows(const Texel* upper, const Texel* lower, Texel* __restrict blocks, std::ptrdiff_t count) {
  for (std::ptrdiff_t i = 0; i < count; ++i)
    blocks[i].bits = merged(upper[2 * i], upper[2 * i + 1], lower[2 * i], lower[2 * i + 1]).bits;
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

/// Writes a tile's cells into rows that are `stride` apart.
void read_tile(std::size_t page, const Grid& grid, const Grid& unpainted, const NodeTable& nodes,
               const PathPlaces& path, Texel* rows, std::ptrdiff_t stride) {
  std::array<Texel, kPageSize> cells;
  if (const auto* terrain = grid.terrain().page(page)) {
    for (std::size_t i = 0; i < kPageSize; ++i) cells[i].bits = texel_of((*terrain)[i], Mark::Unseen).bits;
  }
  if (const auto* seen = nodes.page(page)) {
    for (std::size_t i = 0; i < kPageSize; ++i) cells[i].bits |= texel_of(kFree, (*seen)[i].mark).bits;
  }
  if (const auto* places = path.page(page)) {
    for (std::size_t i = 0; i < kPageSize; ++i) {
      if ((*places)[i] != 0) cells[i] = inked(0, Ink::Path);
    }
  }
  if (const auto* before = unpainted.terrain().page(page); before != grid.terrain().page(page)) {
    for (std::size_t i = 0; i < kPageSize; ++i) {
      const bool was_wall = before != nullptr && (*before)[i] == kWall;
      if (cells[i].wall() > 0 && !was_wall) cells[i] = inked(Texel::kWalled | Texel::kSolid, Ink::Painted);
      if (cells[i] == Texel{} && was_wall) cells[i] = inked(0, Ink::Erased);
    }
  }
  for (std::ptrdiff_t row = 0; row < kTileSide; ++row)
    std::copy_n(cells.data() + row * kTileSide, kTileSide, rows + row * stride);
}

/// Turns the inks of edits into what the shader can draw. A wall one pixel wide would be lost among the others, so in
/// blocks it takes in its neighbours, unless the path runs there.
void draw_edits(Patch& patch) {
  constexpr Texel kSolidWall{Texel::kWalled | Texel::kSolid};
  std::vector<int> painted;
  for (Texel& texel : patch.texels) {
    if (texel.ink() < Ink::Erased) continue;
    if (texel.ink() == Ink::Painted) painted.push_back(static_cast<int>(&texel - patch.texels.data()));
    texel = texel.ink() == Ink::Painted ? kSolidWall : Texel{};
  }
  if (patch.level == 0) return;
  const int height = patch.height();
  for (const int index : painted) {
    const Cell block{index % patch.width, index / patch.width};
    for (int y = std::max(0, block.y - 1); y <= std::min(height - 1, block.y + 1); ++y) {
      for (int x = std::max(0, block.x - 1); x <= std::min(patch.width - 1, block.x + 1); ++x) {
        Texel& beside = patch.texels[static_cast<std::size_t>(y * patch.width + x)];
        if (beside.ink() != Ink::Path) beside = kSolidWall;
      }
    }
  }
}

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

void Overview::show_edits_since(const Grid* unpainted) {
  if (unpainted != nullptr && unpainted_ && *unpainted_ == *unpainted) return;
  if (unpainted == nullptr && !unpainted_) return;
  // A tile that was read as an edit may not be one now, though its page is the same. Forgetting that page has it read
  // again, and leaves the rest of a large map on show.
  const auto forget_edits = [&](const Grid& before) {
    if (Cell{before.width(), before.height()} != size_) return;
    for (Cell tile; tile.y < tiles_.y; ++tile.y) {
      for (tile.x = 0; tile.x < tiles_.x; ++tile.x) {
        const std::size_t page = page_of(tile);
        if (before.terrain().page(page) != read_.terrain.page(page)) read_.terrain.edit(page * kPageSize) = kFree;
      }
    }
  };
  stale_edits_ = stale_edits_ || unpainted_.has_value();
  if (unpainted_) forget_edits(*unpainted_);
  if (unpainted != nullptr) forget_edits(*unpainted);
  unpainted_ = unpainted != nullptr ? std::optional(*unpainted) : std::nullopt;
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
      for (Cell tile{first.x / kBookTiles * kBookTiles, first.y + (skipped + i) % bands}; tile.x <= last.x;
           tile.x += kBookTiles) {
        const std::size_t page = page_of(tile);
        if (grid.terrain().shares_book(page, read_.terrain) && nodes.shares_book(page, read_.nodes) &&
            path.shares_book(page, read_.path))
          continue;
        if (most_tiles <= 0) {
          next_band_ = tile.y;
          return false;
        }
        most_tiles -= read_book(tile, grid, nodes, path);
      }
    }
    return true;
  };
  const Cell first{urgent.least.x / kTileSide, urgent.least.y / kTileSide};
  const Cell last{urgent.most.x / kTileSide, urgent.most.y / kTileSide};
  const Cell corner = tiles_ - Cell{1, 1};
  const bool whole = catch_up(first, last) && ((first == Cell{} && last == corner) || catch_up({}, corner));
  stale_edits_ = stale_edits_ && !whole;
  return whole;
}

std::size_t Overview::offset_of(int level, int row) const {
  // Each level takes a quarter of the room of the one before, so those before this one sum to a geometric series.
  const int side = kTileSide >> level;
  const int before = (kTileSide * kTileSide - side * side) / 3 * 4;
  return static_cast<std::size_t>(before + row * side) * static_cast<std::size_t>(tiles_.x);
}

int Overview::read_book(Cell first, const Grid& grid, const NodeTable& nodes, const PathPlaces& path) {
  std::vector<Texel>& band = bands_[static_cast<std::size_t>(first.y)];
  const int end = std::min(first.x + kBookTiles, tiles_.x);
  int changed = 0;
  int unmerged = 0;
  for (Cell tile = first; tile.x < end; ++tile.x) {
    const std::size_t page = page_of(tile);
    if (grid.terrain().page(page) == read_.terrain.page(page) && nodes.page(page) == read_.nodes.page(page) &&
        path.page(page) == read_.path.page(page)) {
      if (unmerged > 0) merge_tiles(tile - Cell{unmerged, 0}, unmerged);
      unmerged = 0;
      continue;
    }
    band.resize(offset_of(kTileLevel, 1));
    read_tile(page, grid, unpainted_ ? *unpainted_ : grid, nodes, path,
              band.data() + std::ptrdiff_t{tile.x} * kTileSide, std::ptrdiff_t{tiles_.x} * kTileSide);
    ++changed;
    ++unmerged;
  }
  if (unmerged > 0) merge_tiles({end - unmerged, first.y}, unmerged);
  read_.terrain.share_book(page_of(first), grid.terrain());
  read_.nodes.share_book(page_of(first), nodes);
  read_.path.share_book(page_of(first), path);
  return changed;
}

void Overview::merge_tiles(Cell first, int count) {
  Texel* band = bands_[static_cast<std::size_t>(first.y)].data();
  for (int level = 1; level <= kTileLevel; ++level) {
    const std::ptrdiff_t side = kTileSide >> level;
    for (int row = 0; row < side; ++row) {
      merge_rows(band + offset_of(level - 1, 2 * row) + 2 * side * first.x,
                 band + offset_of(level - 1, 2 * row + 1) + 2 * side * first.x,
                 band + offset_of(level, row) + side * first.x, side * count);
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
  if (unpainted_ || stale_edits_) draw_edits(patch);
  return patch;
}

}  // namespace pathscope
