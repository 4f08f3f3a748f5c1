#include "core/grid/teach/grid_exercises.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/run_report.h"
#include "core/grid/figure/grid_painter.h"
#include "core/grid/files/text_map.h"
#include "core/grid/search/grid_space.h"
#include "core/grid/teach/rules_text.h"

namespace pathscope {
namespace {

/// Scattered walls, with S and G on two different free cells. There must be two cells at least.
GridProblem random_map(Random& random, int width, int height, int wall_percent, bool weights) {
  GridProblem problem{Grid(width, height), {}, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (weights && random.percent(30)) problem.grid.set({x, y}, {static_cast<std::uint8_t>(random.between(2, 5))});
      if (random.percent(wall_percent)) problem.grid.set({x, y}, kWall);
    }
  }
  while (problem.start == problem.goal) {
    for (Cell* endpoint : {&problem.start, &problem.goal}) *endpoint = {random.below(width), random.below(height)};
  }
  problem.grid.set(problem.start, kFree);
  problem.grid.set(problem.goal, kFree);
  return problem;
}

/// Without one row (`axis` is y) or column (x); nothing if S or G is in it.
std::optional<GridProblem> without_line(const GridProblem& problem, int Cell::* axis, int line) {
  if (problem.start.*axis == line || problem.goal.*axis == line) return std::nullopt;
  const auto closed_up = [&](Cell cell) {
    if (cell.*axis > line) --(cell.*axis);
    return cell;
  };
  const Cell size = closed_up({problem.grid.width(), problem.grid.height()});
  GridProblem smaller{Grid(size.x, size.y), closed_up(problem.start), closed_up(problem.goal)};
  for (Cell cell; cell.y < problem.grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < problem.grid.width(); ++cell.x) {
      if (cell.*axis != line) smaller.grid.set(closed_up(cell), problem.grid.at(cell));
    }
  }
  return smaller;
}

class GridExercises final : public Exercises {
 public:
  explicit GridExercises(GridSettings settings) : settings_(std::move(settings)) {}

  SharedSpace simplest() const override { return space_of({}); }
  SharedSpace for_worksheet(Random& random, int /*steps*/, Costs costs) const override {
    const int walls = random.between(15, 40);
    return space_of(random_map(random, 6, 5, walls, costs == Costs::Varied));
  }
  /// Three moves take iterative deepening ten steps at the very least.
  int fewest_moves() const override {
    return general_named(settings_.algorithm) == General::Iddfs ? 2 : Exercises::fewest_moves();
  }
  bool can_vary_costs() const override { return algorithm_of(settings_).index == nullptr; }

  Result<void> can_print(const Space& problem) const override {
    constexpr int kLargestSide = 30;
    if (algorithm_of(dynamic_cast<const GridSpace&>(problem).grid_settings()).drives)
      return refuse("a worksheet's table holds one search, and a drive makes many");
    if (std::max(grid_of(problem).width(), grid_of(problem).height()) <= kLargestSide) return {};
    return refuse("only a map of up to {side} by {side} fits on a worksheet", {{"side", kLargestSide}});
  }

  SharedSpace with_other_ends(const Space& problem, Random& random) const override {
    GridProblem moved = map_of(problem);
    for (Cell* end : {&moved.start, &moved.goal}) {
      const Cell cell{random.below(moved.grid.width()), random.below(moved.grid.height())};
      if (moved.grid.at(cell) == kFree) *end = cell;
    }
    return space_of(std::move(moved));
  }

  SharedSpace for_hunt(Random& random, int growth, Costs costs) const override {
    const int width = random.between(2, 6 + growth);
    const int height = random.between(2, 6 + growth);
    const int walls = random.between(5, 35);
    return space_of(random_map(random, width, height, walls, costs == Costs::Varied));
  }

  int size(const Space& problem) const override { return grid_of(problem).width() * grid_of(problem).height(); }
  Result<void> can_shrink(const Space& problem) const override {
    constexpr int kLargestSide = 128;
    if (std::max(grid_of(problem).width(), grid_of(problem).height()) <= kLargestSide) return {};
    return refuse("only a map of up to {side} by {side} can be shrunk", {{"side", kLargestSide}});
  }
  /// Each row, then each column, then each cell's wall or weight.
  int cut_count(const Space& problem) const override {
    return grid_of(problem).height() + grid_of(problem).width() + size(problem);
  }
  SharedSpace cut(const Space& problem, int number) const override {
    const Grid& grid = grid_of(problem);
    const int column = number - grid.height();
    if (column < grid.width()) {
      std::optional<GridProblem> smaller = column < 0 ? without_line(map_of(problem), &Cell::y, number)
                                                      : without_line(map_of(problem), &Cell::x, column);
      return smaller ? space_of(std::move(*smaller)) : nullptr;
    }
    const int place = column - grid.width();
    const Cell cell{place % grid.width(), place / grid.width()};
    if (grid.at(cell) == kFree) return nullptr;
    GridProblem cleared = map_of(problem);
    cleared.grid.set(cell, kFree);
    return space_of(std::move(cleared));
  }
  std::string why_smallest(const Space& problem) const override {
    return tr("No wall, row or column of this {width} by {height} map can go.",
              {{"width", grid_of(problem).width()}, {"height", grid_of(problem).height()}});
  }
  std::vector<std::string> rules(const Space& problem) const override {
    return rules_in_words(settings_, map_of(problem));
  }
  Figure picture(const Space& problem, const Run* run) const override {
    return bare_map_picture(map_of(problem), run, settings_.coordinates);
  }
  std::vector<NamedFile> files(const Space& problem) const override {
    const std::string map = write_text_map(map_of(problem));
    Json grid{{"map", words(map, "\n")}, {"settings", settings_json(problem)}};
    // S and G stand apart from the rows if they share a cell or hide a weight.
    const auto& [terrain, start, goal] = map_of(problem);
    if (start == goal || terrain.at(start) != kFree || terrain.at(goal) != kFree) {
      const std::string bare = write_text_map({terrain, {-1, -1}, {-1, -1}});
      grid.update({{"map", words(bare, "\n")}, {"start", {start.x, start.y}}, {"goal", {goal.x, goal.y}}});
    }
    const Json scene{{"pathscope", 1}, {"grid", grid}};
    return {{".pathscope", scene.dump(1) + '\n'}, {".txt", map}};
  }

 private:
  static const GridProblem& map_of(const Space& space) { return *dynamic_cast<const GridSpace&>(space).problem(); }
  static const Grid& grid_of(const Space& space) { return map_of(space).grid; }
  SharedSpace space_of(GridProblem map) const {
    return grid_space(std::make_shared<const GridProblem>(std::move(map)), settings_);
  }

  GridSettings settings_;
};

}  // namespace

SharedExercises grid_exercises(GridSettings settings) {
  return std::make_shared<const GridExercises>(std::move(settings));
}

}  // namespace pathscope
