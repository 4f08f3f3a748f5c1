#include "core/grid/figure/label_places.h"

#include <limits>

#include "core/grid/drive/drive_run.h"
#include "core/grid/figure/any_angle_figure.h"
#include "core/grid/figure/drive_figure.h"
#include "core/grid/figure/trap_figure.h"
#include "core/grid/moves.h"
#include "core/grid/search/walker_run.h"

namespace pathscope {
namespace {

// A cost is how much further, at the base scale, a label goes so as not to lie wholly on such tiles.
constexpr int kCostOfAWall = 500;
constexpr int kCostOfFigures = 900;
constexpr int kCostOfText = 4 * kCostOfFigures;  ///< An axis, or a cell's weight.
constexpr int kForbidden = 1 << 28;

/// Of a path too long to follow, the cells in view are looked at, if there are no more than this.
constexpr int kMostCellsInView = 50'000;

}  // namespace

void LabelPlaces::survey() {
  side_ = std::max(1.0F, canvas_.px(6));
  columns_ = std::max(0, static_cast<int>(view_.canvas.width() / side_));
  rows_ = std::max(0, static_cast<int>(view_.canvas.height() / side_));
  costs_.reserve(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_));
  const Grid& grid = scene_.problem->grid;
  const Area map{view_.origin, view_.corner({grid.width(), grid.height()})};
  const Area with_axes{map.min - Vec2{canvas_.px(40), canvas_.px(20)}, map.max};
  std::optional<Cell> last;
  int cost = 0;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const Vec2 point =
          view_.canvas.min + Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * side_;
      if (!map.contains(point)) {
        costs_.push_back(scene_.labelled && with_axes.contains(point) ? kCostOfText : 0);
        continue;
      }
      if (const Cell cell = view_.cell_at(point); std::exchange(last, cell) != cell) cost = cost_of_covering(cell);
      costs_.push_back(cost);
    }
  }

  const float disc = 2 * (endpoint_radius(canvas_, view_) + canvas_.px(3));
  for (const Cell end : {scene_.problem->start, scene_.problem->goal})
    forbid(Area::around(view_.centre(end), {disc, disc}));
  if (scene_.inspected) forbid(view_.rect(*scene_.inspected).inset(-canvas_.px(6)));
  if (scene_.reachable != nullptr) forbid_route(scene_.reachable->way, scene_.reachable->places);
  if (scene_.moment != nullptr) forbid_the_step();
}

int LabelPlaces::cost_of_covering(Cell cell) const {
  const Grid& grid = scene_.problem->grid;
  if (!grid.contains(cell)) return 0;
  if (!grid.is_free(cell)) return kCostOfAWall;
  const auto reached = [&](Cell one) {
    return scene_.diagnosis != nullptr && grid.contains(one) && scene_.diagnosis->first_step[index_of(id_of(one))] > 0;
  };
  if (grid.at(cell).weight > 1 && view_.cell_size >= canvas_.px(kRoomForArrows)) return kCostOfText;
  if (reached(cell)) return kCostOfFigures;
  // The cells next to those are queued, and where there is room they have figures too.
  for (Direction direction = 0; direction < kDirections && view_.cell_size >= canvas_.px(8); ++direction) {
    if (reached(neighbour(cell, direction))) return kCostOfFigures;
  }
  const bool marked =
      scene_.moment != nullptr && scene_.moment->run->nodes()[index_of(id_of(cell))].mark != Mark::Unseen;
  return marked ? kCostOfFigures : grid.at(cell).weight > 1 ? kCostOfAWall : 0;
}

void LabelPlaces::forbid_the_step() {
  const Moment& moment = *scene_.moment;
  const auto forbid_cell = [&](NodeId node, float beyond) {
    if (node != NodeId::None) forbid(view_.rect(cell_of(node)).inset(-beyond));
  };
  forbid_route(moment.path, moment.places);
  if (scene_.look.traps && shows_optimum(scene_)) forbid_route(scene_.diagnosis->optimum, {});
  if (draws_compared_paths(scene_)) {
    forbid_route(scene_.diagnosis->optimum, {});
    forbid_route(scene_.diagnosis->smoothed.nodes, {});
  }
  if (!moment.path.empty()) forbid_cell(moment.path.back(), canvas_.px(5));
  if (const Drive* drive = drive_in(*moment.run)) forbid_route(drawn_part(drive->ahead()), {});
  if (const Walker* walker = walker_in(*moment.run)) {
    // Its next cell is one of those around it, which are numbered.
    forbid_cell(id_of(walker->position()), std::max(view_.cell_size, canvas_.px(8)));
    return;
  }
  if (moment.run->finished()) return;
  // While the next cell is to be guessed, all that might be it stay in view, or the label would give it away.
  constexpr std::size_t kMostGuessedAmong = 500;
  for (const Row& next : moment.run->start_rows(0, scene_.hide_next ? kMostGuessedAmong : 1))
    forbid_cell(next.node, canvas_.px(5));
  if (moment.position.line > 0) forbid_cell(moment.events.back().node, canvas_.px(5));
}

void LabelPlaces::forbid_figures() {
  if (costs_.empty()) survey();
  const int least = shows_figures(canvas_, view_) ? kCostOfFigures : kCostOfText;
  std::ranges::replace_if(costs_, [&](int cost) { return cost >= least; }, kForbidden);
}

void LabelPlaces::forbid(Area area) {
  const auto tile = [&](float distance, int count) {
    return static_cast<int>(std::clamp(std::floor(distance / side_), -1.0F, static_cast<float>(count)));
  };
  const Vec2 least = area.min - view_.canvas.min;
  const Vec2 most = area.max - view_.canvas.min;
  const int last_row = std::min(rows_ - 1, tile(most.y, rows_));
  const int last_column = std::min(columns_ - 1, tile(most.x, columns_));
  for (int row = std::max(0, tile(least.y, rows_)); row <= last_row; ++row) {
    for (int column = std::max(0, tile(least.x, columns_)); column <= last_column; ++column)
      costs_[static_cast<std::size_t>(row * columns_ + column)] = kForbidden;
  }
}

void LabelPlaces::forbid_line(Vec2 from, Vec2 to) {
  // Wide enough for the optimum, which runs beside its cells' middles, and for the marks of turning points.
  const float reach = std::clamp(view_.cell_size * 0.45F, canvas_.px(3), canvas_.px(18));
  const Vec2 least{std::min(from.x, to.x), std::min(from.y, to.y)};
  const Vec2 most{std::max(from.x, to.x), std::max(from.y, to.y)};
  const Area near = view_.canvas.inset(-reach);
  if (most.x < near.min.x || least.x > near.max.x || most.y < near.min.y || least.y > near.max.y) return;
  if (std::min(most.x - least.x, most.y - least.y) <= side_) return forbid(Area{least, most}.inset(-reach));
  const Vec2 middle = (from + to) * 0.5F;
  forbid_line(from, middle);
  forbid_line(middle, to);
}

void LabelPlaces::forbid_route(std::span<const NodeId> path, const PathPlaces& places) {
  if (places.empty()) {
    for (std::size_t i = 0; i < path.size(); ++i)
      forbid_line(view_.centre(cell_of(path[i > 0 ? i - 1 : 0])), view_.centre(cell_of(path[i])));
    return;
  }
  const Grid& grid = scene_.problem->grid;
  const auto [first, last] = view_.visible(grid);
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > kMostCellsInView)
    return forbid({view_.corner(first), view_.corner(last + Cell{1, 1})});
  for_each_visible(view_, grid, [&](Cell cell) {
    if (places[index_of(id_of(cell))] > 0) forbid(view_.rect(cell).inset(-canvas_.px(3)));
  });
}

std::optional<Area> LabelPlaces::take(Vec2 size, Vec2 wanted) {
  if (costs_.empty()) survey();
  const int wide = static_cast<int>(std::ceil(size.x / side_));
  const int high = static_cast<int>(std::ceil(size.y / side_));

  // A summed-area table gives the cost of any rectangle of tiles in four look-ups.
  const auto at = [&](int column, int row) { return static_cast<std::size_t>(row * (columns_ + 1) + column); };
  std::vector<std::int64_t> sums(at(0, rows_ + 1));
  for (int row = 0; row < rows_; ++row) {
    std::int64_t along = 0;
    for (int column = 0; column < columns_; ++column) {
      along += costs_[static_cast<std::size_t>(row * columns_ + column)];
      sums[at(column + 1, row + 1)] = sums[at(column + 1, row)] + along;
    }
  }

  std::optional<Area> best;
  float least = std::numeric_limits<float>::max();
  const float units_a_cost = canvas_.px(100) / 100 / static_cast<float>(wide * high);
  for (int row = 0; row + high <= rows_; ++row) {
    for (int column = 0; column + wide <= columns_; ++column) {
      const std::int64_t covered = sums[at(column + wide, row + high)] - sums[at(column, row + high)] -
                                   sums[at(column + wide, row)] + sums[at(column, row)];
      const float covering = static_cast<float>(covered) * units_a_cost;
      if (covered >= kForbidden || covering >= least) continue;
      const Vec2 corner = view_.canvas.min + Vec2{static_cast<float>(column), static_cast<float>(row)} * side_;
      const float cost = covering + length(corner + size * 0.5F - wanted);
      if (cost >= least) continue;
      least = cost;
      best = Area{corner, corner + size};
    }
  }
  if (best) forbid(best->inset(-canvas_.px(2)));
  return best;
}

bool LabelPlaces::tag(std::string_view label, Vec2 wanted, Colour colour) {
  forbid_figures();
  const Type type{Face::Bold, view_.readable(canvas_.px(18)), canvas_.theme().on_accent};
  const std::optional<Area> place = take({canvas_.text_width(label, type) + canvas_.px(18), canvas_.px(24)}, wanted);
  if (!place) return false;
  canvas_.fill(*place, colour, canvas_.px(6));
  canvas_.text(place->centre(), std::string(label), type);
  return true;
}

}  // namespace pathscope
