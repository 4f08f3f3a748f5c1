#include "core/teach/hunter.h"

#include "core/timeline/grid_words.h"

namespace pathscope {
namespace {

constexpr int kFinds = 12;

int cells_of(const GridProblem& problem) { return problem.grid.width() * problem.grid.height(); }

bool misses_on(const GridProblem& problem, const GridSettings& settings) {
  const std::optional<Showing> showing = showing_on(problem, settings);
  return showing && showing->misses();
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

}  // namespace

int Shrinker::cuts() const { return problem_.grid.height() + problem_.grid.width() + cells_of(problem_); }

std::optional<GridProblem> Shrinker::cut(int number) const {
  const Grid& grid = problem_.grid;
  if (number < grid.height()) return without_line(problem_, &Cell::y, number);
  number -= grid.height();
  if (number < grid.width()) return without_line(problem_, &Cell::x, number);
  number -= grid.width();
  const Cell cell{number % grid.width(), number / grid.width()};
  if (grid.at(cell) == kFree) return std::nullopt;
  GridProblem cleared = problem_;
  cleared.grid.set(cell, kFree);
  return cleared;
}

void Shrinker::step() {
  next_ %= cuts();
  if (std::optional<GridProblem> smaller = cut(next_); smaller && misses_on(*smaller, settings_)) {
    problem_ = std::move(*smaller);
    failures_ = 0;
  } else {
    ++next_;
    ++failures_;
  }
}

Result<Hunter> Hunter::among_random_maps(GridSettings settings, std::uint64_t seed) {
  if (const auto run = make_run(std::make_shared<const GridProblem>(), settings); !run) return error_of(run);
  return Hunter(std::move(settings), seed, kFinds);
}

Result<Hunter> Hunter::from_map(GridSettings settings, const GridProblem& problem) {
  if (std::max(problem.grid.width(), problem.grid.height()) > kLargestOwnSide)
    return fail("only a map of up to {0} by {0} can be shrunk", kLargestOwnSide);
  if (const auto run = make_run(std::make_shared<const GridProblem>(problem), settings); !run) return error_of(run);
  const std::optional<Showing> showing = showing_on(problem, settings);
  if (!showing) return fail("this map has no path, so there is nothing to miss");
  if (!showing->misses())
    return fail("{} finds the optimum on this map, so there is nothing to shrink", algorithm_of(settings).title);
  Hunter hunter(settings, 0, 1);
  hunter.own_cells_ = cells_of(problem);
  hunter.shrinker_.emplace(problem, std::move(settings));
  return hunter;
}

void Hunter::step() {
  if (shrinker_) {
    shrinker_->step();
    if (!shrinker_->done()) return;
    if (!found_ || cells_of(shrinker_->problem()) < cells_of(*found_)) found_ = shrinker_->problem();
    shrinker_.reset();
    --finds_left_;
  } else if (!done()) {
    // Small plain maps first; larger ones, and weights, only for a search that those do not trip.
    const int largest = 6 + 10 * maps_tried_ / kMostMaps;
    const bool weights = !found_ && maps_tried_ > kMostMaps / 2 && random_.percent(50);
    const int width = random_.between(2, largest);
    const int height = random_.between(2, largest);
    const int walls = random_.between(5, 35);
    const GridProblem problem = random_map(random_, width, height, walls, weights);
    ++maps_tried_;
    if (misses_on(problem, settings_)) shrinker_.emplace(problem, settings_);
  }
}

double Hunter::progress() const {
  if (own_cells_ > 0) return shrinker_ ? 1 - static_cast<double>(cells_of(shrinker_->problem())) / own_cells_ : 1;
  return std::max(static_cast<double>(maps_tried_) / kMostMaps, 1 - static_cast<double>(finds_left_) / kFinds);
}

std::string Hunter::sentence() const {
  const std::string_view title = algorithm_of(settings_).title;
  const std::optional<Showing> showing = found_ ? showing_on(*found_, settings_) : std::nullopt;
  if (!showing) return fmt::format("Tried {} maps and found none on which {} misses the optimum.", maps_tried_, title);
  const std::string result = showing->outcome == Outcome::Found
                                 ? fmt::format("finds a path that costs {}", kGridWords.figure(showing->cost))
                                 : fmt::format("ends as {}", name_of(showing->outcome));
  return fmt::format("On this {} by {} map {} {}, though the best path costs {}. No wall, row or column can go.",
                     found_->grid.width(), found_->grid.height(), title, result, kGridWords.figure(showing->optimum));
}

}  // namespace pathscope
