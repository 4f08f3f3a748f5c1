#include "app/ui/grid/trap_picture.h"

#include <unordered_set>

#include "app/ui/kit/draw.h"

namespace pathscope::ui {
namespace {

constexpr std::size_t kLongestCompared = 10'000;

/// A trap's cells as they are seen: zoomed out, one is sampled for each block of a few pixels.
class Region {
 public:
  Region(const Frame& frame, const MapView& view, const MapScene& scene, const Trap& trap)
      : view_(view), scene_(&scene), trap_(&trap), stride_(static_cast<int>(std::ceil(frame.px(5) / view.cell_size))) {
    const auto [first, last] = view.visible(scene.problem->grid);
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
    if (!scene_->problem->grid.contains(cell) || !trap_->nodes.contains(id_of(cell))) return false;
    // A pocket is there from the start; the other traps grow with the search.
    const Step reached = scene_->diagnosis->first_step[index_of(id_of(cell))];
    return trap_->kind == TrapKind::DeadEnd || (reached > 0 && reached <= scene_->moment->position.step) ||
           (reached == 0 && scene_->moment->run->nodes()[index_of(id_of(cell))].mark != Mark::Unseen) ||
           trap_->kind == TrapKind::Detour;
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
  const MapScene* scene_;
  const Trap* trap_;
  int stride_;
  Cell first_;
  Cell last_;
};

bool has_detour(const MapScene& scene) {
  return scene.diagnosis != nullptr && scene.moment->run->finished() &&
         std::ranges::count(scene.diagnosis->traps, TrapKind::Detour, &Trap::kind) > 0;
}

}  // namespace

void draw_optimum(const Frame& frame, const MapView& view, const MapScene& scene) {
  if (!has_detour(scene)) return;
  const float thickness = path_thickness(frame, view) * 0.8F;
  std::vector<ImVec2> points;
  for (const Cell cell : turning_points(cells_of(scene.diagnosis->optimum))) points.push_back(view.centre(cell));
  if (view.cell_size < frame.px(8)) return stroke(points, frame.theme.goal, thickness);

  // It keeps to the right of its cells' middles, so that it shows where the two paths run together.
  const auto right_of = [&](std::size_t leg) {
    const ImVec2 along = points[leg + 1] - points[leg];
    return ImVec2{-along.y, along.x} * (std::min(view.cell_size * 0.3F, frame.px(14)) / length(along));
  };
  const auto shifted = [&](std::size_t i) {
    return points[i] + (right_of(std::max<std::size_t>(i, 1) - 1) + right_of(std::min(i, points.size() - 2))) * 0.5F;
  };
  const Rect near = view.canvas.inset(-view.cell_size);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const auto [left, right] = std::minmax(points[i - 1].x, points[i].x);
    const auto [top, bottom] = std::minmax(points[i - 1].y, points[i].y);
    if (right >= near.min.x && left <= near.max.x && bottom >= near.min.y && top <= near.max.y)
      dashed_line(shifted(i - 1), shifted(i), frame.theme.goal, thickness);
  }
}

void draw_traps(const Frame& frame, const MapView& view, const MapScene& scene) {
  if (scene.diagnosis == nullptr) return;
  for (const Trap& trap : scene.diagnosis->traps) {
    const bool entered = trap.kind == TrapKind::DeadEnd && trap.first <= scene.moment->position.step;
    if (&trap != scene.trap && !entered) continue;
    const float thickness = &trap == scene.trap && view.cell_size > frame.px(12) ? 3 : 2;
    Region(frame, view, scene, trap).draw_outline(frame.theme.trap, frame.px(thickness));
  }
}

void draw_trap_label(const Frame& frame, const MapView& view, const MapScene& scene) {
  if (scene.trap == nullptr) return;
  const std::optional<ImVec2> foot = Region(frame, view, scene, *scene.trap).foot();
  if (!foot) return;
  std::string label = scene.trap->label(scene.moment->position.step);
  if (scene.trap->kind == TrapKind::Loop && scene.moment->run->outcome() == Outcome::Looped) label += ", for ever";
  // It hangs under the trap, but gives way to S and G: below them if there is room, and otherwise to the side.
  ImVec2 place = *foot + ImVec2{0, frame.px(17)};
  const ImVec2 room{text_width(frame, label, {Font::Strong}) + frame.px(44), frame.px(52)};
  for (const Cell end : {scene.problem->goal, scene.problem->start}) {
    const ImVec2 badge = view.centre(end);
    if (!Rect::around(place, room).contains(badge)) continue;
    const bool fits_below = badge.y + room.y < view.canvas.max.y;
    place = fits_below ? ImVec2{place.x, badge.y + room.y * 0.55F} : ImVec2{badge.x + room.x * 0.55F, place.y};
  }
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
