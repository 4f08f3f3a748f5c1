// The grid pane's opening of maps and scenarios.

#include "app/model/grid/grid_model.h"
#include "core/formats/map_file.h"

namespace pathscope {
namespace {

/// The first free cell from the top left, or from the bottom right.
std::optional<Cell> first_free(const Grid& grid, bool from_end, std::optional<Cell> taken) {
  const int cells = grid.width() * grid.height();
  for (int i = 0; i < cells; ++i) {
    const int index = from_end ? cells - 1 - i : i;
    const Cell cell{index % grid.width(), index / grid.width()};
    if (grid.is_free(cell) && cell != taken) return cell;
  }
  return taken;
}

}  // namespace

Result<Deferred> GridModel::read(const Source& source) {
  if (is_scenario(source.bytes)) {
    Result<std::unique_ptr<Scenario>> scenario = Scenario::open(source, problem().grid);
    if (!scenario) return error_of(scenario);
    return [this, held = std::make_shared<std::unique_ptr<Scenario>>(std::move(*scenario))] {
      return open_scenario(std::move(*held));
    };
  }
  Result<Map> map = read_map(source.bytes);
  if (!map) return error_of(map);
  std::vector<grid_command::Endpoint> missing;
  if (!map->start) missing.push_back(grid_command::Endpoint::Start);
  if (!map->goal) missing.push_back(grid_command::Endpoint::Goal);
  if (!map->start) map->start = first_free(map->grid, false, map->goal);
  if (!map->goal) map->goal = first_free(map->grid, true, map->start);
  if (!map->start) return fail("the map has no free cell");
  return make_problem(*map).map([&](const GridProblem& opened) -> Deferred {
    return [this, opened, missing] {
      Reply reply = open_map(opened);
      if (reply) missing_ = missing;
      return reply;
    };
  });
}

Reply GridModel::open_map(const GridProblem& opened) {
  GridDocument next = with_problem(opened);
  std::string remark = make_way(next);
  return load(std::move(next)).map([&](const std::string& /*nothing*/) { return remark; });
}

Reply GridModel::open_scenario(std::unique_ptr<Scenario> scenario) {
  GridDocument next = with_problem(scenario->choose(scenario->current()).value());
  // The published lengths are optimal ones, under these rules.
  for (std::size_t i = 0; i < next.racer_count(); ++i) {
    GridSettings& racer = next.racer(i);
    if (algorithm_of(racer).heeds("sight")) racer = {};
    racer.moves = Moves::Eight;
    racer.corners = Corners::Never;
  }
  const bool adapted = next.racers() != document().racers();
  make_way(next);
  if (Reply loaded = load(std::move(next)); !loaded) return loaded;
  scenario_ = std::move(scenario);
  return adapted ? "Switched to this file's rules: a search with 8 moves that cuts no corners." : "";
}

}  // namespace pathscope
