#include "app/model/workspace.h"

#include "app/model/files.h"

namespace pathscope {
namespace {

constexpr double kRemarkSeconds = 6;
constexpr double kErrorSeconds = 20;

}  // namespace

PaneModel& Workspace::use(Pane which) {
  if (std::ranges::count(side_by_side_, which) == 0) std::ranges::replace(side_by_side_, Pane(active_), which);
  active_ = which;
  return model_of(which);
}

void Workspace::apply(const Command& command) {
  using namespace command;
  if (const std::optional<Glide> glide = std::exchange(glide_, std::nullopt)) model_of(active_).go_to(glide->end());
  std::visit(Overloaded{
                 [&](Focus focus) { use(focus.pane); },
                 [&](const Move& move) {
                   use(move.pane).move(move.transport);
                   needs_hint_ = false;
                   on_stop_ = on_stop_ && move.transport.kind == Transport::Kind::Speed;
                 },
                 [&](Undo undo) { use(undo.pane).undo(); },
                 [&](Redo redo) { use(redo.pane).redo(); },
                 [&](const Race& race) { tell(model_of(race.pane).race(race.command)); },
                 [&](const OpenFile& file) { tell(open_file(file.path)); },
                 [&](const OpenFiles& files) { tell(open_in_turn(main_files(files.paths))); },
                 [&](OpenExample chosen) { tell(open_example(*chosen.example)); },
                 [&](const Paste& pasted) { tell(paste(pasted.text)); },
                 [&](ClosePreview closing) { tell(close_preview(closing.then_open)); },
                 [&](const SaveFile& file) { tell(save_file(file)); },
                 [&](Quit) { tell(quit()); },
                 [&](Answer given) { tell(answer(given.choice)); },
                 [&](const StartJob& start) {
                   job_ = start.job;
                   job_fraction_ = 0;
                 },
                 [&](CancelJob) { job_.reset(); },
                 [&](const Tell& told) {
                   notice_.reset();
                   tell(told.reply);
                 },
                 [&](const SetPreferences& set) { set_preferences(set.preferences); },
                 [&](const SaveScene& saving) { tell(save_scene(saving)); },
                 [&](const Show& shown) { tell(show(shown.state)); },
                 [&](const EditLesson& edit) {
                   lesson_ = edit.lesson;
                   ++lesson_edits_;
                   on_stop_ = true;
                   stop_ = edit.stop < lesson_.stops.size() ? edit.stop : std::nullopt;
                 },
                 [&](GoToStop to) { tell(go_to_stop(to.stop)); },
                 [&](Page paged) { page(paged.forward); },
                 [&](Predict mode) { predict(mode.on); },
                 [&](Guess guessed) { tell(guess(guessed.node)); },
                 [&](const auto& panes_own) { edit_pane(panes_own); },
             },
             command);
}

void Workspace::edit_pane(const PaneCommand& command) {
  PaneModel& pane = *panes_[command.index()];
  const bool stays_saved = pane.only_browses(command) && !unsaved().has(pane.pane());
  tell(pane.edit(command));
  if (stays_saved) mark_saved(Parts::of(pane.pane()));
}

void Workspace::tell(const Reply& reply) {
  if (!reply) {
    notice_ = Notice{reply.error(), true, kErrorSeconds};
  } else if (!reply->empty()) {
    notice_ = Notice{*reply, false, kRemarkSeconds};
  }
}

void Workspace::pass_time(double seconds) {
  for (const auto& pane : panes_) pane->pass_time(seconds);
  if (glide_) model_of(active_).go_to(glide_->after(seconds));
  if (glide_ && glide_->over()) glide_.reset();
  if (notice_) notice_->seconds_left -= seconds;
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
  bool busy = job_.has_value();
  for (const auto& pane : panes_) busy |= pane->work();
  return busy;
}

}  // namespace pathscope
