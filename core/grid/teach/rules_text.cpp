#include "core/grid/teach/rules_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

std::string moves_rule(const GridSettings& settings, const GridProblem& problem) {
  constexpr auto kDiagonals =
      names(tr_noop("A diagonal costs √2 ≈ 1.414; it may not pass beside a wall."),
            tr_noop("A diagonal costs √2 ≈ 1.414; it may pass beside one wall, but not between two."),
            tr_noop("A diagonal costs √2 ≈ 1.414, even between two walls."));
  const std::string weights = problem.grid.has_weights() ? tr("Multiply by the number on the cell entered.") : "";
  if (settings.moves == Moves::Four) return paragraph({tr("A move up, down, left or right costs 1."), weights});
  return paragraph(
      {tr("A straight move costs 1."), tr(kDiagonals[static_cast<std::size_t>(settings.corners)]), weights});
}

std::string order_rule(const GridSettings& settings, bool reversed) {
  if (settings.order.from_y)
    return tr("Look at neighbours clockwise, from the cell scanned just before X when X was added (from north at S).");
  std::vector<std::string> directions;
  for (const Direction direction : settings.order.directions) {
    if (settings.movement().has(direction)) directions.emplace_back(tr(kDirectionNames[direction]));
  }
  if (reversed) std::ranges::reverse(directions);
  return tr("Look at neighbours in the order {directions}.", {{"directions", join(directions, ", ")}});
}

}  // namespace

std::vector<std::string> rules_in_words(const GridSettings& chosen, const GridProblem& problem) {
  const GridAlgorithm& algorithm = algorithm_of(chosen);
  const GridSettings settings = with_defaults(chosen);
  std::vector<std::string> rules{paragraph({tr("Run {algorithm} from S to G.", {{"algorithm", tr(algorithm.title)}}),
                                            explain(settings.coordinates)}),
                                 moves_rule(settings, problem)};
  if (algorithm.any_angle) {
    rules.push_back(
        tr("A neighbour takes X's parent for its own if the line between their centres touches no wall, "
           "not even a corner. That line costs its length."));
  }
  if (algorithm.heeds("heuristic") || algorithm.defaults.own_heuristic) {
    constexpr auto kFormulas = names("max(dx,dy) + 0.414 min(dx,dy)", "dx + dy", "√(dx² + dy²)", "max(dx,dy)", "0");
    const Estimate estimate = settings.estimate();
    const std::string_view formula = kFormulas[static_cast<std::size_t>(estimate.heuristic)];
    const std::string weighted =
        fmt::format("{} × ({})", static_cast<double>(estimate.weight) / Estimate::kUnitWeight, formula);
    rules.push_back(tr("h = {formula}, with dx and dy the distances to G.",
                       {{"formula", estimate.weight == Estimate::kUnitWeight ? formula : weighted}}));
  }
  if (algorithm.heeds("order"))
    rules.push_back(
        order_rule(settings, algorithm.heeds("marking") && settings.marking == DepthFirstMarking::Recursive));
  if (algorithm.heeds("turn"))
    rules.push_back(settings.turn == Rotation::Clockwise
                        ? tr("Neighbours are numbered 0 to 7 clockwise from north; scan them clockwise.")
                        : tr("Neighbours are numbered 0 to 7 clockwise from north; scan them counter-clockwise."));
  return rules;
}

}  // namespace pathscope
