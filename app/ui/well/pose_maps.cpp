#include "app/ui/well/pose_maps.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/trap_marks.h"
#include "app/ui/well/well_picture.h"

namespace pathscope::ui {
namespace {

/// A pose may be there with several legs: this is the one furthest along.
NodeId node_for(const NodeTable& nodes, Pose pose) {
  NodeId furthest = id_of(pose);
  for (int leg = 1; leg < kLegs; ++leg) {
    const NodeId node = id_of(pose, static_cast<Leg>(leg));
    if (index_of(node) < nodes.size() && nodes[index_of(node)].mark > nodes[index_of(furthest)].mark) furthest = node;
  }
  return furthest;
}

/// Around as much of the trap as the search has been into.
void outline_trap(const Frame& frame, const WellView& view, Turn turn, const Trap& trap, const NodeTable& nodes) {
  const auto inside = [&](int x, int y) {
    if (!PoseSet::has_column(x) || y < view.top_row || y > kBottomRow) return false;
    const NodeId node = node_for(nodes, {x, y, turn});
    return trap.nodes.contains(node) && nodes[index_of(node)].mark != Mark::Unseen;
  };
  const auto edge = [&](Square from, Square to) {
    stroke(std::array{view.corner(from), view.corner(to)}, frame.theme.trap, frame.px(1.5F));
  };
  for (int y = view.top_row; y <= kBottomRow + 1; ++y) {
    for (int x = PoseSet::kLeastX; x <= kWellWidth; ++x) {
      if (inside(x, y) != inside(x - 1, y)) edge({x, y}, {x, y + 1});
      if (inside(x, y) != inside(x, y - 1)) edge({x, y}, {x + 1, y});
    }
  }
}

void pose_map(Frame& frame, const WellView& view, Turn turn, const WellModel& model, Link& link) {
  const Theme& theme = frame.theme;
  const Moment& moment = model.search().moment();
  const NodeTable& nodes = moment.run->nodes();
  frame.landmark(name_of(turn), view.bounds());
  fill(view.bounds(), theme.control);
  for (int y = view.top_row; y <= kBottomRow; ++y) {
    // An upright I against the left wall has x = -1, just outside the well.
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      const NodeId node = node_for(nodes, {x, y, turn});
      const Mark mark = nodes[index_of(node)].mark;
      const Rect exact = view.rect({x, y});
      const Rect rect{rounded(exact.min), rounded(exact.max)};
      if (mark != Mark::Unseen) {
        fill(rect, mark == Mark::Start ? theme.start : theme.searched);
        if (pointer_over(rect)) link.point_at(node);
      } else if (x >= 0 && model.subject().well.is_filled({x, y})) {
        fill(rect, theme.stack);
      }
    }
  }
  if (const Trap* trap = model.document().autoplaying() ? nullptr : trap_in_view(model.search(), link))
    outline_trap(frame, view, turn, *trap, nodes);
  const auto cell_of_node = [&](NodeId node) { return view.rect({pose_of(node).x, pose_of(node).y}); };
  if (!moment.run->finished() && !moment.path.empty() && pose_of(moment.path.back()).turn == turn)
    fill(cell_of_node(moment.path.back()), theme.accent);
  if (model.plan() != nullptr) {
    for (const Tick& tick : model.analysis().ticks) {
      if (tick.before.turn == turn)
        fill(view.rect({tick.before.x, tick.before.y}).inset(view.cell_size * 0.2F), theme.accent);
    }
  }
  if (link.lit() != NodeId::None && pose_of(link.lit()).turn == turn)
    outline(cell_of_node(link.lit()).inset(-frame.px(2)), theme.text, frame.px(2));
}

}  // namespace

void pose_maps(Frame& frame, Rect rect, const WellModel& model, Link& link) {
  const Scope scope(frame, "poses");
  const float gap = frame.px(8);
  const float width = (rect.width() - 3 * gap) / 4;
  for (const Turn turn : kTurns) {
    Rect room = rect.cut_left(width, gap);
    room.cut_bottom(frame.px(18));
    WellView view = WellView::fit(room, top_row_shown(model));
    view.origin.x = std::round(room.centre().x - view.bounds().width() / 2);
    pose_map(frame, view, turn, model, link);
    draw_text_at(frame, {room.centre().x, view.bounds().max.y + frame.px(10)}, name_of(turn),
                 {Font::Small, frame.theme.muted});
  }
}

}  // namespace pathscope::ui
