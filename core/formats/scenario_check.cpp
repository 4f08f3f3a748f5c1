#include "core/formats/scenario_check.h"

#include <algorithm>
#include <cmath>

namespace pathscope {

Result<GridProblem> problem_of(const ScenarioRow& row, const Grid& grid) {
  if (!row.fault.empty()) return fail("{}", row.fault);
  if (row.width != grid.width() || row.height != grid.height()) {
    return fail("the row is for a map of {} by {}, but the map is {} by {}", row.width, row.height, grid.width(),
                grid.height());
  }
  return make_problem({grid, row.start, row.goal});
}

RowVerdict judge(const ScenarioRow& row, const Run& finished) {
  const auto mismatch = [&](std::optional<double> length, const std::string& result) {
    return RowVerdict{RowVerdict::Kind::Mismatch, length,
                      fmt::format("from {} to {} the file gives {}, but the search {}", to_text(row.start),
                                  to_text(row.goal), row.length, result)};
  };
  if (finished.outcome() != Outcome::Found) {
    if (finished.outcome() == Outcome::Unreachable && row.length == 0) return {};
    return mismatch({}, fmt::format("ends as {}", name_of(finished.outcome())));
  }
  const double length = to_length(finished.cost());
  if (std::abs(length - row.length) > 0.0051 + 1e-6 * row.length)
    return mismatch(length, fmt::format("finds {:.5f}", length));
  const std::vector<NodeId> path = finished.path();
  if (path.front() != id_of(row.start) || path.back() != id_of(row.goal)) return mismatch(length, "ends elsewhere");
  return {.length = length};
}

Task<RowVerdict> check_row(ScenarioRow row, Grid grid, GridSettings settings, MapIndex index) {
  Result<GridProblem> problem = problem_of(row, grid);
  if (!problem) {
    RowVerdict invalid;
    invalid.kind = RowVerdict::Kind::Invalid;
    invalid.reason = problem.error();
    co_return invalid;
  }
  const std::unique_ptr<Run> run = make_run(std::make_shared<const GridProblem>(std::move(*problem)), settings, index);
  for (run->advance(Pace::kSlice); !run->finished(); run->advance(Pace::kSlice)) co_yield 0;
  co_return judge(row, *run);
}

std::string tally(std::span<const RowVerdict> verdicts) {
  const auto count = [&](RowVerdict::Kind kind) { return std::ranges::count(verdicts, kind, &RowVerdict::kind); };
  const auto matched = count(RowVerdict::Kind::Matched);
  std::string text = fmt::format("{} of {} matched", matched, counted(std::ssize(verdicts), "row"));
  if (matched == std::ssize(verdicts)) return text;
  return fmt::format("{}; {} mismatched, {} invalid", text, count(RowVerdict::Kind::Mismatch),
                     count(RowVerdict::Kind::Invalid));
}

}  // namespace pathscope
