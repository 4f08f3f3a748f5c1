#include "app/model/workspace.h"

#include "app/model/files.h"

namespace pathscope {
namespace {

constexpr double kRemarkSeconds = 6;
constexpr double kErrorSeconds = 20;

}  // namespace

const PaneModel& Workspace::pane(Pane which) const {
  if (which == Pane::Grid) return grid_;
  return well_;
}

PaneModel& Workspace::use(Pane which) { return model_of(active_ = which); }

PaneModel& Workspace::model_of(Pane which) {
  if (which == Pane::Grid) return grid_;
  return well_;
}

void Workspace::apply(const Command& command) {
  using namespace command;
  if (const std::optional<Glide> glide = std::exchange(glide_, std::nullopt)) move_to(glide->end());
  std::visit(Overloaded{
                 [&](const GridCommand& edit) { edit_grid(edit); },
                 [&](const WellCommand& edit) { edit_well(edit); },
                 [&](Focus focus) { use(focus.pane); },
                 [&](const Move& move) {
                   use(move.pane).move(move.transport);
                   needs_hint_ = false;
                   on_stop_ = on_stop_ && move.transport.kind == Transport::Kind::Speed;
                 },
                 [&](Undo undo) { use(undo.pane).undo(); },
                 [&](Redo redo) { use(redo.pane).redo(); },
                 [&](const OpenFile& file) { tell(open_file(file.path)); },
                 [&](const OpenFiles& files) { tell(open_in_turn(main_files(files.paths))); },
                 [&](OpenExample chosen) { tell(open_example(*chosen.example)); },
                 [&](const Paste& pasted) { tell(paste(pasted.text)); },
                 [&](const EditPreview& edit) { tell(edit_preview(edit.edit)); },
                 [&](ClosePreview closing) { tell(close_preview(closing.open_the_map)); },
                 [&](PreviewAgain) { preview_ = last_map_; },
                 [&](const SaveMap& file) { tell(save_map(file.path)); },
                 [&](const SaveWell& file) { tell(save_well(file.path)); },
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
             },
             command);
}

// Looking through what a file or a game holds changes the document, but makes nothing that needs saving.
void Workspace::edit_grid(const GridCommand& command) {
  const bool browsing = std::holds_alternative<grid_command::ChooseRow>(command) ||
                        std::holds_alternative<grid_command::PlaceEndpoint>(command);
  const bool stays_saved = browsing && !unsaved().map;
  tell(grid_.apply(command));
  if (stays_saved) mark_saved({.map = true});
}

void Workspace::edit_well(const WellCommand& command) {
  const bool browsing = std::holds_alternative<well_command::TurnPage>(command) ||
                        std::holds_alternative<well_command::OpenSearch>(command) ||
                        std::holds_alternative<well_command::Rewind>(command);
  const bool stays_saved = browsing && !unsaved().well;
  tell(well_.apply(command));
  if (stays_saved) mark_saved({.well = true});
}

void Workspace::tell(const Reply& reply) {
  if (!reply) {
    notice_ = Notice{reply.error(), true, kErrorSeconds};
  } else if (!reply->empty()) {
    notice_ = Notice{*reply, false, kRemarkSeconds};
  }
}

void Workspace::pass_time(double seconds) {
  grid_.pass_time(seconds);
  well_.pass_time(seconds);
  if (glide_) move_to(glide_->after(seconds));
  if (glide_ && glide_->over()) glide_.reset();
  if (notice_) notice_->seconds_left -= seconds;
  if (notice_ && notice_->seconds_left <= 0) notice_.reset();
  autosave(seconds);
}

std::optional<double> Workspace::seconds_to_next() const {
  if (glide_) return 0;
  std::optional<double> soonest = notice_ ? std::optional(notice_->seconds_left) : std::nullopt;
  const std::optional<double> saving = autosave_ ? autosave_->seconds_to_next() : std::nullopt;
  for (const std::optional<double> due : {grid_.seconds_to_next(), well_.seconds_to_next(), saving}) {
    if (due && (!soonest || *due < *soonest)) soonest = due;
  }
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
  const bool grid_busy = grid_.work();
  const bool well_busy = well_.work();
  return grid_busy || well_busy || job_;
}

}  // namespace pathscope
