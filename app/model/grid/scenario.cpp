#include "app/model/grid/scenario.h"

#include "core/formats/map_file.h"
#include "core/formats/text_file.h"

namespace pathscope {

Result<std::unique_ptr<Scenario>> Scenario::open(const Source& source, const Grid& shown) {
  Result<std::vector<ScenarioRow>> rows = read_scenario(source.bytes);
  if (!rows) return error_of(rows);
  auto scenario = std::make_unique<Scenario>(source, std::move(*rows), shown);
  for (std::size_t i = 0; i < scenario->rows_.size(); ++i) {
    if (!scenario->rows_[i].fault.empty()) continue;
    if (const Result<Grid> grid = scenario->grid_of(scenario->rows_[i]); !grid) return error_of(grid);
    if (scenario->choose(i)) return scenario;
  }
  return fail("no row is valid; {}", scenario->choose(0).error());
}

Result<Grid> Scenario::grid_of(const ScenarioRow& row) {
  if (!row.fault.empty() || grid_name_ == row.map) return grid_;
  const Result<std::filesystem::path> path = path_ ? find_map(*path_, row) : fail("its map is not known");
  if (path) {
    Result<Map> map = read_file(*path).and_then(read_map);
    if (!map) return fail("{}: {}", path->filename().string(), map.error());
    grid_ = std::move(map->grid);
  } else if (grid_name_ || row.width != grid_.width() || row.height != grid_.height()) {
    return fail("{}; open the map first, and then this", path.error());
  }
  grid_name_ = row.map;
  return grid_;
}

Result<GridProblem> Scenario::choose(std::size_t index) {
  current_ = std::min(index, rows_.size() - 1);
  chosen_.reset();
  const ScenarioRow& row = rows_[current_];
  Result<GridProblem> problem = grid_of(row).and_then([&](const Grid& grid) { return problem_of(row, grid); });
  if (!problem) return fail("line {}: {}", row.line, problem.error());
  chosen_ = *problem;
  return problem;
}

Result<void> Scenario::start_check(const GridSettings& settings) {
  if (const auto served = index_map(grid_, settings); !served) return error_of(served);
  verdicts_.clear();
  failures_.clear();
  check_ = check(settings);
  return {};
}

Task<bool> Scenario::check(GridSettings settings) {
  std::optional<Grid> indexed;
  Result<Task<std::unique_ptr<PathFinder>>> finder;
  for (const ScenarioRow& row : rows_) {
    const Result<Grid> grid = grid_of(row);
    if (grid && indexed != *grid) {
      indexed = *grid;
      finder = make_path_finder(*grid, settings);
      while (finder && finder->work()) co_yield 0;
    }
    RowVerdict verdict;
    if (grid && finder) {
      Task<RowVerdict> checking = check_row(row, **finder->result());
      while (checking.work()) co_yield 0;
      verdict = checking.finish();
    } else {
      verdict.kind = RowVerdict::Kind::Invalid;
      verdict.reason = grid ? finder.error() : grid.error();
    }
    if (verdict.kind != RowVerdict::Kind::Matched) failures_.push_back(verdicts_.size());
    verdicts_.push_back(std::move(verdict));
    co_yield 0;
  }
  co_return true;
}

}  // namespace pathscope
