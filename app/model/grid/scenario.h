#pragma once

#include "app/model/basics.h"
#include "core/grid/files/scenario_check.h"

namespace pathscope {

/// An open .scen file: its rows, the one on show, and the check of them all.
class Scenario {
 public:
  /// `shown` stands in for a map that cannot be found, if it is of the rows' size.
  static Result<std::unique_ptr<Scenario>> open(const Source& source, const Grid& shown);

  Scenario(const Source& source, std::vector<ScenarioRow> rows, Grid shown)
      : name_(source.name), path_(source.path), rows_(std::move(rows)), map_(std::move(shown)) {}

  const std::string& name() const { return name_; }
  const std::vector<ScenarioRow>& rows() const { return rows_; }
  std::size_t current() const { return current_; }
  /// Makes a row the current one, valid or not, and returns its problem.
  Result<GridProblem> choose(std::size_t index);
  /// Whether a problem is still the current row's.
  bool is_current(const GridProblem& problem) const { return chosen_ == problem; }

  /// Fails if the algorithm cannot serve the map.
  Result<void> start_check(const GridSettings& settings);
  void stop_check() { check_ = {}; }
  bool work() { return check_.work(); }
  bool checking() const { return check_.running(); }
  /// Of the rows checked so far.
  const std::vector<RowVerdict>& verdicts() const { return verdicts_; }
  /// The rows among those that did not match.
  const std::vector<std::size_t>& failures() const { return failures_; }

 private:
  /// Makes `map_` the row's.
  Result<void> load_map_of(const ScenarioRow& row);
  Task<bool> check(GridSettings settings);

  std::string name_;
  std::optional<std::filesystem::path> path_;
  std::vector<ScenarioRow> rows_;
  std::size_t current_ = 0;
  std::optional<GridProblem> chosen_;
  ScenarioMap map_;                      ///< The map last read,
  std::optional<std::string> map_name_;  ///< and its name in the rows.
  int maps_read_ = 0;
  std::vector<RowVerdict> verdicts_;
  std::vector<std::size_t> failures_;
  Task<bool> check_;
};

}  // namespace pathscope
