#include "core/tetris/figure/well_picture.h"

#include <algorithm>
#include <cmath>

namespace pathscope {
namespace {

struct WellLayout {
  Spot corner;
  float side;
  int top_row;

  Spot corner_of(Square square) const {
    return {corner.x + static_cast<float>(square.x) * side, corner.y + static_cast<float>(square.y - top_row) * side};
  }
  Spot centre(Pose pose) const {
    return {corner_of({pose.x, pose.y}).x + side / 2, corner_of({pose.x, pose.y}).y + side / 2};
  }
};

template <class ColourOf>
void add_well(Picture& picture, WellLayout layout, const Well& well, ColourOf colour_of) {
  shape::Cells cells{layout.corner, layout.side, kWellWidth, {}};
  for (int y = layout.top_row; y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) {
      const Rgb plain = well.is_filled({x, y}) ? palette::kStack : y < 0 ? palette::kGridLine : palette::kGround;
      cells.colours.push_back(colour_of(Square{x, y}).value_or(plain));
    }
  }
  picture.add(std::move(cells));
}

void add_piece(Picture& picture, WellLayout layout, const Placement& cells, Rgb colour, float outline = 0) {
  for (const Square cell : cells) {
    const Spot corner = layout.corner_of(cell);
    if (cell.y >= layout.top_row)
      picture.add(shape::Box{{corner.x + 1, corner.y + 1}, {layout.side - 1, layout.side - 1}, colour, 3, outline});
  }
}

void add_pose_maps(Picture& picture, const WellProblem& problem, const NodeTable& nodes, int top_row) {
  const float side = std::floor(std::min(12.0F, 400.0F / static_cast<float>(kBottomRow + 1 - top_row)));
  picture.add(shape::Text{.at = {690, 96}, .text = "Poses searched, by turn", .size = 18, .bold = true});
  for (const Turn turn : kTurns) {
    const WellLayout layout{{690 + 138 * static_cast<float>(turn), 146}, side, top_row};
    picture.add(shape::Text{{layout.corner.x + 5 * side, 130}, std::string(name_of(turn)), 16, palette::kMuted, true});
    add_well(picture, layout, problem.space.well(), [&](Square square) -> std::optional<Rgb> {
      Mark mark = Mark::Unseen;
      for (int leg = 0; leg < kLegs; ++leg) {
        const std::size_t node = index_of(id_of(Pose{square.x, square.y, turn}, static_cast<Leg>(leg)));
        if (node < nodes.size()) mark = std::max(mark, Mark{nodes[node].mark});
      }
      if (mark == Mark::Unseen) return std::nullopt;
      return mark == Mark::Start ? palette::kStart : palette::kSearched;
    });
  }
}

void add_waypoints(Picture& picture, WellLayout layout, const ShownPlan& plan) {
  constexpr std::size_t kMostListed = 14;
  picture.add(shape::Text{.at = {340, 96}, .text = "Waypoints", .size = 18, .bold = true});
  for (std::size_t i = 0; i < plan.waypoints.size(); ++i) {
    const auto& [aim, horizontal_first] = plan.waypoints[i];
    picture.add_badge(layout.centre(aim), layout.side * 0.46F, std::to_string(i + 1), palette::kPath);
    if (i > kMostListed) continue;
    const std::string line = i < kMostListed
                                 ? fmt::format("{}.  {},{}  turn {}, {} first", i + 1, aim.x, aim.y, name_of(aim.turn),
                                               horizontal_first ? "horizontal" : "vertical")
                                 : "…";
    const bool current = plan.played > 0 && plan.ticks[plan.played - 1].waypoint == i;
    picture.add(shape::Text{
        {340, 130 + 29 * static_cast<float>(i)}, line, 18, current ? palette::kPath : palette::kText, false, current});
  }
}

}  // namespace

Picture well_slide(const WellProblem& problem, const Moment& search, const ShownPlan& plan, const SlideText& text) {
  const Run& run = *search.run;
  const Piece piece = problem.space.piece();
  const std::array<LegendEntry, 6> legend{{{fmt::format("Start ({})", run.start_count()), palette::kStart},
                                           {fmt::format("Searched ({})", run.searched_count()), palette::kSearched},
                                           {"Route", palette::kPath},
                                           {"Piece", palette::kPiece},
                                           {"Target", palette::kGoal},
                                           {"Stack", palette::kStack}}};
  Picture slide = make_slide(text, legend);
  const int top_row = std::min({-2, problem.space.well().top(), cells_of(piece, problem.from).front().y});
  const WellLayout layout{kStage.corner, std::floor(kStage.size.y / static_cast<float>(kBottomRow + 1 - top_row)),
                          top_row};
  add_well(slide, layout, problem.space.well(), [](Square) { return std::optional<Rgb>(); });
  add_piece(slide, layout, problem.target, palette::kGoal, 2);
  add_piece(slide, layout, cells_of(piece, plan.played > 0 ? plan.ticks[plan.played - 1].after : problem.from),
            palette::kPiece);

  shape::Line route{{layout.centre(problem.from)}, palette::kPath, 3};
  for (const Tick& tick : plan.ticks) route.points.push_back(layout.centre(tick.after));
  if (plan.ticks.empty() && !run.finished() && search.path.size() > 1) {
    add_piece(slide, layout, cells_of(piece, pose_of(search.path.back())), palette::kPath, 2);
    for (const NodeId node : search.path) route.points.push_back(layout.centre(pose_of(node)));
  }
  if (route.points.size() > 1) slide.add(std::move(route));
  if (!plan.waypoints.empty()) add_waypoints(slide, layout, plan);
  add_pose_maps(slide, problem, run.nodes(), top_row);
  return slide;
}

}  // namespace pathscope
