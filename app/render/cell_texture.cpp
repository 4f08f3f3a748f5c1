#include "app/render/cell_texture.h"

#include "app/render/gl.h"

namespace pathscope {
namespace {

int tiles_for(int cells) { return (cells + kTileSide - 1) / kTileSide; }

std::size_t page_of(int tile_x, int tile_y) {
  return index_of(id_of({tile_x * kTileSide, tile_y * kTileSide})) / kPageSize;
}

}  // namespace

CellTexture::CellTexture() { glGenTextures(1, &texture_); }
CellTexture::~CellTexture() { glDeleteTextures(1, &texture_); }

void CellTexture::show(const Grid& grid, const NodeTable& nodes) {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  if (tiles_for(grid.width()) != tiles_wide_ || tiles_for(grid.height()) != tiles_high_)
    allocate(tiles_for(grid.width()), tiles_for(grid.height()));

  bool uploaded = false;
  for (int y = 0; y < tiles_high_; ++y) {
    const auto changed = [&](int x) {
      const std::size_t page = page_of(x, y);
      return grid.terrain().page(page) != terrain_.page(page) || nodes.page(page) != nodes_.page(page);
    };
    for (int x = 0; x < tiles_wide_; ++x) {
      const int first = x;
      while (x < tiles_wide_ && changed(x)) ++x;
      if (x == first) continue;
      upload(grid, nodes, first, x, y);
      uploaded = true;
    }
  }
  if (!uploaded) return;
  terrain_ = grid.terrain();
  nodes_ = nodes;
}

void CellTexture::allocate(int tiles_wide, int tiles_high) {
  tiles_wide_ = tiles_wide;
  tiles_high_ = tiles_high;
  terrain_ = {};
  nodes_ = {};
  const std::vector<std::uint8_t> blank(static_cast<std::size_t>(tiles_wide * tiles_high) * kPageSize);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, tiles_wide * kTileSide, tiles_high * kTileSide, 0, GL_RED_INTEGER,
               GL_UNSIGNED_BYTE, blank.data());
}

void CellTexture::upload(const Grid& grid, const NodeTable& nodes, int first_tile, int end_tile, int tile_row) {
  const auto width = static_cast<std::size_t>((end_tile - first_tile) * kTileSide);
  texels_.resize(width * kTileSide);
  for (int tile = first_tile; tile < end_tile; ++tile) {
    const auto* terrain = grid.terrain().page(page_of(tile, tile_row));
    const auto* marks = nodes.page(page_of(tile, tile_row));
    const auto left = static_cast<std::size_t>((tile - first_tile) * kTileSide);
    for (std::size_t i = 0; i < kPageSize; ++i) {
      const unsigned weight = terrain != nullptr ? (*terrain)[i].weight : 1;
      const unsigned mark = marks != nullptr ? static_cast<unsigned>((*marks)[i].mark) : 0;
      texels_[i / kTileSide * width + left + i % kTileSide] = static_cast<std::uint8_t>((weight ^ 1U) | mark << 4U);
    }
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, first_tile * kTileSide, tile_row * kTileSide, static_cast<GLsizei>(width),
                  kTileSide, GL_RED_INTEGER, GL_UNSIGNED_BYTE, texels_.data());
}

}  // namespace pathscope
