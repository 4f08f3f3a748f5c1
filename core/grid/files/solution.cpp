#include "core/grid/files/solution.h"

#include <nlohmann/json.hpp>

#include "core/grid/files/text_map.h"
#include "core/grid/search/grid_words.h"
#include "core/grid/search/walker_run.h"

namespace pathscope {
namespace {

constexpr int kWidestDrawn = 200;
constexpr std::size_t kLongestListed = 200;

std::vector<Cell> trail_of(const Walker& walker, std::size_t first = 0) {
  std::vector<Cell> cells;
  for (std::size_t i = first; i < walker.trail().size(); ++i) cells.push_back(cell_of(walker.trail()[i].cell));
  return cells;
}

std::string listed(std::string_view label, const std::vector<Cell>& cells, Notation notation) {
  std::string text(label);
  for (std::size_t i = 0; i < std::min(cells.size(), kLongestListed); ++i) text += " " + notation.name(cells[i]);
  if (cells.size() > kLongestListed)
    text += fmt::format(" and {} more (--json lists all)", cells.size() - kLongestListed);
  return text + "\n";
}

std::string drawing(const Run& run, const GridProblem& problem, const std::optional<Reachable>& reachable) {
  const Grid& grid = problem.grid;
  if (std::max(grid.width(), grid.height()) > kWidestDrawn)
    return fmt::format("(a {} by {} map, too large to draw)\n", grid.width(), grid.height());
  std::string text = write_text_map(problem);
  const auto draw = [&](Cell cell, char symbol) {
    if (cell != problem.start && cell != problem.goal)
      text[static_cast<std::size_t>(cell.y * (grid.width() + 1) + cell.x)] = symbol;
  };
  if (reachable) {
    for (const NodeId node : reachable->region.list(reachable->region.size())) draw(cell_of(node), ':');
  }
  std::string legend = reachable ? "" : "* path   ";
  if (const Walker* walker = walker_in(run)) {
    legend = walker->cycle_start() ? "o trail   ! cycle" : legend + "o trail";
    for (const Cell cell : trail_of(*walker)) draw(cell, 'o');
    for (const Cell cell : trail_of(*walker, walker->cycle_start().value_or(walker->trail().size()))) draw(cell, '!');
  } else {
    legend += "o Searched   + Start";
    for (const Row& row : run.start_rows(0, run.start_count())) draw(cell_of(row.node), '+');
    for (const Row& row : run.searched_rows(0, run.searched_count())) draw(cell_of(row.node), 'o');
  }
  if (run.outcome() == Outcome::Found) {
    for (const Cell cell : path_cells(run)) draw(cell, '*');
  }
  if (reachable) {
    for (const NodeId node : reachable->way) draw(cell_of(node), '~');
    draw(reachable->nearest(), 'N');
    if (text.find(':') != std::string::npos) legend += "   : also reachable";
    if (reachable->way.size() > 1) legend += "   N nearest to G   ~ the way there";
  }
  return fmt::format("{}{}\n", text, legend);
}

}  // namespace

Json to_json(Cell cell) { return {cell.x, cell.y}; }

Json to_json(const std::vector<Cell>& cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(to_json(cell));
  return list;
}

Json to_json(const GridSettings& settings) {
  const GridAlgorithm& algorithm = algorithm_of(settings);
  const GridSettings filled = with_defaults(settings);
  Json json{{"algo", algorithm.name}};
  for (const Setting& setting : grid_settings()) {
    if (algorithm.heeds(setting.name)) json[std::string(setting.name)] = setting.get(filled);
  }
  if (settings.coordinates != Coordinates::Xy) json["coordinates"] = name_of(settings.coordinates);
  return json;
}

Json solution_json(const Run& run, const GridSettings& settings) {
  const bool found = run.outcome() == Outcome::Found;
  const std::vector<Cell> path = found ? path_cells(run) : std::vector<Cell>();
  Json json{{"outcome", name_of(run.outcome())},
            {"cost", found ? Json(to_length(run.cost())) : Json()},
            {"path", to_json(path)},
            {"turning_points", to_json(turning_points(path))},
            {"expanded", run.steps()}};
  if (const Walker* walker = walker_in(run)) {
    json["trail"] = to_json(trail_of(*walker));
    if (const auto first = walker->cycle_start()) json["cycle"] = to_json(trail_of(*walker, *first));
  }
  if (const WaypointDomain* waypoints = waypoints_in(run))
    json["graph"] = {{"waypoints", waypoints->graph().waypoint_count()}, {"edges", waypoints->graph().edge_count()}};
  json["settings"] = to_json(settings);
  if (const auto caution = heuristic_caution(settings)) json["caution"] = *caution;
  return json;
}

std::string solution_text(const Run& run, const GridProblem& problem, const GridSettings& settings,
                          const std::optional<Reachable>& reachable) {
  const Notation notation = settings.notation(problem.grid);
  std::string text = fmt::format("{}\nsettings  {}\noutcome   {}\n", drawing(run, problem, reachable),
                                 to_flags(settings), name_of(run.outcome()));
  if (run.outcome() == Outcome::Found) {
    const std::vector<Cell> path = path_cells(run);
    text += fmt::format("cost      {} in {}\n", length_text(run.cost()),
                        counted(static_cast<std::int64_t>(path.size()) - 1, "move"));
    text += listed("path     ", path, notation) + listed("turns    ", turning_points(path), notation);
  }
  if (reachable) {
    text += fmt::format("reachable {}\n", reachable->sentence);
    if (reachable->way.size() > 1) text += listed("way      ", cells_of(reachable->way), notation);
  }
  if (const Walker* walker = walker_in(run)) {
    text += listed("trail    ", trail_of(*walker), notation);
    if (const auto first = walker->cycle_start()) text += listed("cycle    ", trail_of(*walker, *first), notation);
  }
  if (const WaypointDomain* waypoints = waypoints_in(run))
    text += fmt::format("graph     {} waypoints, {} edges\n", waypoints->graph().waypoint_count(),
                        waypoints->graph().edge_count());
  text += fmt::format("expanded  {}\n", run.steps());
  if (const auto caution = heuristic_caution(settings)) text += fmt::format("caution   {}\n", *caution);
  return text;
}

}  // namespace pathscope
