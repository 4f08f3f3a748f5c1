#pragma once

#include <span>

#include "core/timeline/search_settings.h"

namespace pathscope {

/// What an algorithm asks of a space, beyond moves, costs and an estimate.
enum class Needs : std::uint8_t { Nothing, ReversedMoves };

/// What the window, the command line and the tests need to offer an algorithm.
struct Algorithm {
  std::string_view name;
  /// These two are entries of the catalogue: pass them to `tr` to show them.
  std::string_view title;
  std::string_view summary;
  /// The names of the settings that it heeds, besides those that change the problem itself.
  std::string_view settings;
  /// Its own values for what the user leaves unset.
  struct Defaults {
    Seen seen = Seen::Ignore;
    bool switches = false;
    std::optional<Step> budget;
    bool own_heuristic = false;  ///< It uses an h, but not one that can be chosen.
  } defaults;

  bool heeds(std::string_view setting) const;
};

struct GeneralAlgorithm : Algorithm {
  Needs needs = Needs::Nothing;
};

/// Those that are written for any space. core/explain/general_run.h makes their runs.
enum class General : std::uint8_t {
  Bfs,
  Dfs,
  Dijkstra,
  Greedy,
  AStar,
  Iddfs,
  IdaStar,
  BidirectionalDijkstra,
  BidirectionalAStar
};
/// In the order of General.
std::span<const GeneralAlgorithm> general_algorithms();
const GeneralAlgorithm& algorithm_of(General algorithm);
/// Those for a space whose moves cannot be reversed.
std::vector<const Algorithm*> one_way_algorithms();
std::optional<General> general_named(std::string_view name);
/// The name under which an algorithm is listed, for one that textbooks know by another: "ucs" gives "dijkstra".
std::string_view listed_name(std::string_view name);

/// The settings as an algorithm runs with them: its defaults filled in, and what it does not heed put back to the
/// usual.
SearchSettings with_defaults(SearchSettings settings, const Algorithm& algorithm);
/// Those of them that it heeds.
std::vector<SettingInForce> settings_in_force(const SearchSettings& settings, const Algorithm& algorithm);

}  // namespace pathscope
