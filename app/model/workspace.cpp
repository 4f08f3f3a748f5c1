#include "app/model/workspace.h"

#include "app/model/files.h"
#include "app/model/scene/scene_file.h"
#include "core/formats/fumen_text.h"
#include "core/formats/text_map.h"

namespace pathscope {
namespace {

constexpr double kRemarkSeconds = 6;
constexpr double kErrorSeconds = 20;

}  // namespace

const PaneModel& Workspace::pane(Pane which) const {
  if (which == Pane::Grid) return grid_;
  return well_;
}

PaneModel& Workspace::use(Pane which) {
  active_ = which;
  if (which == Pane::Grid) return grid_;
  return well_;
}

void Workspace::apply(const Command& command) {
  using namespace command;
  if (const std::optional<Glide> glide = std::exchange(glide_, std::nullopt)) move_to(glide->end());
  std::visit(Overloaded{
                 [&](const GridCommand& edit) { tell(grid_.apply(edit)); },
                 [&](const WellCommand& edit) { tell(well_.apply(edit)); },
                 [&](Focus focus) { use(focus.pane); },
                 [&](const Move& move) {
                   use(move.pane).move(move.transport);
                   needs_hint_ = false;
                   on_stop_ = on_stop_ && move.transport.kind == Transport::Kind::Speed;
                 },
                 [&](Undo undo) { use(undo.pane).undo(); },
                 [&](Redo redo) { use(redo.pane).redo(); },
                 [&](const OpenFile& file) { tell(open_file(file.path)); },
                 [&](OpenExample chosen) { tell(open_example(*chosen.example)); },
                 [&](const Paste& pasted) { tell(paste(pasted.text)); },
                 [&](const WriteFile& file) { tell(save(file.path, file.bytes)); },
                 [&](const StartJob& start) {
                   job_ = start.job;
                   job_fraction_ = 0;
                 },
                 [&](CancelJob) { job_.reset(); },
                 [&](const Tell& told) {
                   notice_.reset();
                   tell(told.reply);
                 },
                 [&](const SetPreferences& set) { preferences_ = set.preferences; },
                 [&](const SaveScene& saving) { tell(save_scene(saving.path)); },
                 [&](const Show& shown) { tell(show(shown.state)); },
                 [&](const EditLesson& edit) {
                   lesson_ = edit.lesson;
                   lesson_unsaved_ = true;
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

Reply Workspace::open(Pane which, const Source& source) {
  const Pane was_active = active_;
  const bool is_scene = looks_like_scene(source.bytes);
  Reply reply = is_scene ? open_scene(source) : use(fumen::has_mark(source.bytes) ? Pane::Well : which).open(source);
  if (reply) {
    if (!is_scene) leave_stop();
    notice_.reset();
    return reply;
  }
  active_ = was_active;
  return fail("{}: {}", source.name, reply.error());
}

Reply Workspace::open_file(const std::filesystem::path& path) {
  const Result<Source> source = read_source(path);
  if (!source && fumen::has_mark(path.string())) return open(Pane::Well, {excerpt(path.string()), path.string()});
  if (!source) return fail("{}: {}", path.string(), source.error());
  Reply reply = open(lower_case(path.extension().string()) == ".well" ? Pane::Well : Pane::Grid, *source);
  if (reply && source->path) preferences_.note_recent(path);
  return reply;
}

Reply Workspace::open_example(const Example& example) {
  if (example.algorithm.empty()) return open(Pane::Well, {std::string(example.file), std::string(example.text())});
  active_ = Pane::Grid;
  leave_stop();
  return grid_.load({std::make_shared<const GridProblem>(read_text_map(example.text()).and_then(make_problem).value()),
                     example.settings()});
}

Reply Workspace::paste(const std::string& text) {
  if (trim(text).empty()) return fail("There is no text on the clipboard.");
  const Source source{"The clipboard", text};
  Reply first = open(active_, source);
  if (first) return first;
  Reply second = open(other_than(active_), source);
  return second ? second : first;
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
}

std::optional<double> Workspace::seconds_to_next() const {
  if (glide_) return 0;
  std::optional<double> soonest = notice_ ? std::optional(notice_->seconds_left) : std::nullopt;
  for (const std::optional<double> due : {grid_.seconds_to_next(), well_.seconds_to_next()}) {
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
