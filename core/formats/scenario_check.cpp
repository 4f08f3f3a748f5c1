#include "core/formats/scenario_check.h"

#include <algorithm>
#include <cmath>

namespace pathscope {
namespace {

bool fits(const ScenarioRow& row, const Grid& grid) { return row.width == grid.width() && row.height == grid.height(); }

}  // namespace

Result<GridProblem> problem_of(const ScenarioRow& row, const Grid& grid) {
  if (!row.fault.empty()) return fail("{}", row.fault);
  if (!fits(row, grid)) {
    return fail("the row is for a map of {} by {}, but the map is {} by {}", row.width, row.height, grid.width(),
                grid.height());
  }
  return make_problem({grid, row.start, row.goal});
}

RowVerdict judge(const ScenarioRow& row, const Finding& finding) {
  const auto mismatch = [&](std::optional<double> length, const std::string& result) {
    return RowVerdict{RowVerdict::Kind::Mismatch, length,
                      fmt::format("from {} to {} the file gives {}, but the search {}", to_text(row.start),
                                  to_text(row.goal), row.length, result)};
  };
  if (finding.outcome != Outcome::Found) {
    if (finding.outcome == Outcome::Unreachable && row.length == 0) return {};
    return mismatch({}, fmt::format("ends as {}", name_of(finding.outcome)));
  }
  const double length = to_length(finding.cost);
  if (std::abs(length - row.length) > 0.0051 + 1e-6 * row.length)
    return mismatch(length, fmt::format("finds {:.5f}", length));
  if (finding.path.front() != row.start || finding.path.back() != row.goal) return mismatch(length, "ends elsewhere");
  return {.length = length};
}

Task<RowVerdict> check_row(const ScenarioRow& row, PathFinder& finder) {
  // Making the problem copies the map's page table, which can take longer than the search.
  const Grid& grid = finder.grid();
  if (!row.fault.empty() || !fits(row, grid) || !grid.is_free(row.start) || !grid.is_free(row.goal)) {
    RowVerdict invalid;
    invalid.kind = RowVerdict::Kind::Invalid;
    invalid.reason = problem_of(row, grid).error();
    co_return invalid;
  }
  finder.begin(row.start, row.goal);
  const Finding* finding = finder.advance(Pace::kSlice);
  for (; finding == nullptr; finding = finder.advance(Pace::kSlice)) co_yield 0;
  co_return judge(row, *finding);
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
