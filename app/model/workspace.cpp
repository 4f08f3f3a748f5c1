#include "app/model/workspace.h"

#include <algorithm>

#include "app/model/files.h"

namespace pathscope {
namespace {

constexpr double kRemarkSeconds = 6;
constexpr double kErrorSeconds = 20;

/// For a slow reader who has first to notice it.
double seconds_to_read(const std::string& text) {
  constexpr double kLettersASecond = 15;
  return 1 + static_cast<double>(text.size()) / kLettersASecond;
}

/// Any other may open, save or close something, and so must know what has been saved.
bool can_go_beside_a_save(const Command& command) {
  using namespace command;
  return command.index() < kPaneCount || std::holds_alternative<Focus>(command) ||
         std::holds_alternative<Move>(command) || std::holds_alternative<Tell>(command) ||
         std::holds_alternative<Race>(command);
}

}  // namespace

PaneModel& Workspace::use(Pane which) {
  if (std::ranges::count(side_by_side_, which) == 0) std::ranges::replace(side_by_side_, Pane(active_), which);
  active_ = which;
  return model_of(which);
}

void Workspace::replace_pane(command::ReplacePane order) {
  for (Pane& side : side_by_side_)
    side = side == order.shown ? order.wanted : side == order.wanted ? order.shown : side;
  use(order.wanted);
}

void Workspace::apply(const Command& command) {
  // If the window is to close once the save is done, an edit now would be lost.
  while ((waiting_ || !can_go_beside_a_save(command)) && go_on_saving()) continue;
  static_cast<void>(carry_out(intent_of(command), [&] { return handle(command); }));
}

Workspace::Intent Workspace::intent_of(const Command& command) const {
  using namespace command;
  constexpr std::size_t kKinds = std::variant_size_v<Command>;
  Intent intent{Effect::Replaces, command.index() + 1};
  std::visit(Overloaded{
                 [&](Undo) { intent.effect = Effect::Makes; },
                 [&](Redo) { intent.effect = Effect::Makes; },
                 [&](UndoLesson) { intent.effect = Effect::Makes; },
                 [&](const Show&) { intent.effect = Effect::Remakes; },
                 [&](const EditLesson& edit) {
                   intent.effect = edit.lesson.stops.size() < lesson().stops.size() ? Effect::Remakes : Effect::Makes;
                 },
                 [&]<class... Own>(const std::variant<Own...>& panes_own) {
                   intent.pane = static_cast<Pane>(command.index());
                   intent.effect = pane(*intent.pane).replaces(panes_own) ? Effect::Remakes : Effect::Makes;
                   intent.kind += kKinds * (panes_own.index() + 1);
                 },
                 [](const auto& /*any_other*/) {},
             },
             command);
  return intent;
}

Reply Workspace::handle(const Command& command) {
  using namespace command;
  Reply reply;
  std::visit(Overloaded{
                 [&](Focus focus) { use(focus.pane); },
                 [&](ReplacePane order) { replace_pane(order); },
                 [&](const Move& move) {
                   use(move.pane).move(move.transport);
                   needs_hint_ = false;
                 },
                 [&](Undo order) { undo(order.pane, false); },
                 [&](Redo order) { undo(order.pane, true); },
                 [&](const Race& race) { reply = model_of(race.pane).race(race.command); },
                 [&](const OpenFile& file) { reply = open_path(file.path, file.pane); },
                 [&](const OpenFiles& files) { reply = open_in_turn(main_files(files.paths)); },
                 [&](OpenExample chosen) { reply = open_example(*chosen.example); },
                 [&](const Paste& pasted) { reply = paste(pasted.text); },
                 [&](ClosePreview closing) { reply = close_preview(closing.then_open); },
                 [&](const SaveFile& file) { reply = save_file(file); },
                 [&](Quit) { reply = quit(); },
                 [&](Answer given) { reply = answer(given.choice); },
                 [&](const StartJob& start) {
                   job_ = start.job;
                   job_fraction_ = 0;
                   notice_.reset();
                 },
                 [&](CancelJob) { job_.reset(); },
                 [&](const Tell& told) {
                   notice_.reset();
                   reply = told.reply;
                 },
                 [&](const SetPreferences& set) { set_preferences(set.preferences); },
                 [&](ChooseQueueNames chosen) {
                   scenes_queue_names_.reset();
                   Preferences changed = preferences_;
                   changed.queue_names = chosen.names;
                   set_preferences(changed);
                 },
                 [&](const ChooseLanguage& chosen) {
                   asked_language_ = nullptr;
                   Preferences changed = preferences_;
                   changed.language = chosen.tag;
                   set_preferences(changed);
                 },
                 [&](const Restore& order) { reply = restore(order.name); },
                 [&](const SaveScene& saving) { reply = save_scene(saving); },
                 [&](const Show& shown) {
                   reply = show(shown.state);
                   if (reply) reply = shown.remark;
                 },
                 [&](const EditLesson& edit) { edit_lesson(edit); },
                 [&](UndoLesson order) { undo_lesson(order.redo); },
                 [&](NewLesson) { new_lesson(); },
                 [&](GoToStop to) { reply = go_to_stop(to.stop); },
                 [&](Page paged) { reply = page(paged.forward); },
                 [&](Predict mode) {
                   quizzes_ = {};
                   if (mode.on) begin_quiz();
                 },
                 [&](Guess guessed) { reply = guess(guessed.node); },
                 [&](const auto& panes_own) { reply = edit_pane(panes_own); },
             },
             command);
  return reply;
}

Reply Workspace::edit_pane(const PaneCommand& command) {
  PaneModel& pane = *panes_[command.index()];
  if (!pane.only_browses(command)) return pane.edit(command);
  const PaneState before = pane.state();
  const bool was_saved = !unsaved().has(pane.pane());
  const bool replacing = pane.replaces(command);
  Reply reply = pane.edit(command);
  if (was_saved || (replacing && !is_same_work(before, pane.state()))) mark_saved(Parts::of(pane.pane()));
  return reply;
}

void Workspace::tell(const Reply& reply, std::size_t cause) {
  if (reply && reply->empty()) return;
  const std::string& text = reply ? *reply : reply.error();
  const double seconds = std::max(reply ? kRemarkSeconds : kErrorSeconds, 2 * seconds_to_read(text));
  notice_ = Notice{.text = text, .is_error = !reply, .seconds_left = seconds, .cause = cause};
}

void Workspace::outdate_notice(std::size_t kind, bool edited) {
  if (!notice_ || (!notice_->is_error && !edited)) return;
  // An error goes at once when what failed has now worked, and otherwise once it can have been read. A remark goes with
  // the picture that it was about, unless this is more of the drag that led to it.
  const bool same_kind = kind != 0 && kind == notice_->cause;
  const double unread = seconds_to_read(notice_->text) - notice_->seconds_shown;
  if (notice_->is_error == same_kind || unread <= 0) return notice_.reset();
  notice_->seconds_left = std::min(notice_->seconds_left, unread);
}

void Workspace::pass_time(double seconds) {
  for (const auto& pane : panes_) pane->pass_time(seconds);
  if (glide_) model_of(active_).go_to(glide_->after(seconds));
  if (glide_ && glide_->over()) glide_.reset();
  if (notice_) notice_->seconds_left -= seconds;
  if (notice_) notice_->seconds_shown += seconds;
  if (notice_ && notice_->seconds_left <= 0) notice_.reset();
  autosave(seconds);
}

std::optional<double> Workspace::seconds_to_next() const {
  if (glide_) return 0;
  std::optional<double> soonest = notice_ ? std::optional(notice_->seconds_left) : std::nullopt;
  const auto consider = [&](std::optional<double> due) {
    if (due && (!soonest || *due < *soonest)) soonest = due;
  };
  if (autosave_) consider(autosave_->seconds_to_next());
  for (const auto& pane : panes_) consider(pane->transport().seconds_to_next());
  return soonest;
}

bool Workspace::work() {
  if (job_) {
    const Job::Progress progress = job_->work();
    job_fraction_ = progress.fraction;
    if (progress.result) {
      job_.reset();
      if (progress.then) progress.then(*this);
      tell(*progress.result);
    }
  }
  bool busy = go_on_saving() || job_.has_value();
  for (const auto& pane : panes_) busy |= pane->work();
  return busy;
}

}  // namespace pathscope
