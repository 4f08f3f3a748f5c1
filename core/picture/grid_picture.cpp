#include "core/picture/grid_picture.h"

#include <algorithm>
#include <cmath>

#include "core/timeline/walker_run.h"

namespace pathscope {
namespace {

struct Layout {
  Spot corner;
  float side;

  Spot centre(Cell cell) const {
    return {corner.x + (static_cast<float>(cell.x) + 0.5F) * side,
            corner.y + (static_cast<float>(cell.y) + 0.5F) * side};
  }
};

Mark mark_of(const Run* run, Cell cell) {
  return run != nullptr ? run->nodes()[index_of(id_of(cell))].mark : Mark::Unseen;
}

Rgb colour_of(const Grid& grid, const Run* run, Cell cell) {
  if (grid.at(cell) == kWall) return palette::kWall;
  const Mark mark = mark_of(run, cell);
  const Rgb plain = mark == Mark::Unseen  ? palette::kGround
                    : mark == Mark::Start ? palette::kStart
                                          : palette::kSearched;
  return mix(plain, palette::kHeavy,
             static_cast<float>(grid.at(cell).weight - 1) * (mark == Mark::Unseen ? 0.08F : 0.04F));
}

/// A map with more cells than pixels is sampled.
void add_cells(Picture& picture, Layout layout, const Grid& grid, const Run* run) {
  const int stride = static_cast<int>(std::ceil(1 / layout.side));
  shape::Cells cells{layout.corner, layout.side * static_cast<float>(stride), (grid.width() + stride - 1) / stride, {}};
  for (int y = 0; y < grid.height(); y += stride) {
    for (int x = 0; x < grid.width(); x += stride) cells.colours.push_back(colour_of(grid, run, {x, y}));
  }
  picture.add(std::move(cells));
}

void add_line(Picture& picture, Layout layout, std::span<const NodeId> nodes, Rgb colour, float share) {
  shape::Line line{{}, colour, std::clamp(layout.side * 0.1F, 2.0F, 6.0F) * share};
  for (const NodeId node : nodes) {
    const Spot spot = layout.centre(cell_of(node));
    const bool apart =
        line.points.empty() || std::abs(spot.x - line.points.back().x) + std::abs(spot.y - line.points.back().y) >= 1;
    if (apart) line.points.push_back(spot);
  }
  if (line.points.size() > 1) picture.add(std::move(line));
}

void add_run(Picture& picture, Layout layout, const Run& run, std::span<const NodeId> path) {
  const Walker* walker = walker_in(run);
  std::vector<NodeId> trail;
  for (std::size_t i = 0; walker != nullptr && i < walker->trail().size(); ++i)
    trail.push_back(walker->trail()[i].cell);
  add_line(picture, layout, trail, palette::kStack, 0.5F);
  if (walker == nullptr && run.finished() && run.outcome() != Outcome::Found) return;
  add_line(picture, layout, path, palette::kPath, 1);
  const bool looped = walker != nullptr && walker->cycle_start();
  if (looped) add_line(picture, layout, std::span(trail).subspan(*walker->cycle_start()), palette::kTrap, 1.6F);
  if (run.outcome() == Outcome::Found || path.empty()) return;
  const Spot x = layout.centre(cell_of(path.back()));
  const float side = std::max(layout.side, 8.0F);
  picture.add(shape::Box{
      {x.x - side / 2, x.y - side / 2}, {side + 1, side + 1}, looped ? palette::kTrap : palette::kPath, 3, 3});
}

void add_labels(Picture& picture, Layout layout, const GridProblem& problem, const Run* run) {
  const Grid& grid = problem.grid;
  const float small = std::min(layout.side * 0.55F, 14.0F);
  for (int x = 0; x < grid.width(); ++x)
    picture.add(
        shape::Text{{layout.centre({x, 0}).x, layout.corner.y - 11}, std::to_string(x), small, palette::kMuted, true});
  for (int y = 0; y < grid.height(); ++y)
    picture.add(
        shape::Text{{layout.corner.x - 12, layout.centre({0, y}).y}, std::to_string(y), small, palette::kMuted, true});

  const float size = std::min(layout.side * 0.33F, 20.0F);
  for (int i = 0; i < grid.width() * grid.height() && layout.side >= 26; ++i) {
    const Cell cell{i % grid.width(), i / grid.width()};
    const Spot centre = layout.centre(cell);
    if (grid.at(cell).weight > 1)
      picture.add(shape::Text{{centre.x - layout.side * 0.44F, centre.y - layout.side * 0.32F},
                              fmt::format("×{}", grid.at(cell).weight),
                              size * 0.8F,
                              palette::kText,
                              false,
                              true});
    if (mark_of(run, cell) == Mark::Unseen || walker_in(*run) != nullptr) continue;
    const Row row = run->row_of(id_of(cell));
    const double figure = to_length(row.f.value_or(row.g));
    // The backing keeps the path from striking the figure out.
    picture.add(
        shape::Box{{centre.x - size * 1.1F, centre.y - size * 0.5F}, {size * 2.2F, size}, colour_of(grid, run, cell)});
    picture.add(shape::Text{centre, fmt::format("{:.{}f}", figure, figure < 100 ? 1 : 0), size, palette::kText, true});
  }
}

void add_map(Picture& picture, Layout layout, const GridProblem& problem, const Run* run,
             std::span<const NodeId> path) {
  add_cells(picture, layout, problem.grid, run);
  if (run != nullptr) add_run(picture, layout, *run, path);
  if (layout.side >= 16) add_labels(picture, layout, problem, run);
  const float radius = std::clamp(layout.side * 0.42F, 8.0F, 26.0F);
  picture.add_badge(layout.centre(problem.goal), radius, "G", palette::kGoal);
  picture.add_badge(layout.centre(problem.start), radius, "S", palette::kPath);
}

}  // namespace

Picture grid_slide(const GridProblem& problem, const Moment& moment, const SlideText& text) {
  const Run& run = *moment.run;
  std::vector<LegendEntry> legend{{fmt::format("Start ({})", run.start_count()), palette::kStart},
                                  {fmt::format("Searched ({})", run.searched_count()), palette::kSearched},
                                  {"Path", palette::kPath},
                                  {"Wall", palette::kWall}};
  if (problem.grid.has_weights()) legend.push_back({"Heavy ground", mix(palette::kGround, palette::kHeavy, 0.5F)});
  if (run.outcome() == Outcome::Looped) legend.push_back({"Loop", palette::kTrap});

  const Spot cells{static_cast<float>(problem.grid.width()), static_cast<float>(problem.grid.height())};
  float side = std::min({kStage.size.x / cells.x, kStage.size.y / cells.y, 110.0F});
  if (side >= 4) side = std::floor(side);
  if (side >= 26 && walker_in(run) == nullptr)
    legend.push_back({run.row_of(id_of(problem.start)).f ? "Figures: f" : "Figures: g", palette::kPaper});
  Picture slide = make_slide(text, legend);
  const Spot corner{std::round(kStage.corner.x + (kStage.size.x - side * cells.x) / 2),
                    std::round(kStage.corner.y + (kStage.size.y - side * cells.y) / 2)};
  add_map(slide, {corner, side}, problem, &run, moment.path);
  return slide;
}

Picture bare_map_picture(const GridProblem& problem, const Run* run) {
  constexpr int kSide = 44;
  constexpr int kMargin = 24;
  Picture picture{.width = kMargin + kSide * problem.grid.width() + 2,
                  .height = kMargin + kSide * problem.grid.height() + 2,
                  .title = "The map",
                  .shapes = {}};
  add_map(picture, {{kMargin, kMargin}, kSide}, problem, run, run != nullptr ? run->path() : std::vector<NodeId>());
  return picture;
}

}  // namespace pathscope
