#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "core/base/random.h"
#include "core/grid/search/grid_space.h"
#include "core/tetris/files/well_file.h"

namespace pathscope::test {

/// The value of a result or an optional; without one, the test fails.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}
template <class T>
T must(std::optional<T> value) {
  if (!value) throw std::runtime_error("no value");
  return std::move(*value);
}

/// The error of a result; "no error" if it has a value.
template <class T>
std::string error_in(const Result<T>& result) {
  return result ? "no error" : result.error();
}

std::string example_path(std::string_view name);
/// A file among other people's data, if PATHSCOPE_DATA says where that is.
std::optional<std::filesystem::path> data_path(std::string_view name);

/// A map with `/` between its rows, or the name of an example.
GridProblem problem_of(std::string map);
WellFile well_example(std::string_view name);
/// From "astar moves=4 ties=oldest".
GridSettings settings_of(std::string_view text);
std::unique_ptr<Run> fresh_run(const GridProblem& problem, std::string_view settings);
std::unique_ptr<Run> solved(const GridProblem& problem, std::string_view settings);
SharedSpace space_of(const GridProblem& problem, std::string_view settings);
/// "1,2 2,2 ..."
std::string listed(const std::vector<Cell>& cells);

GridProblem random_problem(Random& random, int largest_side, bool weights);
/// "moves=4 corners=one", say.
std::string random_movement(Random& random);
/// A ragged stack with overhangs and no full row.
Well random_well(Random& random);

/// The command for tests/fixtures/mock_bot.py.
std::string mock_bot(std::string_view manner, std::string_view log = "");

/// A folder that is removed afterwards.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder(TempFolder&&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  TempFolder& operator=(TempFolder&&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  /// Returns the new file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

struct CliResult {
  int status;
  std::string out;
  std::string err;
};
CliResult run_cli(std::vector<std::string> arguments, const std::string& input = "");

}  // namespace pathscope::test
