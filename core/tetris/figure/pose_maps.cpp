#include "core/tetris/figure/pose_maps.h"

#include "core/tetris/well_domain.h"

namespace pathscope {
namespace {

/// Around as much of the trap as the search has been into.
void outline_trap(Canvas& canvas, const WellLayout& view, Turn turn, const Trap& trap, const NodeTable& nodes) {
  const auto inside = [&](int x, int y) {
    const NodeId node = node_shown(nodes, view, turn, {x, y});
    return node != NodeId::None && trap.nodes.contains(node);
  };
  const auto edge = [&](Square from, Square to) {
    canvas.stroke(std::array{view.corner(from), view.corner(to)}, canvas.theme().trap, canvas.px(1.5F));
  };
  for (int y = view.top_row; y <= kBottomRow + 1; ++y) {
    for (int x = PoseSet::kLeastX; x <= kWellWidth; ++x) {
      if (inside(x, y) != inside(x - 1, y)) edge({x, y}, {x, y + 1});
      if (inside(x, y) != inside(x, y - 1)) edge({x, y}, {x + 1, y});
    }
  }
}

void draw_pose_map(Canvas& canvas, const WellLayout& view, Turn turn, const WellScene& scene, const PoseMarks& marks) {
  const Theme& theme = canvas.theme();
  const Moment& moment = *scene.search;
  const NodeTable& nodes = moment.run->nodes();
  canvas.fill(view.bounds(), theme.control);
  for (int y = view.top_row; y <= kBottomRow; ++y) {
    // An upright I against the left wall has x = -1, just outside the well.
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      const Area exact = view.rect({x, y});
      const Area area{rounded(exact.min), rounded(exact.max)};
      if (const NodeId node = node_shown(nodes, view, turn, {x, y}); node != NodeId::None) {
        canvas.fill(area, nodes[index_of(node)].mark == Mark::Start ? theme.start : theme.searched);
      } else if (x >= 0 && scene.stack.well.is_filled({x, y})) {
        canvas.fill(area, theme.stack);
      }
    }
  }
  if (marks.trap != nullptr) outline_trap(canvas, view, turn, *marks.trap, nodes);
  const auto cell_of_node = [&](NodeId node) { return view.rect({pose_of(node).x, pose_of(node).y}); };
  if (!moment.run->finished() && !moment.path.empty() && pose_of(moment.path.back()).turn == turn)
    canvas.fill(cell_of_node(moment.path.back()), theme.accent);
  for (const Tick& tick : marks.plan) {
    if (tick.before.turn == turn)
      canvas.fill(view.rect({tick.before.x, tick.before.y}).inset(view.cell_size * 0.2F), theme.accent);
  }
  if (marks.lit != NodeId::None && pose_of(marks.lit).turn == turn)
    canvas.outline(cell_of_node(marks.lit).inset(-canvas.px(2)), theme.text, canvas.px(2));
  canvas.text({view.bounds().centre().x, view.bounds().max.y + canvas.px(10)}, std::string(name_of(turn)),
              {Face::Regular, canvas.px(16), theme.muted});
}

}  // namespace

NodeId node_shown(const NodeTable& nodes, const WellLayout& view, Turn turn, Square square) {
  if (!PoseSet::has_column(square.x) || square.y < view.top_row || square.y > kBottomRow) return NodeId::None;
  // A pose may be there with several legs, of which the one furthest along shows.
  NodeId shown = NodeId::None;
  Mark furthest = Mark::Unseen;
  for (int leg = 0; leg < kLegs; ++leg) {
    const NodeId node = id_of(Pose{square.x, square.y, turn}, static_cast<Leg>(leg));
    if (index_of(node) >= nodes.size() || nodes[index_of(node)].mark <= furthest) continue;
    shown = node;
    furthest = nodes[index_of(node)].mark;
  }
  return shown;
}

std::array<WellLayout, 4> pose_map_layouts(const Canvas& canvas, Area area, int top_row) {
  const float gap = canvas.px(8);
  const float width = (area.width() - 3 * gap) / 4;
  area.cut_bottom(canvas.px(18));
  std::array<WellLayout, 4> layouts;
  for (WellLayout& view : layouts) {
    const Area room = area.cut_left(width, gap);
    view = WellLayout::fit(room, top_row);
    view.origin.x = std::round(room.centre().x - view.bounds().width() / 2);
  }
  return layouts;
}

void draw_pose_maps(Canvas& canvas, Area area, const WellScene& scene, const PoseMarks& marks) {
  const std::array<WellLayout, 4> layouts = pose_map_layouts(canvas, area, scene.top_row());
  for (const Turn turn : kTurns) draw_pose_map(canvas, layouts[static_cast<std::size_t>(turn)], turn, scene, marks);
}

}  // namespace pathscope
