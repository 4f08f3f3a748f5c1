#include "core/grid/figure/cell_view.h"

#include "core/picture/canvas.h"

namespace pathscope {
namespace {

Colour block_colour(const CellView& view, Texel texel, Cell cell) {
  Colour colour = view.inks[static_cast<std::size_t>(texel.ink())];
  if (texel.ink() == Ink::Path) return colour;
  const bool seen = texel.ink() != Ink::Ground;
  if (const Shading& shading = view.shading; seen && !shading.levels.empty()) {
    const int level =
        shading.levels[static_cast<std::size_t>(cell.y / shading.stride * shading.width + cell.x / shading.stride)];
    const std::size_t ramp = texel.ink() == Ink::Start ? 0 : 2;
    if (level > 0) colour = blend(shading.ramps[ramp], shading.ramps[ramp + 1], static_cast<float>(level - 1) / 254);
  }
  if (texel.wall() > 0)
    return blend(colour, view.wall, static_cast<float>(texel.wall()) / Texel::kSolid * (seen ? 0.6F : 1));
  return blend(colour, view.heavy, static_cast<float>(texel.extra_weight()) * (seen ? 0.04F : 0.08F));
}

/// They fade out as the cells get too small for them, and are fainter on walls.
void draw_grid_lines(Canvas& canvas, const CellView& view, Area map) {
  const float room = std::clamp((view.cell_size / view.line_width - 4) / 8, 0.0F, 1.0F);
  if (room == 0) return;
  const Patch& patch = view.patch;
  const auto corner = [&](int x, int y) {
    return map.min + Vec2{static_cast<float>(x), static_cast<float>(y)} * view.cell_size;
  };
  const Colour colour = faded(view.line, room * room * (3 - 2 * room));
  for (int x = 0; x < patch.width; ++x)
    canvas.segment(corner(x, 0), corner(x, patch.height()), colour, view.line_width);
  for (int y = 0; y < patch.height(); ++y)
    canvas.segment(corner(0, y), corner(patch.width, y), colour, view.line_width);

  for (int y = 0; y < patch.height(); ++y) {
    const auto walled = [&](int x) {
      return x < patch.width && patch.texels[static_cast<std::size_t>(y * patch.width + x)].wall() > 0;
    };
    for (int x = 0; x < patch.width; ++x) {
      const int first = x;
      while (walled(x)) ++x;
      if (x > first) canvas.fill({corner(first, y), corner(x, y + 1)}, faded(view.wall, 0.7F));
    }
  }
}

}  // namespace

void draw_cells(Canvas& canvas, const CellView& view) {
  const Patch& patch = view.patch;
  const Area map{{view.clip[0], view.clip[1]}, {view.clip[2], view.clip[3]}};
  Figure::Cells cells{map.min, std::ldexp(view.cell_size, patch.level), patch.width, {}};
  cells.colours.reserve(patch.texels.size());
  for (int y = 0; y < patch.height(); ++y) {
    for (int x = 0; x < patch.width; ++x) {
      const Texel texel = patch.texels[cells.colours.size()];
      cells.colours.push_back(rgb_of(block_colour(view, texel, {x << patch.level, y << patch.level})));
    }
  }
  // The last blocks may reach beyond the map.
  const CanvasClip clip(canvas, map);
  canvas.figure().add(std::move(cells));
  draw_grid_lines(canvas, view, map);
}

}  // namespace pathscope
