#pragma once

#include <vector>

#include "app/render/cell_view.h"

namespace pathscope {

/// A texel a cell. It keeps a copy of what it last uploaded, and uploads only the tiles no longer shared with that.
class CellTexture {
 public:
  CellTexture();
  CellTexture(const CellTexture&) = delete;
  CellTexture(CellTexture&&) = delete;
  CellTexture& operator=(const CellTexture&) = delete;
  CellTexture& operator=(CellTexture&&) = delete;
  ~CellTexture();

  /// Binds the texture and brings it up to date.
  void show(const Grid& grid, const NodeTable& nodes);

 private:
  void allocate(int tiles_wide, int tiles_high);
  void upload(const Grid& grid, const NodeTable& nodes, int first_tile, int end_tile, int tile_row);

  unsigned texture_ = 0;
  int tiles_wide_ = 0;
  int tiles_high_ = 0;
  PagedArray<Terrain> terrain_;
  NodeTable nodes_;
  std::vector<std::uint8_t> texels_;
};

}  // namespace pathscope
