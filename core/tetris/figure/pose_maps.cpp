#include "core/tetris/figure/pose_maps.h"

#include "core/base/catalogue.h"
#include "core/tetris/figure/well_numbers.h"
#include "core/tetris/well_domain.h"

namespace pathscope {
namespace {

/// Around as much of the trap as the search has been into.
void outline_trap(Canvas& canvas, const WellLayout& view, Turn turn, const Trap& trap, const NodeTable& nodes) {
  const auto inside = [&](int x, int y) {
    const NodeId node = y >= view.top_row ? node_at(nodes, {x, y, turn}) : NodeId::None;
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

float map_title_height(const Canvas& canvas) { return well_type_height(canvas) + canvas.px(4); }

void draw_map_labels(Canvas& canvas, const PoseMap& map, std::optional<Pose> lit) {
  const Area bounds = map.bounds();
  const Type type{Face::Regular, well_type_height(canvas), canvas.theme().text};
  const std::string title = tr("turn {turn}", {{"turn", name_of(map.turn)}});
  canvas.text({bounds.centre().x, bounds.min.y - map_title_height(canvas) / 2 - 1},
              canvas.text_width(title, type) <= bounds.width() ? title : std::string(name_of(map.turn)), type);
  if (map.numbers_rows) number_rows(canvas, map.view, lit ? std::optional(lit->y) : std::nullopt, map.least_x);
  if (map.numbers_columns)
    number_columns(canvas, map.view,
                   lit && lit->turn == map.turn && lit->x >= 0 ? std::optional(lit->x) : std::nullopt);
}

void draw_pose_map(Canvas& canvas, const PoseMap& map, const WellScene& scene, const PoseMarks& marks) {
  const Theme& theme = canvas.theme();
  const Moment& moment = *scene.search;
  const NodeTable& nodes = moment.run->nodes();
  const WellLayout& view = map.view;
  const Turn turn = map.turn;
  // Large cells are kept a pixel apart, so that they can be counted.
  const Vec2 seam = map.numbers_columns ? Vec2{1, 1} : Vec2{};
  canvas.fill({rounded(view.bounds().min), rounded(view.bounds().max)}, theme.control);
  for (int y = view.top_row; y <= kBottomRow; ++y) {
    for (int x = map.least_x; x < kWellWidth; ++x) {
      const Area exact = view.rect({x, y});
      const Area area{rounded(exact.min), rounded(exact.max) - seam};
      if (const NodeId node = node_at(nodes, {x, y, turn}); node != NodeId::None) {
        canvas.fill(area, nodes[index_of(node)].mark == Mark::Start ? theme.start : theme.searched);
      } else if (x >= 0 && scene.stack.well.is_filled({x, y})) {
        canvas.fill(area, theme.stack);
      }
    }
  }
  for (const Pose pose : poses_covering(scene.piece, scene.target)) {
    if (pose.turn == turn && pose.y >= view.top_row)
      canvas.outline(view.rect({pose.x, pose.y}), theme.goal, canvas.px(map.numbers_columns ? 2 : 1));
  }
  if (marks.trap != nullptr) outline_trap(canvas, view, turn, *marks.trap, nodes);
  // A kick can lift a pose above the rows that are shown.
  const auto in_view = [&](Pose pose) { return pose.turn == turn && pose.y >= view.top_row; };
  const auto cell_of = [&](Pose pose) { return view.rect({pose.x, pose.y}); };
  if (!moment.run->finished() && !moment.path.empty() && in_view(pose_of(moment.path.back())))
    canvas.fill(cell_of(pose_of(moment.path.back())), theme.accent);
  for (const Tick& tick : marks.plan) {
    if (in_view(tick.before)) canvas.fill(cell_of(tick.before).inset(view.cell_size * 0.2F), theme.accent);
  }
  const std::optional<Pose> lit = marks.lit != NodeId::None ? std::optional(pose_of(marks.lit)) : std::nullopt;
  if (lit && in_view(*lit)) canvas.outline(cell_of(*lit).inset(-canvas.px(2)), theme.text, canvas.px(2));
  draw_map_labels(canvas, map, lit);
}

std::vector<PoseMap> maps_in_rows(const Canvas& canvas, Area area, const WellScene& scene, std::span<const Turn> turns,
                                  std::size_t across, bool numbered) {
  const int least_x = scene.piece == Piece::I ? PoseSet::kLeastX : 0;
  const int top_row = scene.top_row();
  const std::size_t down = turns.size() / across;
  const Vec2 cells{static_cast<float>(kWellWidth - least_x), static_cast<float>(kBottomRow + 1 - top_row)};
  const Vec2 margins = numbered ? number_margins(canvas) : Vec2{};
  const float gap = canvas.px(8);
  const float words = map_title_height(canvas) + margins.y;
  area.cut_left(margins.x);
  const float exact = std::min(((area.width() + gap) / static_cast<float>(across) - gap) / cells.x,
                               ((area.height() + gap) / static_cast<float>(down) - gap - words) / cells.y);
  // Whole pixels keep the cells alike, where that wastes little.
  const float size = std::max(1.0F, exact >= 8 ? std::floor(exact) : exact);
  const Vec2 pitch{cells.x * size + gap, cells.y * size + words + gap};
  const float indent = std::max(0.0F, area.width() + gap - pitch.x * static_cast<float>(across)) / 2;

  std::vector<PoseMap> maps;
  maps.reserve(turns.size());
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const std::size_t row = i / across;
    const Vec2 corner{indent + pitch.x * static_cast<float>(i % across) - static_cast<float>(least_x) * size,
                      pitch.y * static_cast<float>(row) + map_title_height(canvas)};
    maps.push_back(
        {turns[i], {rounded(area.min + corner), size, top_row}, least_x, numbered && i % across == 0, numbered});
  }
  return maps;
}

}  // namespace

NodeId node_at(const NodeTable& nodes, Pose pose) {
  if (!PoseSet::has_column(pose.x) || pose.y < PoseSet::kLeastY || pose.y > kBottomRow) return NodeId::None;
  // A pose may be there with several legs or spins, of which the one furthest along shows.
  NodeId shown = NodeId::None;
  Mark furthest = Mark::Unseen;
  for (int layer = 0; layer < kIdLayers; ++layer) {
    const NodeId node = id_of(pose, static_cast<Leg>(layer % kLegs), static_cast<Spin>(layer / kLegs));
    if (index_of(node) >= nodes.size() || nodes[index_of(node)].mark <= furthest) continue;
    shown = node;
    furthest = nodes[index_of(node)].mark;
  }
  return shown;
}

std::vector<PoseMap> lay_out_pose_maps(const Canvas& canvas, Area area, const WellScene& scene,
                                       std::span<const Turn> turns) {
  const auto largest = [&](bool numbered) {
    const std::vector<PoseMap> in_one = maps_in_rows(canvas, area, scene, turns, turns.size(), numbered);
    const std::vector<PoseMap> in_two = maps_in_rows(canvas, area, scene, turns, (turns.size() + 1) / 2, numbered);
    return in_two.front().view.cell_size > in_one.front().view.cell_size ? in_two : in_one;
  };
  const std::vector<PoseMap> numbered = largest(true);
  return numbered.front().view.cell_size >= canvas.px(9) ? numbered : largest(false);
}

void draw_pose_maps(Canvas& canvas, std::span<const PoseMap> maps, const WellScene& scene, const PoseMarks& marks) {
  for (const PoseMap& map : maps) draw_pose_map(canvas, map, scene, marks);
}

// The well is as wide as one map of a row of four, or as two of a square of four.
Area cut_lane_well(const Canvas& canvas, Area& lane) {
  const bool tall = lane.height() > lane.width() * 0.62F;
  return lane.cut_left(numbered_width(canvas, Area(lane).cut_left(lane.width() * (tall ? 0.48F : 0.26F))),
                       canvas.px(12));
}

}  // namespace pathscope
