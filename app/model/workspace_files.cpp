// The workspace's opening of files, and the questions that keep work from being lost.

#include <algorithm>

#include "app/model/background.h"
#include "app/model/files.h"
#include "app/model/grid/judging.h"
#include "app/model/scene/link.h"
#include "app/model/scene/scene_file.h"
#include "app/model/workspace.h"

namespace pathscope {
namespace {

std::string describe(const Leftover& left) {
  const Placeholder time("time", left.copy.name);
  if (!left.readable)
    return tr("Pathscope ended with work that was not saved. It kept a copy at {time}, but that is damaged.", {time});
  if (left.newer_is_damaged) {
    return tr(
        "Pathscope ended with work that was not saved. The newest copy is damaged, but there is an earlier one from "
        "{time}.",
        {time});
  }
  return tr("Pathscope ended with work that was not saved. It kept a copy at {time}.", {time});
}

tl::unexpected<std::string> refuse_link(const std::string& cause) {
  return refuse("The link: {cause}", {{"cause", cause}});
}

std::shared_ptr<const Source> shared_source(Source source) { return std::make_shared<const Source>(std::move(source)); }

}  // namespace

Work Workspace::work_now() const {
  Work work{.lesson_revision = lesson_.now().revision};
  for (const auto& pane : panes_) work.panes.push_back(pane->state());
  return work;
}

Parts Workspace::unsaved() const { return work_now().changed_since(saved_); }

void Workspace::mark_saved(Parts parts) { saved_.take(parts, work_now()); }

void Workspace::ask(Question question, Deferred then) {
  question.number = ++questions_asked_;
  question_ = std::move(question);
  waiting_ = std::move(then);
}

Reply Workspace::answer(Choice choice) {
  const std::optional<Question> asked = std::exchange(question_, std::nullopt);
  if (!asked) return {};
  if (asked->kind == Question::Kind::ChangedOnDisk) {
    const Deferred overwrite = std::exchange(overwrite_, nullptr);
    if (choice == Choice::Cancel) waiting_ = nullptr;
    return choice == Choice::Discard ? overwrite() : Reply();
  }
  if (asked->kind == Question::Kind::Unsaved && choice == Choice::Keep) return {};  // Until the scene is saved.
  const Deferred then = std::exchange(waiting_, nullptr);
  if (choice == Choice::Cancel) return {};
  if (asked->kind == Question::Kind::Unsaved || choice == Choice::Keep) return then();
  autosave_->store().discard_leftover();
  offer_leftover();
  return {};
}

Reply Workspace::quit() {
  // A window's title bar can be clicked behind a question, and leftovers are only ever discarded on purpose.
  question_.reset();
  const Deferred close = [this] {
    if (autosave_) autosave_->clear();
    closed_ = true;
    return Reply();
  };
  if (!unsaved().any()) return close();
  ask({Question::Kind::Unsaved, tr("Save before closing?"), tr("Your changes are not saved.")}, close);
  return {};
}

void Workspace::recover_with(std::unique_ptr<RecoveryStore> store) {
  autosave_.emplace(std::move(store));
  replaced_.use_store(autosave_->store());
  offer_leftover();
}

void Workspace::offer_leftover() {
  std::optional<Leftover> found = autosave_->store().find_leftover();
  if (!found) return;
  const std::string text = describe(*found);
  ask({Question::Kind::Recovery, tr("Recover your work?"), text}, [this, left = std::move(found->copy)]() -> Reply {
    const Reply shown = read_scene(left.bytes).and_then([&](const Scene& scene) { return show_scene(scene, {}); });
    if (!shown)
      return refuse("Cannot recover {file}: {cause}",
                    {{"file", left.path.value_or(left.name).string()}, {"cause", shown.error()}});
    // Whatever it differed from is not known now, so none of it is marked as saved.
    autosave_->adopt_leftover(work_now());
    return tr("Your work is back. It is not saved yet.");
  });
}

void Workspace::autosave(double seconds) {
  if (!autosave_ || closed_) return;
  const std::optional<Work> at_risk = unsaved().any() ? std::optional(work_now()) : std::nullopt;
  if (const Result<void> kept = autosave_->pass_time(seconds, at_risk, [this] { return scene(); }); !kept)
    tell(refuse("Autosave is not working, so save your work yourself. {cause}", {{"cause", kept.error()}}));
}

std::optional<Pane> Workspace::owner_of(const Source& source) const {
  const auto owner = std::ranges::find_if(panes_, [&](const auto& pane) { return pane->claims(source); });
  return owner != panes_.end() ? std::optional((*owner)->pane()) : std::nullopt;
}

Reply Workspace::open_saved_order(const Source& source) {
  const Result<SavedOrder> saved =
      read_saved_order(source.bytes, dynamic_cast<const GridSpace&>(*pane(Pane::Grid).lanes().spaces().front()));
  if (!saved) return fail("{}: {}", source.name, saved.error());
  leave_stop();
  return show(saved->race).map([&](const std::string& /*shown*/) { return saved->verdict; });
}

Reply Workspace::open(Pane fallback, const SharedSource& source) {
  const std::string& bytes = source->bytes;
  if (lesson().sheet && (!looks_like_scene(bytes) || looks_like_saved_order(bytes)))
    return refuse("Close the sheet before opening a map or a graph.");
  if (looks_like_saved_order(bytes)) return open_saved_order(*source);
  if (!looks_like_scene(bytes)) return open_in(owner_of(*source).value_or(fallback), source);
  if (bytes.size() <= kMostCellsInAFrame)
    return open_read(Parts::all(), *source, showing_of(read_scene(bytes), *source));
  begin_reading(Parts::all(), source, read_scene_in_background(source));
  return {};
}

void Workspace::begin_reading(Parts parts, const SharedSource& source, Task<Result<Deferred>> reading) {
  const auto task = std::make_shared<Task<Result<Deferred>>>(std::move(reading));
  const auto finish = [parts, source, task](Workspace& self) {
    const Result<Deferred> showing = task->finish();
    if (!showing || *showing)
      static_cast<void>(self.carry_out({}, [&] { return self.open_read(parts, *source, showing); }));
  };
  job_ = Job{tr("Reading {file}", {{"file", source->name}}),
             [task, finish]() -> Job::Progress {
               if (task->work()) return {task->progress()};
               return {1, Reply(), finish};
             },
             true};
  job_fraction_ = 0;
  notice_.reset();
}

Reply Workspace::open_in(Pane which, const SharedSource& source) {
  if (std::optional<Task<Result<Deferred>>> reading = model_of(which).read_slowly(source)) {
    begin_reading(Parts::of(which), source, std::move(*reading));
    return {};
  }
  const Result<Deferred> showing = model_of(which).read_or_preview(*source);
  if (!showing || *showing) return open_read(Parts::of(which), *source, showing);
  notice_.reset();
  return {};
}

Reply Workspace::open_read(Parts parts, const Source& source, const Result<Deferred>& showing) {
  const auto named = [name = source.name](const std::string& error) { return fmt::format("{}: {}", name, error); };
  if (!showing) return error_of(showing.map_error(named));
  for (const auto& pane : panes_) pane->close_preview();
  // A large file that was asked for earlier must not arrive later and replace this one.
  if (job_ && job_->opens) job_.reset();
  Reply reply = (*showing)().map_error(named);
  if (!reply) return reply;
  if (source.path) {
    known_files_.note(*source.path, source.bytes);
    note_recent(*source.path);
  }
  mark_saved(parts);
  notice_.reset();
  if (parts.lesson) return reply;
  // Saving must not write another problem over the scene's file. A lesson is different: it is made of several.
  if (lesson().stops.empty() && !lesson().sheet) scene_path_.reset();
  use(parts.first_pane());
  leave_stop();
  return reply;
}

Reply Workspace::close_preview(bool then_open) {
  for (const auto& pane : panes_) {
    const std::optional<ReadSource> read = pane->close_preview();
    if (read && then_open) return open_read(Parts::of(pane->pane()), read->source, read->show);
  }
  return {};
}

Result<Deferred> Workspace::showing_of(Result<Scene> scene, const Source& source) {
  if (!scene) return error_of(scene);
  return [this, read = std::move(*scene), path = source.path] { return show_scene(read, path); };
}

Task<Result<Deferred>> Workspace::read_scene_in_background(SharedSource source) {
  Task<Result<Scene>> reading = in_background([source] { return read_scene(source->bytes); });
  while (reading.work()) co_yield 0;
  co_return showing_of(reading.finish(), *source);
}

Reply Workspace::resume(const Scene& scene) {
  return carry_out({}, [&] {
    Reply shown = show_scene(scene, {});
    if (shown) mark_saved(Parts::all());
    return shown;
  });
}

Reply Workspace::open_file(const std::filesystem::path& path) {
  return carry_out({}, [&] { return open_path(path); });
}

Reply Workspace::open_path(const std::filesystem::path& path, std::optional<Pane> reader) {
  const Result<SharedSource> source = read_source(path).map(shared_source);
  if (!source && looks_like_link(path.string())) return refuse_link(source.error());
  if (source) return reader && !looks_like_scene((*source)->bytes) ? open_in(*reader, *source) : open(Pane{}, *source);
  // What is not a file may be a document in itself, as a fumen is.
  if (const std::optional<Pane> owner = owner_of({"", path.string(), path}))
    return open(*owner, shared_source({excerpt(path.string()), path.string()}));
  return fail("{}: {}", path.string(), source.error());
}

Reply Workspace::open_in_turn(std::span<const std::filesystem::path> paths) {
  Reply told;
  for (const std::filesystem::path& path : paths) {
    // The next may build on the last, as a scenario does on its map.
    while (job_ && job_->opens) work();
    const Reply reply = open_path(path);
    // A file that opens must not hide the error of one that did not.
    if (told && (!reply || !reply->empty())) told = reply;
  }
  return told;
}

Reply Workspace::open_example(const Example& example) {
  return open_read(Parts::of(example.pane), {std::string(example.file)}, model_of(example.pane).read_example(example));
}

Reply Workspace::paste(const std::string& text) {
  if (trim(text).empty()) return refuse("There is no text on the clipboard.");
  if (looks_like_link(text)) {
    const Result<SharedSource> linked = linked_source(text).map(shared_source);
    return linked ? open(active_, *linked) : refuse_link(linked.error());
  }
  if (const std::optional<std::filesystem::path> copied = file_named_by(text)) return open_path(*copied);
  const SharedSource source = shared_source({tr("The clipboard"), text});
  const Pane tried = active_;
  Reply first = open(tried, source);
  for (std::size_t i = 0; i < panes_.size() && !first; ++i) {
    if (i == index_of(tried) || panes_[i]->reads_only_when_asked()) continue;
    if (Reply other = open(panes_[i]->pane(), source)) return other;
  }
  return first;
}

void Workspace::note_recent(const std::filesystem::path& path) {
  Preferences changed = preferences_;
  changed.note_recent(path);
  set_preferences(changed);
}

void Workspace::set_preferences(const Preferences& preferences) {
  if (std::exchange(preferences_, preferences) != preferences && store_preferences_) store_preferences_(preferences_);
  follow_queue_names();
  follow_language();
}

void Workspace::offer_languages(const Language& system, const Language* asked) {
  system_language_ = &system;
  asked_language_ = asked;
  follow_language();
}

void Workspace::follow_language() {
  const Language* wanted =
      asked_language_ != nullptr ? asked_language_ : find_language(preferences_.language).value_or(system_language_);
  if (wanted == &language_in_use()) return;
  use_language(*wanted);
  notice_.reset();
  for (const auto& pane : panes_) pane->reword();
}

}  // namespace pathscope
