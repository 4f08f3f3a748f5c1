#pragma once

#include "app/model/commands.h"
#include "app/model/grid/grid_model.h"
#include "app/model/known_files.h"
#include "app/model/quiz.h"
#include "app/model/recovery.h"
#include "app/model/scene/glide.h"
#include "app/model/scene/lessons.h"
#include "app/model/well/well_model.h"

namespace pathscope {

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
};

/// A save that was held up because its file had changed on disk.
struct HeldSave {
  std::filesystem::path path;
  /// The same save, to another file.
  std::function<Command(const std::filesystem::path&)> elsewhere;
};

/// Everything that the window shows, with no window.
class Workspace {
 public:
  const GridModel& grid() const { return grid_; }
  const WellModel& well() const { return well_; }
  const PaneModel& pane(Pane which) const;
  Pane active() const { return active_; }
  /// Until the user first moves a run.
  bool needs_hint() const { return needs_hint_; }
  const std::optional<Notice>& notice() const { return notice_; }
  const std::optional<Job>& job() const { return job_; }
  double job_fraction() const { return job_fraction_; }

  const Preferences& preferences() const { return preferences_; }

  Scene scene() const;
  PaneState pane_state(Pane which) const;
  const Playback& search_of(Pane which) const;
  /// Where the scene was last opened from or saved to.
  const std::optional<std::filesystem::path>& scene_path() const { return scene_path_; }
  const Lesson& lesson() const { return lesson_; }
  /// The stop whose caption is on show.
  std::optional<std::size_t> stop() const { return stop_; }
  /// Whether the run has not been moved since that stop was shown.
  bool on_stop() const { return on_stop_; }
  const std::optional<Quiz>& quiz() const { return quiz_; }

  Parts unsaved() const;
  const std::optional<Question>& question() const { return question_; }
  /// What a question of the kind ChangedOnDisk is about.
  const HeldSave& held_save() const { return held_save_; }
  /// The map that waits for the user to say how it is read; null if none does, and while a question is open.
  const MapPreview* preview() const { return preview_ && !question_ ? &*preview_ : nullptr; }
  bool can_preview_again() const { return last_map_.has_value(); }
  /// Whether Quit has been agreed to.
  bool closed() const { return closed_; }

  /// From now on unsaved work is kept there; what an earlier window left there is offered back.
  void recover_with(std::unique_ptr<RecoveryStore> store);
  /// Each change of the preferences is handed to `store`.
  void store_preferences_with(std::function<void(const Preferences&)> store) { store_preferences_ = std::move(store); }

  void apply(const Command& command);
  Reply open_file(const std::filesystem::path& path);

  void pass_time(double seconds);
  /// How long until something changes by itself; nothing if it never will.
  std::optional<double> seconds_to_next() const;
  /// A short slice of pending work. Returns whether more remains.
  bool work();

 private:
  PaneModel& use(Pane which);
  PaneModel& model_of(Pane which);
  void tell(const Reply& reply);
  void edit_grid(const GridCommand& command);
  void edit_well(const WellCommand& command);

  Work work_now() const;
  void mark_saved(Parts parts);
  /// At once, or after a question if those parts have unsaved changes.
  Reply replace(Parts parts, std::string title, Deferred showing);
  void ask(Question question, Deferred then);
  Reply answer(Choice choice);
  Reply quit();
  void offer_leftover();
  void autosave(double seconds);
  Reply open(Pane which, const Source& source);
  Reply open_in_turn(std::span<const std::filesystem::path> paths);
  /// What is left once a source has been read. `parts` are those that it replaces.
  Reply open_read(Parts parts, const Source& source, const Result<Deferred>& showing);
  Reply open_map(const MapPreview& preview);
  Reply edit_preview(const preview_command::Any& edit);
  Reply close_preview(bool open_the_map);
  Result<Deferred> read_scene_source(const Source& source);
  Reply open_example(const Example& example);
  Reply paste(const std::string& text);
  /// Writes at once, or after a question if the file has changed on disk. `then` is handed the remark that says so.
  Reply save_over(HeldSave where, std::string bytes, std::function<Reply(const std::string&)> then);
  Reply save_scene(const command::SaveScene& order);
  Reply save_map(const std::filesystem::path& path);
  Reply save_well(const std::filesystem::path& path);
  void note_recent(const std::filesystem::path& path);
  void set_preferences(const Preferences& preferences);

  Reply show_scene(const Scene& scene, const std::optional<std::filesystem::path>& path);
  Reply show(const PaneState& state, bool glide = false);
  void move_to(Place place);
  /// Whether the scene on show was saved at a stop's own step, and not some way off it.
  bool stands_at(const PaneState& stop, const Scene& shown);
  Reply go_to_stop(std::optional<std::size_t> stop);
  void leave_stop();
  void page(bool forward);
  void predict(bool on);
  Reply guess(NodeId node);

  GridModel grid_;
  WellModel well_;
  Pane active_ = Pane::Grid;
  bool needs_hint_ = true;
  std::optional<Notice> notice_;
  std::optional<Job> job_;
  double job_fraction_ = 0;
  Preferences preferences_;
  std::function<void(const Preferences&)> store_preferences_;

  Lesson lesson_;
  std::optional<std::size_t> stop_;
  bool on_stop_ = false;
  std::int64_t lesson_edits_ = 0;
  /// The built-in lesson that follows the one on show.
  const BuiltInLesson* next_lesson_ = nullptr;
  std::optional<Glide> glide_;
  std::optional<std::filesystem::path> scene_path_;
  std::optional<Quiz> quiz_;

  /// Each part as it was last opened or saved.
  Work saved_ = work_now();
  std::optional<Autosave> autosave_;
  std::optional<Question> question_;
  int questions_asked_ = 0;
  /// What the last question about unsaved or leftover work held up.
  Deferred waiting_;
  std::optional<MapPreview> preview_;
  /// As it was read when it was opened.
  std::optional<MapPreview> last_map_;
  KnownFiles known_files_;
  HeldSave held_save_;
  /// Carries out that save. It is apart from `waiting_`, which may be waiting for it.
  Deferred overwrite_;
  bool closed_ = false;
};

constexpr Pane other_than(Pane pane) { return pane == Pane::Grid ? Pane::Well : Pane::Grid; }

}  // namespace pathscope
