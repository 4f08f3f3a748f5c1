#include "core/grid/teach/hunter.h"

#include "core/grid/search/grid_words.h"

namespace pathscope {
namespace {

/// Shrinking can stall on a largish map, so several finds are shrunk and the smallest kept.
constexpr int kFinds = 12;

int cells_of(const GridProblem& problem) { return problem.grid.width() * problem.grid.height(); }

/// A map on which a search misses, and how.
struct Miss {
  GridProblem problem;
  Attempt attempt;
};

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

int cut_count(const GridProblem& problem) { return problem.grid.height() + problem.grid.width() + cells_of(problem); }

/// Without one row, column, wall or weight; nothing if this one cannot go.
std::optional<GridProblem> cut(const GridProblem& problem, int number) {
  const Grid& grid = problem.grid;
  if (number < grid.height()) return without_line(problem, &Cell::y, number);
  number -= grid.height();
  if (number < grid.width()) return without_line(problem, &Cell::x, number);
  number -= grid.width();
  const Cell cell{number % grid.width(), number / grid.width()};
  if (grid.at(cell) == kFree) return std::nullopt;
  GridProblem cleared = problem;
  cleared.grid.set(cell, kFree);
  return cleared;
}

/// Makes every cut after which the search still misses, until a whole round of them has failed.
Task<Miss> shrink(Miss miss, GridSettings settings) {
  const int cells = cells_of(miss.problem);
  for (int next = 0, failures = 0; failures < cut_count(miss.problem);) {
    const double progress = 1 - fraction(cells_of(miss.problem), cells);
    next %= cut_count(miss.problem);
    std::optional<GridProblem> smaller = cut(miss.problem, next);
    std::optional<Attempt> attempt;
    if (smaller) {
      Task<std::optional<Attempt>> trying = attempt_on(*smaller, settings);
      do {
        co_yield progress;
      } while (trying.work());
      attempt = trying.finish();
    }
    if (attempt && attempt->misses()) {
      miss = {std::move(*smaller), *attempt};
      failures = 0;
    } else {
      ++next;
      ++failures;
    }
  }
  co_return miss;
}

Hunt hunt_of(const GridSettings& settings, int maps_tried, const std::optional<Miss>& miss) {
  const std::string_view title = algorithm_of(settings).title;
  if (!miss) {
    return {maps_tried, std::nullopt,
            fmt::format("Tried {} maps and found none on which {} misses the optimum.", maps_tried, title)};
  }
  const auto& [problem, attempt] = *miss;
  const std::string result = attempt.outcome == Outcome::Found
                                 ? fmt::format("finds a path that costs {}", length_text(attempt.cost))
                                 : fmt::format("ends as {}", name_of(attempt.outcome));
  return {maps_tried, problem,
          fmt::format("On this {} by {} map {} {}, though the best path costs {}. No wall, row or column can go.",
                      problem.grid.width(), problem.grid.height(), title, result, length_text(attempt.optimum))};
}

}  // namespace

Task<Result<Hunt>> hunt_among_random_maps(GridSettings settings, std::uint64_t seed) {
  if (const auto run = make_run(std::make_shared<const GridProblem>(), settings); !run) co_return error_of(run);
  Random random(seed);
  std::optional<Miss> smallest;
  int tried = 0;
  for (int finds = 0; tried < Hunt::kMostMaps && finds < kFinds; ++tried) {
    const double progress = std::max(fraction(tried, Hunt::kMostMaps), fraction(finds, kFinds));
    // Small plain maps first; larger ones, and weights, only for a search that those do not trip.
    const int largest = 6 + 10 * tried / Hunt::kMostMaps;
    const bool weights = !smallest && tried > Hunt::kMostMaps / 2 && random.percent(50);
    const int width = random.between(2, largest);
    const int height = random.between(2, largest);
    const int walls = random.between(5, 35);
    Miss miss{random_map(random, width, height, walls, weights), {}};

    Task<std::optional<Attempt>> trying = attempt_on(miss.problem, settings);
    do {
      co_yield progress;
    } while (trying.work());
    const std::optional<Attempt> attempt = trying.finish();
    if (!attempt || !attempt->misses()) continue;
    miss.attempt = *attempt;
    Task<Miss> shrinking = shrink(miss, settings);
    while (shrinking.work()) co_yield progress;
    if (!smallest || cells_of(shrinking.result()->problem) < cells_of(smallest->problem)) smallest = shrinking.finish();
    ++finds;
  }
  co_return hunt_of(settings, tried, smallest);
}

Task<Result<Hunt>> hunt_within(GridSettings settings, GridProblem problem) {
  if (std::max(problem.grid.width(), problem.grid.height()) > Hunt::kLargestOwnSide)
    co_return fail("only a map of up to {0} by {0} can be shrunk", Hunt::kLargestOwnSide);
  if (const auto run = make_run(std::make_shared<const GridProblem>(problem), settings); !run) co_return error_of(run);
  Task<std::optional<Attempt>> trying = attempt_on(problem, settings);
  while (trying.work()) co_yield 0;
  const std::optional<Attempt> attempt = trying.finish();
  if (!attempt) co_return fail("this map has no path, so there is nothing to miss");
  if (!attempt->misses())
    co_return fail("{} finds the optimum on this map, so there is nothing to shrink", algorithm_of(settings).title);
  const Miss miss{problem, *attempt};
  Task<Miss> shrinking = shrink(miss, settings);
  while (shrinking.work()) co_yield shrinking.progress();
  co_return hunt_of(settings, 0, shrinking.finish());
}

}  // namespace pathscope
