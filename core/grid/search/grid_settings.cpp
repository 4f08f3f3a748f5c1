#include "core/grid/search/grid_settings.h"

#include <algorithm>
#include <tuple>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

static_assert(Estimate::kUnitWeight == SearchSettings::kUnitWeight);

template <class Value, auto kMember>
constexpr auto choice = choice_setting<GridSettings, Value, kMember>;

constexpr auto kCornerLabels = names(tr_noop("never"), tr_noop("past one wall"), tr_noop("always"));
constexpr auto kHeuristicLabels =
    names(tr_noop("octile"), tr_noop("Manhattan"), tr_noop("Euclidean"), tr_noop("Chebyshev"), tr_noop("zero"));
constexpr auto kRotationLabels = names(tr_noop("clockwise"), tr_noop("counter-clockwise"));

Setting engine_setting(std::string_view name) {
  const SettingOf<SearchSettings>& engine = *std::ranges::find(search_settings(), name, &SettingLabel::name);
  return {engine, [&engine](const GridSettings& settings) { return engine.get(settings.search()); },
          [&engine](GridSettings& settings, std::string_view text) {
            SearchSettings search = settings.search();
            return engine.set(search, text).map([&] { settings.set_search(search); });
          }};
}

Result<void> set_sense(GridSettings& settings, std::string_view text) {
  constexpr int kFurthest = 1'000'000;
  const Result<std::int64_t> range = parse_integer(text, 1, kFurthest);
  if (!range && lower_case(trim(text)) != "all")
    return refuse("{text} is neither all nor a whole number from 1 to {most}",
                  {{"text", excerpt(text)}, {"most", kFurthest}});
  settings.sense = range ? std::optional(static_cast<int>(*range)) : std::nullopt;
  return {};
}

}  // namespace

void GridSettings::set_search(const SearchSettings& search) {
  std::tie(weight, ties, goal_test, seen, marking, budget, table) =
      std::tie(search.weight, search.ties, search.goal_test, search.seen, search.marking, search.budget, search.table);
  deepening = search.deepening;
}

std::span<const Setting> grid_settings() {
  static const std::array all{
      choice<Moves, &GridSettings::moves>("moves", tr_noop("Moves"), tr_noop("Straight moves only, or diagonals too"),
                                          {}),
      choice<Corners, &GridSettings::corners>("corners", tr_noop("Cut corners"),
                                              tr_noop("How many walls a diagonal move may pass on its two sides"),
                                              kCornerLabels),
      choice<Heuristic, &GridSettings::heuristic>(
          "heuristic", tr_noop("Heuristic"),
          tr_noop("How h estimates the cost left; by default octile for 8 moves and Manhattan for 4"),
          kHeuristicLabels),
      engine_setting("weight"),
      engine_setting("ties"),
      engine_setting("goal-test"),
      engine_setting("seen"),
      Setting{{"order",
               tr_noop("Neighbour order"),
               tr_noop("cw, ccw, rotating (clockwise from Y), or directions such as N,E,S,W"),
               {}},
              [](const GridSettings& settings) { return to_text(settings.order); },
              [](GridSettings& settings, std::string_view text) {
                return parse_order(text).map([&](NeighbourOrder order) { settings.order = order; });
              }},
      engine_setting("marking"),
      engine_setting("budget"),
      engine_setting("table"),
      engine_setting("deepening"),
      choice<Rotation, &GridSettings::turn>("turn", tr_noop("Scan"),
                                            tr_noop("A walker scans clockwise or counter-clockwise"), kRotationLabels),
      choice<bool, &GridSettings::sight>(
          "sight", tr_noop("Sight"), tr_noop("A walker goes straight to G once nothing is in the way"), kSwitchLabels),
      choice<bool, &GridSettings::memory>(
          "memory", tr_noop("Memory"), tr_noop("A walker skips cells that it has been on, and backs out of dead ends"),
          kSwitchLabels),
      choice<bool, &GridSettings::rotation>("rotation", tr_noop("Rotation"),
                                            tr_noop("A walker starts each scan at Y instead of at 0"), kSwitchLabels),
      Setting{{"sense",
               tr_noop("Sensing range"),
               tr_noop("How many cells a drive's agent sees each way, or all for no fog"),
               {}},
              [](const GridSettings& settings) { return settings.sense ? std::to_string(*settings.sense) : "all"; },
              set_sense},
  };
  return all;
}

GridSettings with_preset(const GridSettings& settings, Preset preset) {
  GridSettings set{.algorithm = settings.algorithm,
                   .moves = settings.moves,
                   .heuristic = settings.heuristic,
                   .weight = settings.weight,
                   .budget = settings.budget,
                   .coordinates = settings.coordinates,
                   .sense = settings.sense,
                   .changes = settings.changes};
  set.set_search(with_preset(set.search(), set.algorithm, preset));
  if (preset == Preset::Article) set.corners = Corners::Always;
  // The order of Pacman's moves.
  if (preset == Preset::Berkeley) set.order = parse_order("N,S,E,W").value();
  return set;
}

std::optional<Preset> preset_of(const GridSettings& settings) { return preset_followed_by(settings); }

}  // namespace pathscope
