#include "app/model/well/well_model.h"
#include "core/tetris/search/game_narration.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

std::string figures(const Plan& plan) {
  return fmt::format("{} and {}", counted(std::ssize(plan.inputs), "input"),
                     counted(std::ssize(plan.waypoints), "waypoint"));
}

std::string plan_sentence(const WellDocument& document, const WellAnalysis& analysis, const Plan& plan,
                          const Moment& search) {
  if (analysis.fails) {
    const Tick& last = analysis.ticks.back();
    return fmt::format("Your plan fails at tick {}, in state '{}': {}.", analysis.ticks.size(), name_of(last.state),
                       failure_of(last, plan.waypoints));
  }
  const std::string expansions = counted(search.position.step, "expansion");
  if (!document.own && document.search == WellSearch{WellAlgorithm::AStar, Prefer::Inputs}) {
    // This search cannot count waypoints, so the planner may choose another of the shortest routes.
    const Plan shown = WellDomain(document.problem(), WellCost::Inputs).plan_along(search.path);
    if (shown.inputs != plan.inputs) {
      return fmt::format("Found in {}: {}. The piece takes another route with {}, the fewest in {}.", expansions,
                         figures(shown), counted(std::ssize(plan.waypoints), "waypoint"),
                         counted(std::ssize(plan.inputs), "input"));
    }
  }
  const std::string found = document.own ? fmt::format("Your plan lands with {}", figures(plan))
                                         : fmt::format("Found in {}: {}", expansions, figures(plan));
  if ((document.own || document.search != WellSearch{.prefer = document.search.prefer}) && analysis.best)
    return fmt::format("{}; the best plan has {}.", found, figures(*analysis.best));
  const bool by_inputs = document.search.prefer == Prefer::Inputs;
  return fmt::format("{}. No route has fewer {}, or as few with fewer {}.", found, by_inputs ? "inputs" : "waypoints",
                     by_inputs ? "waypoints" : "inputs");
}

}  // namespace

std::string WellModel::sentence() const {
  const GamePlayback* playing = playback();
  if (playing == nullptr) {
    const bool blank = subject_.own && !lanes().racing() && search().finished();
    return blank ? "Your plan has no waypoint yet." : search().moment().sentence;
  }
  if (!playing->arrived() && !playing->playing())
    return fmt::format("Playing ahead: {} so far. Esc stops here.",
                       counted(playing->timeline().scout().tally().pieces, "piece"));
  if (document().autoplaying() || playing->game().steps() > 0) return describe(playing->game());
  return plan_sentence(subject_, analysis_, *plan(), search().moment());
}

std::string WellModel::title() const { return fmt::format("The {}'s way to its target", name_of(subject_.piece)); }

std::optional<std::string> WellModel::past_search() const {
  if (game() == nullptr || game()->steps() == 0) return std::nullopt;
  return fmt::format("tick {}", game()->tally().ticks);
}

bool WellModel::in_trouble() const {
  const Game* shown = game();
  if (shown == nullptr) return search().finished() && search().moment().run->outcome() != Outcome::Found;
  if (shown->steps() == 0 && analysis_.fails) return true;
  return shown->over() && (shown->ending() != Ending::Finished || shown->tally().misdrops > 0);
}

}  // namespace pathscope
