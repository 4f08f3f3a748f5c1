#include "core/grid/files/solution.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/run_report.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/files/text_map.h"
#include "core/grid/search/grid_space.h"
#include "core/grid/search/reachable.h"
#include "core/grid/search/walker_run.h"

// What a grid adds to the report of a run.
namespace pathscope {
namespace {

constexpr int kWidestDrawn = 200;

std::vector<NodeId> trail_of(const Walker& walker, std::size_t first = 0) {
  std::vector<NodeId> nodes;
  for (std::size_t i = first; i < walker.trail().size(); ++i) nodes.push_back(walker.trail()[i].cell);
  return nodes;
}

std::vector<NodeId> turns_of(const Run& finished) {
  std::vector<NodeId> turns;
  if (finished.outcome() != Outcome::Found) return turns;
  for (const Cell cell : turning_points(path_cells(finished))) turns.push_back(id_of(cell));
  return turns;
}

/// A tree search's queues have millions of rows for a few cells, so they are never listed whole.
void draw_queues(const Run& run, const Grid& grid, const std::function<void(Cell, char)>& draw) {
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (run.nodes()[index_of(id_of(cell))].mark != Mark::Unseen) draw(cell, '+');
    }
  }
  constexpr std::size_t kRowsAtOnce = 65'536;
  for (std::size_t first = 0; first < run.searched_count(); first += kRowsAtOnce) {
    for (const Row& row : run.searched_rows(first, kRowsAtOnce)) draw(cell_of(row.node), 'o');
  }
}

/// An any-angle path has cells between its own.
void draw_path(const Run& run, const std::function<void(Cell, char)>& draw) {
  const std::vector<Cell> path = path_cells(run);
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (int along = line_length(path[i - 1], path[i]); along > 0; --along)
      draw(line_cell(path[i - 1], path[i], along), '*');
  }
}

std::string drawing(const Run& run, const GridProblem& problem, const std::optional<Reachable>& reachable) {
  const Grid& grid = problem.grid;
  if (std::max(grid.width(), grid.height()) > kWidestDrawn)
    return tr("(a {width} by {height} map, too large to draw)", {{"width", grid.width()}, {"height", grid.height()}}) +
           "\n";
  std::string text = write_text_map(problem);
  const auto draw = [&](Cell cell, char symbol) {
    if (cell != problem.start && cell != problem.goal)
      text[static_cast<std::size_t>(cell.y * (grid.width() + 1) + cell.x)] = symbol;
  };
  if (reachable) {
    for (const NodeId node : reachable->region.list(reachable->region.size())) draw(cell_of(node), ':');
  }
  std::vector<std::string> legend;
  if (!reachable) legend.push_back("* " + tr("path"));
  if (const Walker* walker = walker_in(run)) {
    if (walker->cycle_start()) legend.clear();
    legend.push_back("o " + tr("trail"));
    if (walker->cycle_start()) legend.push_back("! " + tr("cycle"));
    for (const NodeId node : trail_of(*walker)) draw(cell_of(node), 'o');
    for (const NodeId node : trail_of(*walker, walker->cycle_start().value_or(walker->trail().size())))
      draw(cell_of(node), '!');
  } else if (run.plans() != nullptr) {
    if (run.outcome() != Outcome::Found) legend = {"o " + tr("trail")};
    for (const Cell cell : path_cells(run)) draw(cell, 'o');
  } else {
    legend.insert(legend.end(), {"o " + tr("{Searched}"), "+ " + tr("{Start}")});
    draw_queues(run, grid, draw);
  }
  if (run.outcome() == Outcome::Found) draw_path(run, draw);
  if (reachable) {
    for (const NodeId node : reachable->way) draw(cell_of(node), '~');
    draw(reachable->nearest(), 'N');
    if (text.find(':') != std::string::npos) legend.push_back(": " + tr("also reachable"));
    if (reachable->way.size() > 1) legend.insert(legend.end(), {"N " + tr("nearest to G"), "~ " + tr("the way there")});
  }
  return fmt::format("{}{}\n", text, join(legend, "   "));
}

}  // namespace

Json to_json(Cell cell) { return {cell.x, cell.y}; }

// Settings do not depend on the map.
Json to_json(const GridSettings& settings) { return settings_json(GridSpace(nullptr, settings)); }

void GridSpace::add_to_report(Json& report, ReportPart part, const Run& finished) const {
  if (part == ReportPart::Path) {
    report["turning_points"] = nodes_json(*this, turns_of(finished));
  } else if (part == ReportPart::Search) {
    if (const Walker* walker = walker_in(finished)) {
      report["trail"] = nodes_json(*this, trail_of(*walker));
      if (const auto first = walker->cycle_start()) report["cycle"] = nodes_json(*this, trail_of(*walker, *first));
    }
    if (drive_in(finished) != nullptr) {
      report["trail"] = nodes_json(*this, finished.path());
      report["changes_made"] = drive_in(finished)->changes_made();
      report["cells_spared"] = drive_in(finished)->cells_spared();
    }
    if (const WaypointDomain* waypoints = waypoints_in(finished))
      report["graph"] = {{"waypoints", waypoints->graph().waypoint_count()},
                         {"edges", waypoints->graph().edge_count()}};
  } else if (const std::optional<Reachable> reachable = find_reachable(problem_, settings_, finished).finish()) {
    report["reachable"] = {{"sentence", reachable->sentence},
                           {"nearest", to_json(reachable->nearest())},
                           {"way", nodes_json(*this, reachable->way)},
                           {"cost", to_length(reachable->cost)}};
    add_region(report["reachable"], *this, reachable->region);
  }
}

RunDescription GridSpace::describe(const Run& finished, Traps traps) const {
  const std::optional<Reachable> reachable =
      traps == Traps::Find ? find_reachable(problem_, settings_, finished).finish() : std::nullopt;
  std::string text = finished.outcome() == Outcome::Found ? nodes_line(tr("turns"), turns_of(finished), words()) : "";
  if (reachable) {
    text += report_line(tr("reachable"), reachable->sentence);
    if (reachable->way.size() > 1) text += nodes_line(tr("way"), reachable->way, words());
  }
  if (const Walker* walker = walker_in(finished)) {
    text += nodes_line(tr("trail"), trail_of(*walker), words());
    if (const auto first = walker->cycle_start()) text += nodes_line(tr("cycle"), trail_of(*walker, *first), words());
  }
  if (const WaypointDomain* waypoints = waypoints_in(finished))
    text += report_line(
        tr("graph"),
        fmt::format(
            "{}, {}",
            tr_n("{count} waypoint", "{count} waypoints", static_cast<Step>(waypoints->graph().waypoint_count())),
            tr_n("{count} edge", "{count} edges", static_cast<Step>(waypoints->graph().edge_count()))));
  const Drive* drive = drive_in(finished);
  if (drive == nullptr) return {drawing(finished, *problem_, reachable), text};
  if (finished.outcome() != Outcome::Found) text += nodes_line(tr("trail"), finished.path(), words());
  if (const auto late = static_cast<Step>(drive->changes().size() - drive->changes_made()); late > 0) {
    text += report_line(tr("caution"), tr_n("{count} change was not made, since the drive ended before it",
                                            "{count} changes were not made, since the drive ended before them", late));
  }
  if (drive->cells_spared() > 0) {
    text += report_line(tr("caution"),
                        tr_n("{count} cell was not painted, being G or under the agent",
                             "{count} cells were not painted, being G or under the agent", drive->cells_spared()));
  }
  return {drawing(finished, drive->world(), reachable), text};
}

std::optional<FloorPlan> GridSpace::floor_plan() const {
  return FloorPlan{.width = problem_->grid.width(),
                   .height = problem_->grid.height(),
                   .is_wall = [map = problem_](int x, int y) { return map->grid.at({x, y}) == kWall; },
                   .place = [](NodeId node) { return std::array{cell_of(node).x, cell_of(node).y}; }};
}

}  // namespace pathscope
