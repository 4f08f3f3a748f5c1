#include "core/grid/files/scenario_check.h"

#include <algorithm>
#include <cmath>

namespace pathscope {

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
  finder.begin(row.start, row.goal);
  const Finding* finding = finder.advance(Pace::kSlice);
  for (; finding == nullptr; finding = finder.advance(Pace::kSlice)) co_yield 0;
  co_return judge(row, *finding);
}

Result<Task<std::unique_ptr<PathFinder>>*> RowFinders::for_grid(const ScenarioMap& map, const Grid* grid) {
  if (std::exchange(scalings_, map.scalings()) != map.scalings()) clear();
  if (const auto known = finders_.find(grid); known != finders_.end()) return &known->second;
  Result<Task<std::unique_ptr<PathFinder>>> finder = make_path_finder(*grid, settings_);
  if (!finder) return error_of(finder);
  return &finders_.emplace(grid, std::move(*finder)).first->second;
}

std::string_view hint_for(std::span<const RowVerdict> verdicts) {
  constexpr std::ptrdiff_t kMany = 10;
  const std::ptrdiff_t missed =
      std::ssize(verdicts) - std::ranges::count(verdicts, RowVerdict::Kind::Matched, &RowVerdict::kind);
  if (missed < kMany || 50 * missed < std::ssize(verdicts)) return {};
  return "The lengths are those of shortest paths with 8 moves and no corners cut. If the search finds such paths, "
         "they "
         "may belong to another map file: the Warcraft III scenarios' appear to come from height maps, whose cliffs "
         "are edges and not cells.";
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
