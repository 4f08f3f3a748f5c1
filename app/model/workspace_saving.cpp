// The workspace's saving of scenes and of panes' own files.

#include <algorithm>

#include "app/model/background.h"
#include "app/model/files.h"
#include "app/model/scene/scene_file.h"
#include "app/model/workspace.h"

namespace pathscope {
namespace {

bool is_large(const PaneState& state) {
  constexpr std::size_t kMostEdgesInAFrame = 10'000;
  if (const auto* graph = std::get_if<GraphState>(&state))
    return graph->document.problem->graph().edges.size() > kMostEdgesInAFrame;
  const auto* grid = std::get_if<GridState>(&state);
  return grid != nullptr && is_slow_to_write(grid->document.problem->grid);
}

}  // namespace

Reply Workspace::save_stage(const std::filesystem::path& path, bool slow, std::function<Deferred()> stage) {
  if (!slow) return stage()();
  saving_ = in_background(std::move(stage));
  if (!saving_.work()) return saving_.finish()();
  return tr("Saving {file}…", {{"file", path.string()}});
}

bool Workspace::go_on_saving() {
  if (saving_.running() && !saving_.work()) {
    notice_.reset();
    static_cast<void>(carry_out({Effect::Makes}, saving_.finish()));
  }
  return saving_.running();
}

// In these two, a stage may run on another thread, and uses `this` only in what it returns.
Reply Workspace::write(const std::filesystem::path& path, std::shared_ptr<const std::string> bytes, bool slow,
                       AfterSaving then) {
  return save_stage(path, slow, [this, path, written = std::move(bytes), next = std::move(then)]() -> Deferred {
    return [this, path, written, next, saved = save(path, *written)]() -> Reply {
      if (!saved) return saved;
      known_files_.note(path, *written);
      note_recent(path);
      return next(*saved);
    };
  });
}

Reply Workspace::save_over(HeldSave where, std::function<Result<std::string>()> make_bytes, bool slow,
                           AfterSaving then) {
  const std::filesystem::path path = where.path;
  return save_stage(
      path, slow,
      [this, held = std::move(where), make = std::move(make_bytes), slow, next = std::move(then),
       known = known_files_]() -> Deferred {
        Result<std::string> made = make();
        if (!made) return [error = made.error()] { return fail("{}", error); };
        const auto bytes = std::make_shared<const std::string>(std::move(*made));
        Deferred writing = [this, held, bytes, slow, next] { return write(held.path, bytes, slow, next); };
        if (!known.would_lose_changes(held.path, *bytes)) return writing;
        return [this, held, writing] {
          question_ = {
              Question::Kind::ChangedOnDisk, tr("Replace a file that has changed?"),
              tr("Another window or program has changed {file} since you opened or saved it here. Replacing it loses "
                 "those changes.",
                 {{"file", held.path.filename().string()}}),
              ++questions_asked_};
          held_save_ = held;
          overwrite_ = writing;
          return Reply();
        };
      });
}

// In these two, what counts as saved is the work as it was written out: a game may play on meanwhile.
Reply Workspace::save_scene(const command::SaveScene& order) {
  Scene saving = scene();
  saving.opens_at_first_stop = shares_as_lesson();
  const bool slow =
      std::ranges::any_of(saving.panes, is_large) || std::ranges::any_of(saving.lesson.stops, is_large, &Stop::state);
  const auto make_bytes = [saving, name = order.path.string()] {
    return write_scene_file(saving).map_error(
        [&](const std::string& error) { return fmt::format("{}: {}", name, error); });
  };
  const auto elsewhere = [go_on = order.then_go_on](const auto& path) { return command::SaveScene{path, go_on}; };
  return save_over({order.path, elsewhere}, make_bytes, slow, [this, order, work = work_now()](const Reply& saved) {
    scene_path_ = order.path;
    saved_ = work;
    return order.then_go_on && waiting_ ? std::exchange(waiting_, nullptr)() : saved;
  });
}

Reply Workspace::save_file(const command::SaveFile& order) {
  const std::function<Result<PaneFile>()> slowly = pane(order.pane).to_file_slowly(order.path);
  const auto file = std::make_shared<Result<PaneFile>>(slowly ? PaneFile() : pane(order.pane).to_file(order.path));
  const auto make_bytes = [file, slowly]() -> Result<std::string> {
    if (slowly) *file = slowly();
    if (!*file) return error_of(*file);
    return std::move((*file)->bytes);
  };
  const auto then = [this, which = order.pane, path = order.path, file](const std::string& saved) -> Reply {
    if (!(*file)->loss.empty())
      return refuse("Saved {file}, but {loss}. A scene (Ctrl+S) holds everything.",
                    {{"file", path.string()}, {"loss", (*file)->loss}});
    (*file)->note_saved(saved_.panes[index_of(which)]);
    return saved;
  };
  const auto elsewhere = [which = order.pane](const auto& path) { return command::SaveFile{which, path}; };
  return save_over({order.path, elsewhere}, make_bytes, slowly != nullptr, then);
}

}  // namespace pathscope
