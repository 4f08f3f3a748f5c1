#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/grid/grid.h"

namespace pathscope {

/// One problem of a Moving AI `.scen` file, with its published length.
struct ScenarioRow {
  std::size_t line = 0;
  std::string map;
  int width = 0;
  int height = 0;
  Cell start;
  Cell goal;
  double length = 0;
  std::string fault;  ///< Why the row cannot be read; empty if it can.

  bool operator==(const ScenarioRow&) const = default;
};

bool is_scenario(std::string_view bytes);
/// A row that cannot be read is kept, with its fault, so that it can be reported.
Result<std::vector<ScenarioRow>> read_scenario(std::string_view bytes);

/// Where the map that a row names is. Such names often hold folders that do not exist, so it is looked for beside the
/// scenario too, and then under the scenario's own name. One of the row's own size is preferred.
Result<std::filesystem::path> find_map(const std::filesystem::path& scenario, const ScenarioRow& row);

}  // namespace pathscope
