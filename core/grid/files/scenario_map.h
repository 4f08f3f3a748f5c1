#pragma once

#include "core/grid/files/scenario_file.h"
#include "core/grid/reading/symbol_table.h"

namespace pathscope {

/// The map that a scenario's rows are searched on. It is scaled to each row's size, and a row with both ends on water
/// is searched on the water.
class ScenarioMap {
 public:
  explicit ScenarioMap(Grid land) : original_{std::move(land), {}, {}} {}
  /// `table` is what `land` was read from.
  ScenarioMap(Grid land, const SymbolTable& table);
  static Result<ScenarioMap> read(std::string_view bytes);

  const Grid& land() const { return original_.land; }

  /// Fails, with the reason, for an invalid row. The grid lasts until the next call.
  Result<const Grid*> grid_for(const ScenarioRow& row);
  /// Changes whenever grid_for() scales the map anew, and with it the grids that it gave.
  int scalings() const { return scalings_; }

 private:
  /// The water is the free cells of its grid, and the trees are the walls of theirs.
  struct Grounds {
    Grid land;
    std::optional<Grid> water;
    std::optional<Grid> trees;
  };

  Grounds original_;
  std::optional<Grounds> scaled_;
  int scalings_ = 0;
};

}  // namespace pathscope
