#include "app/ui/well/well_picture.h"

#include "app/ui/kit/draw.h"

namespace pathscope::ui {
namespace {

Rect tile(const WellView& view, Square square) {
  const Rect rect = view.rect(square);
  return {rect.min + ImVec2{1, 1}, rect.max};
}

void fill_cells(const WellView& view, const Placement& cells, Colour colour) {
  for (const Square cell : cells) fill(tile(view, cell), colour, view.cell_size * 0.14F);
}

void outline_cells(const Frame& frame, const WellView& view, const Placement& cells, Colour colour) {
  for (const Square cell : cells) outline(tile(view, cell), colour, frame.px(2), view.cell_size * 0.14F);
}

void draw_stack(const Frame& frame, const WellView& view, const Well& well) {
  const Theme& theme = frame.theme;
  fill({view.origin, view.bounds().max + ImVec2{1, 1}}, theme.grid_line);
  fill({view.origin + ImVec2{1, 1}, view.corner({kWellWidth, 0})}, theme.control);
  for (int y = view.top_row; y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) {
      const bool filled = well.is_filled({x, y});
      if (filled || y >= 0) fill(tile(view, {x, y}), filled ? theme.stack : theme.ground);
    }
  }
}

void draw_route(const Frame& frame, const WellView& view, std::span<const Pose> poses, Colour colour) {
  std::vector<ImVec2> points(poses.size());
  std::ranges::transform(poses, points.begin(), [&](Pose pose) { return view.centre(pose); });
  stroke(points, colour, frame.px(3));
}

void draw_search(const Frame& frame, const WellView& view, const WellModel& model) {
  const Moment& moment = model.search().moment();
  if (moment.position == Position{} || moment.run->finished() || moment.path.empty()) return;
  std::vector<Pose> poses(moment.path.size());
  std::ranges::transform(moment.path, poses.begin(), pose_of);
  const Placement x = cells_of(model.document().piece, poses.back());
  fill_cells(view, x, frame.theme.searched);
  outline_cells(frame, view, x, frame.theme.accent);
  draw_route(frame, view, poses, frame.theme.accent);
}

void draw_plan(const Frame& frame, const WellView& view, const WellModel& model, const Plan& plan) {
  const Theme& theme = frame.theme;
  const WellDocument& document = model.document();
  const Tick* tick = model.last_tick();
  // The piece at every waypoint of a long plan would hide the well.
  constexpr std::size_t kMostGhosts = 5;
  for (std::size_t i = 0; i + 1 < plan.waypoints.size() && plan.waypoints.size() <= kMostGhosts; ++i) {
    fill_cells(view, cells_of(document.piece, plan.waypoints[i].aim), faded(theme.piece, 0.25F));
  }
  if (tick != nullptr) fill_cells(view, cells_of(document.piece, tick->after), theme.piece);

  std::vector<Pose> poses{document.from};
  for (const Tick& each : model.ticks()) poses.push_back(each.after);
  draw_route(frame, view, poses, theme.accent);
  for (std::size_t i = 0; i < plan.waypoints.size(); ++i) {
    // Waypoints that share an aim point stand side by side.
    const Pose aim = plan.waypoints[i].aim;
    const auto earlier =
        std::count_if(plan.waypoints.begin(), plan.waypoints.begin() + static_cast<std::ptrdiff_t>(i),
                      [&](const Waypoint& other) { return other.aim.x == aim.x && other.aim.y == aim.y; });
    const float radius = std::max(frame.px(7), view.cell_size * 0.44F);
    const float aside = static_cast<float>(earlier) * radius * (aim.x > kWellWidth / 2 ? -1.7F : 1.7F);
    badge(frame, view.centre(aim) + ImVec2{aside, 0}, radius, std::to_string(i + 1), theme.accent);
  }
}

}  // namespace

int top_row_shown(const WellDocument& document) {
  return std::min(
      {-2, document.well.top(), cells_of(document.piece, document.from).front().y, document.target.front().y});
}

void draw_well(const Frame& frame, const WellView& view, const WellModel& model, NodeId lit) {
  const Theme& theme = frame.theme;
  const WellDocument& document = model.document();
  const Clip clip(view.bounds().inset(-frame.px(8), -2));
  draw_stack(frame, view, document.well);
  fill_cells(view, document.target, faded(theme.goal, 0.14F));
  outline_cells(frame, view, document.target, theme.goal);
  fill_cells(view, cells_of(document.piece, document.from),
             faded(theme.piece, model.last_tick() != nullptr ? 0.25F : 1));
  if (const Plan* plan = model.plan()) {
    draw_plan(frame, view, model, *plan);
  } else {
    draw_search(frame, view, model);
  }
  if (lit != NodeId::None) outline_cells(frame, view, cells_of(document.piece, pose_of(lit)), theme.text);
}

void draw_candidate(const Frame& frame, const WellView& view, const Placement& cells, bool reachable) {
  const Clip clip(view.bounds());
  const Colour colour = reachable ? frame.theme.goal : frame.theme.trap;
  fill_cells(view, cells, faded(colour, 0.45F));
  if (!reachable)
    tag(frame, view.rect(cells.front()).centre() - ImVec2{0, view.cell_size + frame.px(8)}, view.bounds(),
        "unreachable", colour);
}

}  // namespace pathscope::ui
