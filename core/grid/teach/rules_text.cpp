#include "core/grid/teach/rules_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace pathscope {
namespace {

std::string moves_rule(const GridSettings& settings, const GridProblem& problem) {
  constexpr auto kCorners = names("; it may not pass beside a wall",
                                  "; it may pass beside one wall, but not between two", ", even between two walls");
  const std::string_view weights = problem.grid.has_weights() ? " Multiply by the number on the cell entered." : "";
  if (settings.moves == Moves::Four) return fmt::format("A move up, down, left or right costs 1.{}", weights);
  return fmt::format("A straight move costs 1. A diagonal costs √2 ≈ 1.414{}.{}",
                     kCorners[static_cast<std::size_t>(settings.corners)], weights);
}

std::string order_rule(const GridSettings& settings, bool reversed) {
  if (settings.order.from_y)
    return "Look at neighbours clockwise, from the cell scanned just before X when X was added (from north at S).";
  std::vector<std::string> directions;
  for (const Direction direction : settings.order.directions) {
    if (settings.movement().has(direction)) directions.emplace_back(kDirectionNames[direction]);
  }
  if (reversed) std::ranges::reverse(directions);
  return fmt::format("Look at neighbours in the order {}.", join(directions, ", "));
}

}  // namespace

std::vector<std::string> rules_in_words(const GridSettings& chosen, const GridProblem& problem) {
  const GridAlgorithm& algorithm = algorithm_of(chosen);
  const GridSettings settings = with_defaults(chosen);
  std::vector<std::string> rules{fmt::format("Run {} from S to G. Cells are ({}), from (0,0) at the {} left.",
                                             algorithm.title, fmt::join(Notation{settings.coordinates}.axes(), ","),
                                             settings.coordinates == Coordinates::YUp ? "bottom" : "top"),
                                 moves_rule(settings, problem)};
  if (algorithm.heeds("heuristic")) {
    constexpr auto kFormulas = names("max(dx,dy) + 0.414 min(dx,dy)", "dx + dy", "√(dx² + dy²)", "max(dx,dy)", "0");
    const Estimate estimate = settings.estimate();
    const std::string_view formula = kFormulas[static_cast<std::size_t>(estimate.heuristic)];
    const std::string weighted =
        fmt::format("{} × ({})", static_cast<double>(estimate.weight) / Estimate::kUnitWeight, formula);
    rules.push_back(fmt::format("h = {}, with dx and dy the distances to G.",
                                estimate.weight == Estimate::kUnitWeight ? formula : weighted));
  }
  if (algorithm.heeds("order"))
    rules.push_back(
        order_rule(settings, algorithm.heeds("marking") && settings.marking == DepthFirstMarking::Recursive));
  if (algorithm.heeds("turn"))
    rules.push_back(fmt::format("Neighbours are numbered 0 to 7 clockwise from north; scan them {}.",
                                settings.turn == Rotation::Clockwise ? "clockwise" : "counter-clockwise"));
  return rules;
}

}  // namespace pathscope
