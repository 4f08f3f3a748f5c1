// The well pane's games that someone else plays: a person, or a bot. What they do is added to the document's script as
// it happens, and the timeline shows that as it would any saved game.
#include <cmath>

#include "app/model/well/well_model.h"
#include "core/base/catalogue.h"

namespace pathscope {
namespace {

/// A frame this late means that the window was hidden or the machine asleep, and the game pauses.
constexpr double kLongestFrame = 3;
constexpr double kSecondsOfStrayKeys = 1;

WellDocument with_new_game(WellDocument document, Autoplay game) {
  document.look_ahead.reset();
  document.rivals.clear();
  document.autoplay = std::move(game);
  return document;
}

}  // namespace

Reply WellModel::play_by_hand(const well_command::PlayByHand& order) {
  using enum well_command::PlayByHand::Kind;
  Autoplay game{.start = order.from_this_well ? stack_on_show() : Stack(),
                .pilot = Pilot::Hand,
                .with_rival = order.kind == AgainstTheAi};
  if (const std::optional<Autoplay>& last = document().autoplay;
      last && document().played_by(Pilot::Hand) && (order.from_this_well || last->drill)) {
    game.start = last->start;
    game.drill = order.kind == Drill ? last->drill : std::nullopt;
  }
  if (order.kind == Drill && !game.drill) {
    const WellDocument& shown = pictured();
    WellProblem problem = shown.problem();
    // The spin that the plan on show makes is part of what is drilled.
    if (!problem.spin && plan() != nullptr && !analysis_.fails && !stack_has_moved() &&
        analysis_.facts.spin != Spin::None)
      problem.spin = analysis_.facts.spin;
    if (!is_solvable(problem)) return refuse("No keys reach this target, so there is nothing to try.");
    game.start = shown.stack();
    game.drill = Opening{shown.piece, problem.from, problem.target, {}, problem.spin};
  }
  stop_bot();
  // Someone who plays again expects other pieces.
  const std::optional<Autoplay>& before = document().autoplay;
  const bool again = !game.drill && before && before->pilot == Pilot::Hand && before->is_recorded() && !before->drill;
  WellDocument next = with_new_game(document(), std::move(game));
  next.game.seed += again ? 1U : 0U;
  if (const Reply changed = change(next, Edit::Single); !changed) return changed;
  autoplay_.apply({Transport::Kind::Home});
  return resume(order.handling);
}

WellDocument WellModel::cut_at_step() const {
  WellDocument next = document();
  if (!next.autoplay) return next;
  next.autoplay->script.acts.resize(autoplay_.game().acts_used());
  next.autoplay->script.moves.resize(autoplay_.game().moves_used());
  return next;
}

Reply WellModel::resume(const Handling& handling) {
  if (!document().played_by(Pilot::Hand)) return {};
  if (autoplay_.game().over())
    return refuse("This game is over. Step back to play on from earlier, or start a new one.");
  autoplay_.apply({Transport::Kind::Stop});
  const Match shown = autoplay_.game();  // NOLINT(cppcoreguidelines-slicing): the clock takes the place of the script.
  if (const Reply cut = change(cut_at_step(), Edit::Single); !cut) return cut;
  clock_.emplace(shown, handling);
  frame_time_ = 0;
  seconds_since_over_ = 0;
  autoplay_.apply({Transport::Kind::End});
  return {};
}

void WellModel::record_acts() {
  const std::string acts = clock_ ? clock_->take_acts() : "";
  WellDocument next = acts.empty() ? WellDocument() : document();
  if (!next.autoplay) return;
  next.autoplay->script.acts += acts;
  if (next.autoplay->script.acts.size() > kMostActs) return clock_.reset();
  history_.amend(std::move(next));
  follow_document();
  autoplay_.apply({Transport::Kind::End});
  while (autoplay_.work()) continue;
  follow_subject();
}

// Keys come after the frame's time has passed, though they were pressed during it. So the clock is kept a frame behind,
// and each key takes it as far as its own time.
void WellModel::run_clock(double seconds) {
  if (!clock_) return;
  clock_->run_until(frame_time_);
  frame_time_ += std::llround(seconds * 1e6);
  seconds_since_over_ += clock_->match().over() ? seconds : 0;
  record_acts();
  if (seconds > kLongestFrame || seconds_since_over_ > kSecondsOfStrayKeys) clock_.reset();
}

Reply WellModel::attack_by_hand() {
  const ScriptedGame& shown = autoplay_.game();
  if (shown.rival() || shown.setup().opening) return refuse("There are no attacks to order in a match or a drill.");
  WellDocument next = cut_at_step();
  if (shown.over() || !next.autoplay) return refuse("No piece is falling. Step back to attack one in mid-flight.");
  next.autoplay->script.acts += static_cast<char>(Act::Attack);
  Reply reply = change(next, Edit::Single);
  autoplay_.apply({Transport::Kind::End});
  return reply;
}

Reply WellModel::start_bot(const well_command::StartBot& order) {
  stop_bot();
  const Autoplay game{.start = order.from_this_well ? stack_on_show() : Stack(), .pilot = Pilot::Bot};
  if (const Reply changed = change(with_new_game(document(), game), Edit::Single); !changed) return changed;
  bot_ = std::make_unique<Bot>(order.order);
  autoplay_.expect_more(true);
  autoplay_.apply({Transport::Kind::Home});
  autoplay_.play();
  return {};
}

void WellModel::stop_bot() {
  asking_ = {};
  bot_failure_.clear();
  autoplay_.expect_more(false);
  if (bot_) leaving_bots_.push_back(std::move(bot_));
}

bool WellModel::work_on_bot() {
  std::erase_if(leaving_bots_, [](const std::unique_ptr<Bot>& bot) { return !bot->leaving(); });
  const ScriptedGame& scout = autoplay_.timeline().scout();
  const std::optional<Autoplay>& game = document().autoplay;
  if (bot_ && (!game || game->pilot != Pilot::Bot || autoplay_.game().over())) stop_bot();
  if (!bot_) return !leaving_bots_.empty();

  if (!asking_.running()) {
    // It is kept one piece ahead of what is on show, so that an attack by hand throws little away.
    if (!scout.awaits_suggestion() || !scout.finished() || scout.tally().spawned > autoplay_.game().tally().spawned) {
      if (!autoplay_.playing()) bot_->rest();
      return !leaving_bots_.empty();
    }
    asked_at_ = scout.steps();
    asked_about_ = tbp::position_of(scout);
    asking_ = bot_->suggestion(scout);
  }
  if (asking_.work()) return true;

  const Bot::Suggestion moves = asking_.finish();
  WellDocument next = document();
  if (!moves || !next.autoplay) {
    stop_bot();
    bot_failure_ = moves ? "" : paragraph({tr("The bot has failed."), moves.error()});
  } else if (scout.steps() == asked_at_ && scout.awaits_suggestion() && tbp::position_of(scout) == asked_about_) {
    next.autoplay->bot = bot_->name();
    std::ranges::copy(*moves, std::back_inserter(next.autoplay->script.moves));
    history_.amend(std::move(next));
    follow_document();
  }
  return true;
}

}  // namespace pathscope
