#include "core/grid/figure/path_figure.h"

#include <algorithm>

#include "core/grid/search/walker_run.h"

namespace pathscope {
namespace {

constexpr float kRoomForLongPath = 10;

/// The stretches of a long path that lie in view, each with the node before it and the node after.
std::vector<std::span<const NodeId>> stretches_in_view(const MapLayout& view, const Grid& grid,
                                                       std::span<const NodeId> path, const PathPlaces& places) {
  std::vector<std::size_t> indices;
  for_each_visible(view, grid, [&](Cell cell) {
    if (const std::size_t place = places[index_of(id_of(cell))]; place > 0) indices.push_back(place - 1);
  });
  std::ranges::sort(indices);
  std::vector<std::span<const NodeId>> stretches;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const std::size_t first = std::max<std::size_t>(indices[i], 1) - 1;
    while (i + 1 < indices.size() && indices[i + 1] == indices[i] + 1) ++i;
    stretches.push_back(path.first(std::min(indices[i] + 2, path.size())).subspan(first));
  }
  return stretches;
}

}  // namespace

std::vector<Vec2> points_of(const MapLayout& view, std::span<const NodeId> nodes) {
  std::vector<Vec2> points(nodes.size());
  std::ranges::transform(nodes, points.begin(), [&](NodeId node) { return view.centre(cell_of(node)); });
  return points;
}

float path_thickness(const Canvas& canvas, const MapLayout& view) {
  return std::clamp(view.cell_size * 0.12F, canvas.px(2), canvas.px(6));
}

std::optional<Colour> path_colour(const Theme& theme, const Run& run) {
  if (run.outcome() == Outcome::Found || walker_in(run) != nullptr || run.plans() != nullptr) return theme.accent;
  return run.finished() ? std::nullopt : std::optional(blend(theme.searched, theme.accent, 0.65F));
}

bool is_inked(const Canvas& canvas, const MapLayout& view, const PathPlaces& places) {
  return !places.empty() && view.cell_size < canvas.px(kRoomForLongPath);
}

void draw_route(Canvas& canvas, const MapLayout& view, const Grid& grid, std::span<const NodeId> path,
                const PathPlaces& places, Colour colour, float thickness) {
  if (is_inked(canvas, view, places)) return;
  if (places.empty()) return canvas.stroke(points_of(view, path), colour, thickness);
  for (const std::span<const NodeId> stretch : stretches_in_view(view, grid, path, places))
    canvas.stroke(points_of(view, stretch), colour, thickness);
}

void draw_path(Canvas& canvas, const MapLayout& view, const Grid& grid, const Moment& moment) {
  const std::optional<Colour> colour = path_colour(canvas.theme(), *moment.run);
  if (!colour) return;
  const float thickness = path_thickness(canvas, view) * (colour == canvas.theme().accent ? 1 : 0.7F);
  draw_route(canvas, view, grid, moment.path, moment.places, *colour, thickness);
}

}  // namespace pathscope
