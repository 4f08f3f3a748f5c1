#include "app/ui/grid/trap_picture.h"

#include <unordered_set>

#include "app/ui/kit/draw.h"

namespace pathscope::ui {
namespace {

constexpr std::size_t kLongestCompared = 10'000;

/// A trap's cells as they are seen: zoomed out, one is sampled for each block of a few pixels.
class Region {
 public:
  Region(const Frame& frame, const MapView& view, const Grid& grid, const Trap& trap)
      : view_(view), grid_(&grid), trap_(&trap), stride_(static_cast<int>(std::ceil(frame.px(5) / view.cell_size))) {
    const auto [first, last] = view.visible(grid);
    first_ = {first.x / stride_, first.y / stride_};
    last_ = {last.x / stride_, last.y / stride_};
  }

  void draw_outline(Colour colour, float thickness) const {
    edges(false, colour, thickness);
    edges(true, colour, thickness);
  }

  /// The middle of the longest stretch of its lowest row in view.
  std::optional<ImVec2> foot() const {
    for (int y = last_.y; y >= first_.y; --y) {
      int longest = 0;
      int end = 0;
      for (int x = first_.x, length = 0; x <= last_.x; ++x) {
        length = holds({x, y}) ? length + 1 : 0;
        if (length > longest) std::tie(longest, end) = std::pair(length, x + 1);
      }
      if (longest > 0) return (corner({end - longest, y + 1}) + corner({end, y + 1})) * 0.5F;
    }
    return std::nullopt;
  }

 private:
  ImVec2 corner(Cell block) const { return view_.corner({block.x * stride_, block.y * stride_}); }

  /// The anchor's block always counts, so that a small trap shows at any zoom.
  bool holds(Cell block) const {
    const Cell anchor = cell_of(trap_->anchor);
    if (block == Cell{anchor.x / stride_, anchor.y / stride_}) return true;
    const Cell cell{block.x * stride_, block.y * stride_};
    return grid_->contains(cell) && trap_->nodes.contains(id_of(cell));
  }

  /// Draws the boundary's horizontal or vertical stretches, each as one line.
  void edges(bool vertical, Colour colour, float thickness) const {
    const auto flip = [vertical](Cell cell) { return vertical ? Cell{cell.y, cell.x} : cell; };
    const Cell first = flip(first_);
    const Cell last = flip(last_);
    for (int line = first.y; line <= last.y + 1; ++line) {
      for (int at = first.x; at <= last.x; ++at) {
        const int from = at;
        while (at <= last.x && holds(flip({at, line - 1})) != holds(flip({at, line}))) ++at;
        if (at == from) continue;
        const ImVec2 a = corner(flip({from, line}));
        const ImVec2 b = corner(flip({at, line}));
        if (view_.cell_size > 6 * thickness) {
          dashed_line(a, b, colour, thickness);
        } else {
          fill(Rect{a, b}.inset(-thickness / 2), colour);
        }
      }
    }
  }

  MapView view_;
  const Grid* grid_;
  const Trap* trap_;
  int stride_;
  Cell first_;
  Cell last_;
};

/// Dashed, and a little to one side, so that it shows where the two paths run together.
void draw_optimum(const Frame& frame, const MapView& view, const Diagnosis& diagnosis) {
  const float thickness = path_thickness(frame, view) * 0.8F;
  const ImVec2 aside = ImVec2{0.6F, 1} * std::min(view.cell_size * 0.24F, frame.px(12));
  std::vector<ImVec2> points;
  for (const Cell cell : turning_points(cells_of(diagnosis.optimum))) points.push_back(view.centre(cell) + aside);
  if (view.cell_size < frame.px(8)) return stroke(points, frame.theme.goal, thickness);
  const Rect near = view.canvas.inset(-thickness);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const auto [left, right] = std::minmax(points[i - 1].x, points[i].x);
    const auto [top, bottom] = std::minmax(points[i - 1].y, points[i].y);
    if (right >= near.min.x && left <= near.max.x && bottom >= near.min.y && top <= near.max.y)
      dashed_line(points[i - 1], points[i], frame.theme.goal, thickness);
  }
}

bool has_detour(const MapScene& scene) {
  return scene.diagnosis != nullptr && scene.moment->run->finished() &&
         std::ranges::count(scene.diagnosis->traps, TrapKind::Detour, &Trap::kind) > 0;
}

}  // namespace

void draw_traps(const Frame& frame, const MapView& view, const MapScene& scene) {
  if (scene.diagnosis == nullptr) return;
  for (const Trap& trap : scene.diagnosis->traps) {
    const bool entered = trap.kind == TrapKind::DeadEnd && trap.first <= scene.moment->position.step;
    if (&trap != scene.trap && !entered) continue;
    const float thickness = &trap == scene.trap && view.cell_size > frame.px(12) ? 3 : 2;
    Region(frame, view, scene.problem->grid, trap).draw_outline(frame.theme.trap, frame.px(thickness));
  }
  if (has_detour(scene)) draw_optimum(frame, view, *scene.diagnosis);
}

void draw_trap_label(const Frame& frame, const MapView& view, const MapScene& scene) {
  if (scene.trap == nullptr) return;
  const std::optional<ImVec2> foot = Region(frame, view, scene.problem->grid, *scene.trap).foot();
  if (!foot) return;
  const ImVec2 place = *foot + ImVec2{0, frame.px(17)};
  std::string label = scene.trap->label(scene.moment->position.step);
  if (scene.trap->kind == TrapKind::Loop && scene.moment->run->outcome() == Outcome::Looped) label += ", for ever";
  tag(frame, place, view.canvas, label, frame.theme.trap);
  if (!has_detour(scene) || view.canvas.width() < frame.px(500)) return;

  // The optimum is named half way along what the search left out of it, if that is clear of the other label.
  std::vector<NodeId> missed = scene.diagnosis->optimum;
  if (scene.moment->path.size() > kLongestCompared) return;
  const std::unordered_set<NodeId> taken(scene.moment->path.begin(), scene.moment->path.end());
  std::erase_if(missed, [&](NodeId node) { return taken.contains(node); });
  if (missed.empty()) return;
  const ImVec2 point = view.centre(cell_of(missed[missed.size() / 2]));
  const auto clear_of = [&](ImVec2 other, float width) {
    return std::abs(point.y - other.y) > frame.px(28) || std::abs(point.x - other.x) > frame.px(width);
  };
  if (view.canvas.contains(point) && clear_of(place, 210) && clear_of(view.centre(scene.problem->start), 80) &&
      clear_of(view.centre(scene.problem->goal), 80))
    tag(frame, point, view.canvas, fmt::format("Optimum {:.2f}", to_length(scene.diagnosis->optimal_cost)),
        frame.theme.goal);
}

}  // namespace pathscope::ui
