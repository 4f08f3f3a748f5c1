#include "core/grid/files/scenario_map.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/grid/reading/layouts.h"
#include "core/grid/reading/map_reading.h"
#include "core/grid/reading/moving_ai_layout.h"

namespace pathscope {
namespace {

/// `meaning`, wall or free, where the table has a letter in either case, and the other elsewhere; nothing if it has
/// none.
std::optional<Grid> ground_of(const SymbolTable& table, std::string_view letter, Meaning meaning) {
  const Meaning other = meaning == Meaning::Free ? Meaning::Wall : Meaning::Free;
  MapChoices choices;
  for (const Symbol& symbol : table.symbols)
    choices.legend.set(symbol.name, lower_case(symbol.name) == letter ? meaning : other);
  const bool any = std::ranges::count(choices.legend.entries(), meaning, &Legend::Entry::meaning) > 0;
  return any ? std::optional(apply_legend(table, choices).map.grid) : std::nullopt;
}

Grid scaled_to(const Grid& grid, int width, int height) {
  Grid scaled(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) scaled.set({x, y}, grid.at({x * grid.width() / width, y * grid.height() / height}));
  }
  return scaled;
}

}  // namespace

ScenarioMap::ScenarioMap(Grid land, const SymbolTable& table) : ScenarioMap(std::move(land)) {
  if (table.layout != Layout::MovingAi) return;
  original_.water = ground_of(table, "w", Meaning::Free);
  original_.trees = ground_of(table, "t", Meaning::Wall);
}

Result<ScenarioMap> ScenarioMap::read(std::string_view bytes) {
  return cut_map(bytes).and_then([](const SymbolTable& table) {
    return apply_legend(table).usable_map().map([&](const Map& map) { return ScenarioMap(map.grid, table); });
  });
}

Result<const Grid*> ScenarioMap::grid_for(const ScenarioRow& row) {
  if (!row.fault.empty()) return fail("{}", row.fault);
  if (std::min(row.width, row.height) < 1 || std::max(row.width, row.height) > kMaxSide)
    return refuse("the row is for a map of {width} by {height}, but each side must be from 1 to {limit}",
                  {{"width", row.width}, {"height", row.height}, {"limit", kMaxSide}});
  const auto fits = [&](const Grounds& grounds) {
    return grounds.land.width() == row.width && grounds.land.height() == row.height;
  };
  if (!fits(original_) && !(scaled_ && fits(*scaled_))) {
    const auto scale = [&](const std::optional<Grid>& grid) {
      return grid ? std::optional(scaled_to(*grid, row.width, row.height)) : std::nullopt;
    };
    scaled_ = {scaled_to(original_.land, row.width, row.height), scale(original_.water), scale(original_.trees)};
    ++scalings_;
  }
  const Grounds& grounds = fits(original_) ? original_ : *scaled_;
  if (grounds.land.is_free(row.start) && grounds.land.is_free(row.goal)) return &grounds.land;
  const auto is_on = [](const std::optional<Grid>& ground, Cell cell) { return ground && ground->is_free(cell); };
  if (is_on(grounds.water, row.start) && is_on(grounds.water, row.goal)) return &*grounds.water;

  const bool start_fails = !grounds.land.is_free(row.start);
  const Cell end = start_fails ? row.start : row.goal;
  const bool in_tree = grounds.trees && grounds.trees->contains(end) && !grounds.trees->is_free(end);
  if (!is_on(grounds.water, end) && !in_tree) return error_of(make_problem({grounds.land, row.start, row.goal}));
  return fail("{}", *blocked_ground(is_on(grounds.water, end) ? "W" : "T", start_fails, to_text(end)));
}

}  // namespace pathscope
