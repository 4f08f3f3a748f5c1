#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/result.h"
#include "core/grid/figure/cell_view.h"

namespace pathscope {

/// The size of what is drawn on, and its pixels per window coordinate.
struct Surface {
  int width = 0;
  int height = 0;
  float density = 1;
};

/// Clears the window and draws the maps. The panels go on top, with no background of their own: on software OpenGL,
/// filling the window twice doubles the cost of a frame.
class CellRenderer {
 public:
  /// Needs a current context.
  static Result<std::unique_ptr<CellRenderer>> create();

  explicit CellRenderer(unsigned program);
  CellRenderer(const CellRenderer&) = delete;
  CellRenderer(CellRenderer&&) = delete;
  CellRenderer& operator=(const CellRenderer&) = delete;
  CellRenderer& operator=(CellRenderer&&) = delete;
  ~CellRenderer();

  void draw(Surface surface, Colour background, std::span<const CellView> views);

 private:
  /// Each view has its own, since filling a texture that is still to be drawn from makes the driver wait.
  struct Textures {
    unsigned patch = 0;
    unsigned shades = 0;
  };

  void draw(Surface surface, const CellView& view, Textures textures) const;
  void shade(const Shading& shading, unsigned texture) const;

  unsigned program_;
  unsigned vertex_array_ = 0;
  std::vector<Textures> textures_;
};

}  // namespace pathscope
