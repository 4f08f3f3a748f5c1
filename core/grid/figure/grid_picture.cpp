#include "core/grid/figure/grid_picture.h"

#include <algorithm>
#include <cmath>

#include "core/grid/figure/trap_outline.h"
#include "core/grid/search/walker_run.h"

namespace pathscope {
namespace {

/// Between a race's maps, and over each for its name.
constexpr Spot kLaneGap{40, 44};
constexpr int kTilesASlice = 1024;

struct Layout {
  Spot corner;
  float side;

  Spot corner_of(Cell cell) const {
    return {corner.x + static_cast<float>(cell.x) * side, corner.y + static_cast<float>(cell.y) * side};
  }
  Spot centre(Cell cell) const {
    return {corner.x + (static_cast<float>(cell.x) + 0.5F) * side,
            corner.y + (static_cast<float>(cell.y) + 0.5F) * side};
  }
};

Mark mark_of(const Run* run, Cell cell) {
  return run != nullptr ? run->nodes()[index_of(id_of(cell))].mark : Mark::Unseen;
}

CellBox all_of(const Grid& grid) { return {{0, 0}, {grid.width() - 1, grid.height() - 1}}; }

/// As the cell shader has it.
Rgb colour_of(Texel texel, Rgb path = palette::kPath) {
  using namespace palette;
  constexpr std::array kByInk{kGround, kSearched, kStart, kSearched, kPath};
  const Rgb plain = kByInk[static_cast<std::size_t>(texel.ink())];
  const bool seen = texel.ink() != Ink::Ground;
  if (texel.ink() == Ink::Path) return path;
  if (texel.wall() == 0) return mix(plain, kHeavy, static_cast<float>(texel.extra_weight()) * (seen ? 0.04F : 0.08F));
  return mix(plain, palette::kWall, static_cast<float>(texel.wall()) / Texel::kSolid * (seen ? 0.6F : 1));
}

void add_cells(Picture& picture, Layout layout, const Patch& patch, Rgb path) {
  shape::Cells cells{layout.corner, std::ldexp(layout.side, patch.level), patch.width, {}};
  cells.colours.reserve(patch.texels.size());
  for (const Texel texel : patch.texels) cells.colours.push_back(colour_of(texel, path));
  picture.add(std::move(cells));
}

/// Whether the path is drawn by colouring its cells: a long one on small cells has too many turns for a line.
bool is_inked(Layout layout, const PathPlaces& places) { return !places.empty() && layout.side < 4; }

bool is_inked(Layout layout, const Moment& moment) {
  const Run& run = *moment.run;
  const bool shown = walker_in(run) != nullptr || !run.finished() || run.outcome() == Outcome::Found;
  return shown && is_inked(layout, moment.places);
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

void add_run(Picture& picture, Layout layout, const Moment& moment) {
  const Run& run = *moment.run;
  const std::vector<NodeId>& path = moment.path;
  const Walker* walker = walker_in(run);
  const auto add_trail = [&](std::size_t first, Rgb colour, float share) {
    // Of a long trail, only the end.
    const std::size_t length = walker->trail().size();
    std::vector<NodeId> trail;
    for (std::size_t i = std::max(first, length - std::min(length, Moment::kLongPath)); i < length; ++i)
      trail.push_back(walker->trail()[i].cell);
    add_line(picture, layout, trail, colour, share);
  };
  if (walker != nullptr) add_trail(0, palette::kStack, 0.5F);
  if (walker == nullptr && run.finished() && run.outcome() != Outcome::Found) return;
  if (!is_inked(layout, moment)) add_line(picture, layout, path, palette::kPath, 1);
  const bool looped = walker != nullptr && walker->cycle_start();
  if (looped) add_trail(*walker->cycle_start(), palette::kTrap, 1.6F);
  if (run.outcome() == Outcome::Found || path.empty()) return;
  const Spot x = layout.centre(cell_of(path.back()));
  const float side = std::max(layout.side, 8.0F);
  picture.add(shape::Box{
      {x.x - side / 2, x.y - side / 2}, {side + 1, side + 1}, looped ? palette::kTrap : palette::kPath, 3, 3});
}

void add_labels(Picture& picture, Layout layout, const GridProblem& problem, const Run* run, Coordinates coordinates) {
  const Grid& grid = problem.grid;
  const Notation notation{coordinates, grid.height()};
  const float small = std::min(layout.side * 0.55F, 14.0F);
  for (int x = 0; x < grid.width(); ++x)
    picture.add(
        shape::Text{{layout.centre({x, 0}).x, layout.corner.y - 11}, std::to_string(x), small, palette::kMuted, true});
  for (int y = 0; y < grid.height(); ++y)
    picture.add(shape::Text{{layout.corner.x - 12, layout.centre({0, y}).y},
                            std::to_string(notation.row_number(y)),
                            small,
                            palette::kMuted,
                            true});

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
    picture.add(shape::Box{{centre.x - size * 1.1F, centre.y - size * 0.5F},
                           {size * 2.2F, size},
                           colour_of(texel_of(grid.at(cell), mark_of(run, cell)))});
    picture.add(shape::Text{centre, fmt::format("{:.{}f}", figure, figure < 100 ? 1 : 0), size, palette::kText, true});
  }
}

const Trap* named_trap(Shot shot) {
  if (shot.diagnosis == nullptr) return nullptr;
  return most_telling(*shot.diagnosis, shot.moment->position.step, shot.moment->run->finished());
}

void add_traps(Picture& picture, Layout layout, const Grid& grid, Shot shot) {
  const Trap* named = named_trap(shot);
  const int block_side = static_cast<int>(std::ceil(5 / layout.side));
  for (const Trap& trap : shot.diagnosis->traps) {
    if (!is_outlined(trap, named, shot.moment->position.step)) continue;
    const TrapOutline outline(grid, *shot.moment, *shot.diagnosis, trap, all_of(grid), block_side);
    const float width = &trap == named && layout.side > 12 ? 3 : 2;
    for (const auto& [from, to] : outline.stretches())
      picture.add(shape::Line{{layout.corner_of(from), layout.corner_of(to)}, palette::kTrap, width});
  }
}

bool inks_way(Layout layout, Shot shot) {
  return shot.reachable != nullptr && is_inked(layout, shot.reachable->places);
}

void add_reachable(Picture& picture, Layout layout, const GridProblem& problem, const Reachable& reachable) {
  const int block_side = static_cast<int>(std::ceil(5 / layout.side));
  for (const auto& [from, to] :
       region_outline(problem.grid, reachable.region, problem.start, all_of(problem.grid), block_side))
    picture.add(
        shape::Line{{layout.corner_of(from), layout.corner_of(to)}, palette::kTrap, layout.side > 12 ? 3.0F : 2.0F});
  if (!is_inked(layout, reachable.places)) add_line(picture, layout, reachable.way, palette::kGoal, 1);
  const Spot end = layout.centre(reachable.nearest());
  const float radius = std::max(layout.side * 0.46F, 7.0F);
  picture.add(shape::Box{{end.x - radius, end.y - radius}, {2 * radius, 2 * radius}, palette::kGoal, radius, 3});
}

void add_map(Picture& picture, Layout layout, const GridProblem& problem, const Patch& patch, Shot shot,
             Coordinates coordinates) {
  add_cells(picture, layout, patch, inks_way(layout, shot) ? palette::kGoal : palette::kPath);
  if (shot.moment != nullptr) add_run(picture, layout, *shot.moment);
  if (shot.reachable != nullptr) add_reachable(picture, layout, problem, *shot.reachable);
  if (layout.side >= 16)
    add_labels(picture, layout, problem, shot.moment != nullptr ? shot.moment->run.get() : nullptr, coordinates);
  if (shot.diagnosis != nullptr) add_traps(picture, layout, problem.grid, shot);
  const float radius = std::clamp(layout.side * 0.42F, 8.0F, 26.0F);
  picture.add_badge(layout.centre(problem.goal), radius, "G", palette::kGoal);
  picture.add_badge(layout.centre(problem.start), radius, "S", palette::kPath);
}

/// Where each of `count` maps goes on the stage, in the arrangement that gives the largest cells.
std::vector<Layout> layouts_of(const Grid& grid, std::size_t count) {
  const Spot cells{static_cast<float>(grid.width()), static_cast<float>(grid.height())};
  const Spot gap = count > 1 ? kLaneGap : Spot{};
  const auto place_size = [&](std::size_t across) {
    const std::size_t down = (count + across - 1) / across;
    return Spot{(kStage.size.x + gap.x) / static_cast<float>(across), kStage.size.y / static_cast<float>(down)};
  };
  const auto side_with = [&](std::size_t across) {
    return std::min({(place_size(across).x - gap.x) / cells.x, (place_size(across).y - gap.y) / cells.y, 110.0F});
  };
  const std::size_t across = std::ranges::max({count, std::min<std::size_t>(count, 2), std::size_t{1}}, {}, side_with);
  const float side = side_with(across) >= 4 ? std::floor(side_with(across)) : side_with(across);
  const Spot place = place_size(across);
  std::vector<Layout> layouts;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / across;
    const Spot corner{
        kStage.corner.x + place.x * static_cast<float>(i % across) + (place.x - gap.x - side * cells.x) / 2,
        kStage.corner.y + place.y * static_cast<float>(row) + (place.y + gap.y - side * cells.y) / 2};
    layouts.push_back({{std::round(corner.x), std::round(corner.y)}, side});
  }
  return layouts;
}

std::vector<LegendEntry> legend_of(const GridProblem& problem, std::span<const Shot> shots, float side) {
  const Run& run = *shots.front().moment->run;
  const bool alone = shots.size() == 1;
  std::vector<LegendEntry> legend{
      {alone ? fmt::format("Start ({})", run.start_count()) : "Start", palette::kStart},
      {alone ? fmt::format("Searched ({})", run.searched_count()) : "Searched", palette::kSearched},
      {"Path", palette::kPath},
      {"Wall", palette::kWall}};
  if (problem.grid.has_weights()) legend.push_back({"Heavy ground", mix(palette::kGround, palette::kHeavy, 0.5F)});
  if (std::ranges::any_of(shots, [](Shot shot) { return shot.reachable != nullptr; })) {
    if (alone && walker_in(run) == nullptr)
      std::erase_if(legend, [](const LegendEntry& entry) { return entry.colour == palette::kPath; });
    legend.push_back({"Reachable", palette::kTrap});
    legend.push_back({"Way nearest G", palette::kGoal});
  }
  const auto trapped = [](Shot shot) {
    return named_trap(shot) != nullptr || shot.moment->run->outcome() == Outcome::Looped;
  };
  if (std::ranges::any_of(shots, trapped)) {
    const Trap* trap = named_trap(shots.front());
    legend.push_back({!alone            ? "Trap"
                      : trap != nullptr ? trap->label(shots.front().moment->position.step)
                                        : "Loop",
                      palette::kTrap});
  }
  if (alone && side >= 26 && walker_in(run) == nullptr)
    legend.push_back({run.row_of(id_of(problem.start)).f ? "Figures: f" : "Figures: g", palette::kPaper});
  return legend;
}

}  // namespace

Task<Picture> GridSlides::draw(std::vector<Shot> shots, SlideText text, float scale) {
  const Grid& grid = problem_->grid;
  const std::vector<Layout> layouts = layouts_of(grid, shots.size());
  Picture slide = make_slide(text, legend_of(*problem_, shots, layouts.front().side));
  // The flags say so too, but an audience cannot read those.
  if (coordinates_ != Coordinates::Xy)
    slide.add(shape::Text{{1110, 58}, explain(coordinates_), 12, palette::kText, true});
  const PathPlaces no_path;
  for (std::size_t i = 0; i < shots.size(); ++i) {
    const Layout layout = layouts[i];
    const Moment& moment = *shots[i].moment;
    const PathPlaces& own = is_inked(layout, moment) ? moment.places : no_path;
    const PathPlaces& path = inks_way(layout, shots[i]) ? shots[i].reachable->places : own;
    while (!overviews_[i].update(grid, moment.run->nodes(), path, all_of(grid), kTilesASlice))
      co_yield fraction(i, shots.size());
    add_map(slide, layout, *problem_, overviews_[i].patch(all_of(grid), Overview::level_for(layout.side * scale)),
            shots[i], coordinates_);
    if (shots.size() > 1) {
      const Spot middle{layout.corner.x + layout.side * static_cast<float>(grid.width()) / 2,
                        layout.corner.y - (layout.side >= 16 ? 30.0F : 16.0F)};
      slide.add(shape::Text{middle, names_[i], 16, palette::kText, true, true});
    }
    co_yield fraction(i + 1, shots.size());
  }
  co_return slide;
}

Picture bare_map_picture(const GridProblem& problem, const Run* run, Coordinates coordinates) {
  constexpr int kSide = 44;
  constexpr int kMargin = 24;
  const Grid& grid = problem.grid;
  Picture picture{.width = kMargin + kSide * grid.width() + 2,
                  .height = kMargin + kSide * grid.height() + 2,
                  .title = "The map",
                  .shapes = {}};
  Overview overview;
  overview.update(grid, run != nullptr ? run->nodes() : NodeTable(), {}, all_of(grid), std::numeric_limits<int>::max());
  const Moment end =
      run != nullptr ? Moment{.position = {run->steps()}, .run = run->clone(), .path = run->path()} : Moment();
  add_map(picture, {{kMargin, kMargin}, kSide}, problem, overview.patch(all_of(grid), 0),
          {run != nullptr ? &end : nullptr}, coordinates);
  return picture;
}

}  // namespace pathscope
