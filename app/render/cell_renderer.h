#pragma once

#include <deque>
#include <memory>
#include <span>

#include "app/render/cell_texture.h"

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
  void draw(Surface surface, const CellView& view) const;

  void shade(const Shading& shading) const;

  unsigned program_;
  unsigned shade_texture_ = 0;
  unsigned vertex_array_ = 0;
  std::deque<CellTexture> textures_;  ///< One a view.
};

}  // namespace pathscope
