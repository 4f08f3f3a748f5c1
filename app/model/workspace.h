#pragma once

#include "app/model/commands.h"
#include "app/model/known_files.h"
#include "app/model/quiz.h"
#include "app/model/recovery.h"
#include "app/model/scene/glide.h"
#include "app/model/scene/lessons.h"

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
  /// In the order of Pane.
  const std::vector<std::unique_ptr<PaneModel>>& panes() const { return panes_; }
  const PaneModel& pane(Pane which) const { return *panes_[index_of(which)]; }
  /// For a space's own panels.
  template <class Model>
  const Model& pane() const {
    return dynamic_cast<const Model&>(pane(Model::kPane));
  }
  /// The one that keys act on.
  Pane active() const { return active_; }
  const PaneModel& active_pane() const { return pane(active_); }
  /// The two that the window has room for, from the left. A pane that becomes active while it is not one of these takes
  /// the place of the one that was active.
  std::array<Pane, 2> side_by_side() const { return side_by_side_; }
  /// Until the user first moves a run.
  bool needs_hint() const { return needs_hint_; }
  const std::optional<Notice>& notice() const { return notice_; }
  const std::optional<Job>& job() const { return job_; }
  double job_fraction() const { return job_fraction_; }

  const Preferences& preferences() const { return preferences_; }

  Scene scene() const;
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
  /// Makes it the active one.
  PaneModel& use(Pane which);
  PaneModel& model_of(Pane which) { return *panes_[index_of(which)]; }
  void tell(const Reply& reply);
  void edit_pane(const PaneCommand& command);

  Work work_now() const;
  /// "the map and the well"
  std::string name_parts(Parts parts) const;
  void mark_saved(Parts parts);
  /// At once, or after a question if those parts have unsaved changes.
  Reply replace(Parts parts, std::string title, Deferred showing);
  void ask(Question question, Deferred then);
  Reply answer(Choice choice);
  Reply quit();
  void offer_leftover();
  void autosave(double seconds);
  /// The pane that claims a source, if any does.
  std::optional<Pane> owner_of(const Source& source) const;
  /// In the pane that claims it, or else in `fallback`.
  Reply open(Pane fallback, const Source& source);
  Reply open_in_turn(std::span<const std::filesystem::path> paths);
  /// What is left once a source has been read. `parts` are those that it replaces.
  Reply open_read(Parts parts, const Source& source, const Result<Deferred>& showing);
  Reply close_preview(bool then_open);
  Result<Deferred> read_scene_source(const Source& source);
  Reply open_example(const Example& example);
  Reply paste(const std::string& text);
  /// Writes at once, or after a question if the file has changed on disk. `then` is handed the remark that says so.
  Reply save_over(HeldSave where, std::string bytes, std::function<Reply(const std::string&)> then);
  Reply save_scene(const command::SaveScene& order);
  Reply save_file(const command::SaveFile& order);
  void note_recent(const std::filesystem::path& path);
  void set_preferences(const Preferences& preferences);

  Reply show_scene(const Scene& scene, const std::optional<std::filesystem::path>& path);
  Reply show(const PaneState& state, bool glide = false);
  /// Whether the scene on show was saved at a stop's own step, and not some way off it.
  bool stands_at(const PaneState& stop, const Scene& shown);
  Reply go_to_stop(std::optional<std::size_t> stop);
  void leave_stop();
  void page(bool forward);
  void predict(bool on);
  Reply guess(NodeId node);

  std::vector<std::unique_ptr<PaneModel>> panes_ = make_panes();
  std::array<Pane, 2> side_by_side_{Pane{0}, Pane{1}};
  Pane active_{};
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
  KnownFiles known_files_;
  HeldSave held_save_;
  /// Carries out that save. It is apart from `waiting_`, which may be waiting for it.
  Deferred overwrite_;
  bool closed_ = false;
};

}  // namespace pathscope
