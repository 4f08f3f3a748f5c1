#include "app/model/workspace.h"

#include "core/formats/text_file.h"
#include "core/formats/text_map.h"

namespace pathscope {
namespace {

constexpr double kRemarkSeconds = 6;
constexpr double kErrorSeconds = 20;

Reply write(const command::WriteFile& file) {
  const Result<void> written = write_file(file.path, file.bytes);
  if (!written) return fail("{}: {}", file.path.string(), written.error());
  return fmt::format("Saved {}", file.path.string());
}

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
  std::visit(Overloaded{
                 [&](const GridCommand& edit) { tell(grid_.apply(edit)); },
                 [&](const WellCommand& edit) { tell(well_.apply(edit)); },
                 [&](Focus focus) { use(focus.pane); },
                 [&](const Move& move) {
                   use(move.pane).move(move.transport);
                   needs_hint_ = false;
                 },
                 [&](Undo undo) { use(undo.pane).undo(); },
                 [&](Redo redo) { use(redo.pane).redo(); },
                 [&](const OpenFile& file) { tell(open_file(file.path)); },
                 [&](OpenExample chosen) { tell(open_example(*chosen.example)); },
                 [&](const Paste& pasted) { tell(paste(pasted.text)); },
                 [&](const WriteFile& file) { tell(write(file)); },
                 [&](const StartJob& start) {
                   job_ = start.job;
                   job_fraction_ = 0;
                 },
                 [&](CancelJob) { job_.reset(); },
                 [&](const Tell& told) {
                   notice_.reset();
                   tell(told.reply);
                 },
             },
             command);
}

Reply Workspace::open(Pane which, const Source& source) {
  const Pane was_active = active_;
  Reply reply = use(which).open(source);
  if (reply) {
    notice_.reset();
    return reply;
  }
  active_ = was_active;
  return fail("{}: {}", source.name, reply.error());
}

Reply Workspace::open_file(const std::filesystem::path& path) {
  Result<std::string> bytes = read_file(path);
  if (!bytes) return fail("{}: {}", path.string(), bytes.error());
  const Pane which = lower_case(path.extension().string()) == ".well" ? Pane::Well : Pane::Grid;
  return open(which, {path.filename().string(), std::move(*bytes), path});
}

Reply Workspace::open_example(const Example& example) {
  if (example.algorithm.empty()) return open(Pane::Well, {std::string(example.file), std::string(example.text())});
  active_ = Pane::Grid;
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
  if (notice_) notice_->seconds_left -= seconds;
  if (notice_ && notice_->seconds_left <= 0) notice_.reset();
}

std::optional<double> Workspace::seconds_to_next() const {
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
      tell(*progress.result);
      job_.reset();
    }
  }
  const bool grid_busy = grid_.work();
  const bool well_busy = well_.work();
  return grid_busy || well_busy || job_;
}

}  // namespace pathscope
