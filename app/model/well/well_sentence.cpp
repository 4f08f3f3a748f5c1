#include "app/model/well/well_model.h"
#include "core/base/catalogue.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/game_narration.h"
#include "core/tetris/search/key_narration.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

std::string failure_sentence(const WellDocument& document, const WellAnalysis& analysis, const Plan& plan) {
  // In the order of PlayerState.
  constexpr std::array kFailures{tr_noop("Your plan fails at tick {tick}, in state 'turn'. {reason}"),
                                 tr_noop("Your plan fails at tick {tick}, in state 'first leg'. {reason}"),
                                 tr_noop("Your plan fails at tick {tick}, in state 'second leg'. {reason}"),
                                 tr_noop("Your plan fails at tick {tick}, in state 'next'. {reason}")};
  const Tick& last = analysis.ticks.back();
  if (document.spin && locks_on(document.target, document.piece, analysis.ticks))
    return wrong_spin(analysis.facts.spin, *document.spin);
  std::string sentence = tr(kFailures[static_cast<std::size_t>(last.state)],
                            {{"tick", analysis.ticks.size()}, {"reason", failure_of(last, plan.waypoints)}});
  if (document.game.gravity_every > 0 || document.game.attack_every > 0)
    sentence = paragraph({sentence, tr("Gravity and timed attacks are off until it lands.")});
  return sentence;
}

std::string success_sentence(const WellDocument& document, const WellAnalysis& analysis, const Plan& plan,
                             const Moment& search) {
  const Step steps = search.position.step;
  const std::string figures = figures_of(plan);
  if (!document.own && document.search == WellSearch{.prefer = Prefer::Keys}) {
    return paragraph({tr_n("Found in {count} step ({figures}).", "Found in {count} steps ({figures}).", steps,
                           {{"figures", count_text(analysis.facts.keys)}}),
                      count_of(analysis.facts.keys).downs == 0
                          ? tr("No route has fewer keys, short of timing single rows.")
                          : tr("No route has fewer downs, or as few with fewer keys.")});
  }
  if (!document.own && document.search == WellSearch{WellAlgorithm::AStar, Prefer::Inputs}) {
    // This search cannot count waypoints, so the planner may choose another of the shortest routes.
    const Plan shown = WellDomain(document.problem(), WellCost::Inputs).plan_along(search.path);
    if (shown.inputs != plan.inputs) {
      return tr_n(
          "Found in {count} step ({found}). The piece takes another route, as short, with the fewest waypoints "
          "({played}).",
          "Found in {count} steps ({found}). The piece takes another route, as short, with the fewest waypoints "
          "({played}).",
          steps, {{"found", figures_of(shown)}, {"played", figures}});
    }
  }
  const std::string found = document.own ? tr("Your plan lands ({figures}).", {{"figures", figures}})
                                         : tr_n("Found in {count} step ({figures}).",
                                                "Found in {count} steps ({figures}).", steps, {{"figures", figures}});
  if ((document.own || document.search != WellSearch{.prefer = document.search.prefer}) && analysis.best)
    return paragraph({found, tr("The best plan: {figures}.", {{"figures", figures_of(*analysis.best)}})});
  return paragraph({found, (document.search.prefer == Prefer::Inputs
                                ? tr("No route has fewer inputs, or as few with fewer waypoints.")
                                : tr("No route has fewer waypoints, or as few with fewer inputs."))});
}

}  // namespace

std::string WellModel::sentence() const {
  const GamePlayback* playing = playback();
  if (playing == nullptr) {
    const bool blank = subject_.own && !lanes().racing() && search().finished();
    const bool failed = !lanes().racing() && search().moment().run->outcome() == Outcome::Unreachable;
    if (failed && !blank && analysis_.why_not) return cause_of(subject_.problem(), *analysis_.why_not);
    return blank ? tr("Your plan has no waypoint yet.") : search().moment().sentence;
  }
  if (!bot_failure_.empty() && document().played_by(Pilot::Bot) && playing->at_end()) return bot_failure_;
  const Tally& ahead = playing->timeline().scout().tally();
  if (!playing->arrived() && !playing->playing())
    return tr_n("Playing ahead: {count} piece so far. Esc stops here.",
                "Playing ahead: {count} pieces so far. Esc stops here.", ahead.pieces);
  if (document().autoplaying() || playing->game().steps() > 0) return describe(playing->game());
  if (analysis_.check) return describe(subject_.problem(), *analysis_.check);
  if (analysis_.fails) return failure_sentence(subject_, analysis_, *plan());
  std::string sentence = success_sentence(subject_, analysis_, *plan(), search().moment());
  if (subject_.own && ahead.spoiled > 0)
    sentence = paragraph({sentence, tr("But gravity will spoil yours, and a search will take over.")});
  return sentence;
}

std::string WellModel::title() const {
  if (subject_.look_ahead) return tr("The AI looks ahead");
  if (document().played_by(Pilot::Hand)) return autoplay_.game().rival() ? tr("Against the AI") : tr("By hand");
  return tr("The {piece}'s way to its target", {{"piece", name_of(subject_.piece)}});
}

std::optional<std::string> WellModel::past_search() const {
  if (document().played_by(Pilot::Hand)) return tr("piece {number}", {{"number", game()->tally().spawned}});
  if (game() == nullptr || game()->steps() == 0) return std::nullopt;
  return tr("tick {tick}", {{"tick", game()->tally().ticks}});
}

bool WellModel::in_trouble() const {
  const Game* shown = game();
  if (shown == nullptr) return search().finished() && search().moment().run->outcome() != Outcome::Found;
  if (shown->steps() == 0 && analysis_.fails) return true;
  if (document().played_by(Pilot::Hand)) return shown->ending() == Ending::ToppedOut;
  if (document().played_by(Pilot::Bot) && !bot_failure_.empty() && autoplay_.at_end()) return true;
  if (shown->happening() == Happening::Spawned && !shown->objections().empty()) return true;
  return shown->over() && (shown->ending() != Ending::Finished || shown->tally().misdrops > 0);
}

}  // namespace pathscope
