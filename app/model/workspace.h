#pragma once

#include "app/model/commands.h"
#include "app/model/history.h"
#include "app/model/known_files.h"
#include "app/model/languages.h"
#include "app/model/quiz.h"
#include "app/model/replaced_work.h"
#include "app/model/scene/glide.h"
#include "app/model/scene/lessons.h"
#include "app/model/scene/page_export.h"

namespace pathscope {

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
  double seconds_shown = 0;
  /// The kind of command that led to it; 0 if that is not known.
  std::size_t cause = 0;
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
  Workspace() { follow_queue_names(); }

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
  bool is_on_show(Pane which) const { return which == side_by_side_.front() || which == side_by_side_.back(); }
  /// The other of those two.
  Pane beside(Pane which) const {
    return which == side_by_side_.front() ? side_by_side_.back() : side_by_side_.front();
  }
  /// Until the user first moves a run.
  bool needs_hint() const { return needs_hint_; }
  const std::optional<Notice>& notice() const { return notice_; }
  const std::optional<Job>& job() const { return job_; }
  double job_fraction() const { return job_fraction_; }

  const Preferences& preferences() const { return preferences_; }

  Scene scene() const;
  /// Where the scene was last opened from or saved to.
  const std::optional<std::filesystem::path>& scene_path() const { return scene_path_; }
  const Lesson& lesson() const { return lesson_.now().lesson; }
  /// Whether someone who is sent this scene is to begin at its first stop. Someone who has gone their own way from a
  /// built-in lesson wants to keep or show where they are instead.
  bool shares_as_lesson() const;
  /// The stop whose caption is on show.
  std::optional<std::size_t> stop() const { return stop_; }
  /// Its caption, in the words chosen for the queues.
  std::string caption() const;
  /// Whether the active pane shows just what that caption describes.
  bool on_stop() const;
  /// The stop to come back to once the caption has been put away. There must be stops.
  std::size_t closed_stop() const { return std::min(closed_stop_, lesson().stops.size() - 1); }
  /// Whether there is a stop that way, in this lesson or the built-in one beside it.
  bool can_turn(bool forward) const;
  /// In the active pane, or in the lesson if that was edited last.
  bool can_undo() const;
  bool can_redo() const;
  bool can_undo_lesson(bool redo) const { return redo ? lesson_.can_redo() : lesson_.can_undo(); }
  /// The active pane's, while predicting.
  const std::optional<Quiz>& quiz() const { return quizzes_[index_of(active_)]; }

  const ReplacedWork& replaced() const { return replaced_; }
  Parts unsaved() const;
  const std::optional<Question>& question() const { return question_; }
  /// What a question of the kind ChangedOnDisk is about.
  const HeldSave& held_save() const { return held_save_; }
  /// Whether Quit has been agreed to.
  bool closed() const { return closed_; }

  /// The system's, and the one that a flag or a link asks for, if any. The preference ranks between the two.
  void offer_languages(const Language& system, const Language* asked);
  bool follows_system_language() const { return asked_language_ == nullptr && preferences_.language.empty(); }
  /// From now on unsaved work is kept there; what an earlier window left there is offered back.
  void recover_with(std::unique_ptr<RecoveryStore> store);
  /// Each change of the preferences is handed to `store`.
  void store_preferences_with(std::function<void(const Preferences&)> store) { store_preferences_ = std::move(store); }

  /// Where links point.
  const std::string& page_address() const { return page_address_; }
  void use_page_address(std::string address) { page_address_ = std::move(address); }

  /// The browser's build, to export a scene in.
  Result<std::string> page_source() const { return page_source_(); }
  void use_page_source(std::function<Result<std::string>()> source) { page_source_ = std::move(source); }
  /// The names of the screens that there are to present on.
  const std::vector<std::string>& screens() const { return screens_; }
  void offer_screens(std::vector<std::string> names) { screens_ = std::move(names); }

  void apply(const Command& command);
  Reply open_file(const std::filesystem::path& path);
  /// Shows a scene as work that is saved, as when a page is reloaded.
  Reply resume(const Scene& scene);

  void pass_time(double seconds);
  /// How long until something changes by itself; nothing if it never will.
  std::optional<double> seconds_to_next() const;
  /// A short slice of pending work. Returns whether more remains.
  bool work();

 private:
  /// What a command does to the work that it changes.
  enum class Effect : std::uint8_t {
    Makes,     ///< It adds to it.
    Replaces,  ///< It puts something from elsewhere there.
    Remakes,   ///< It clears or generates. Of several in a row, only the first has anything of the user's to keep.
  };
  struct Intent {
    Effect effect = Effect::Replaces;
    /// The same for commands of the same kind.
    std::size_t kind = 0;
    /// The pane whose own command it is.
    std::optional<Pane> pane;
  };
  using SharedSource = std::shared_ptr<const Source>;
  using AfterSaving = std::function<Reply(const std::string& remark)>;
  struct LessonDraft {
    Lesson lesson;
    std::optional<std::size_t> stop;  ///< The one that was being edited.
    std::int64_t revision = 0;

    std::size_t bytes_beside(const LessonDraft& /*other*/) const {
      return lesson.notes.size() + lesson.stops.size() * sizeof(Stop);
    }
  };
  /// The steps of the lesson's history that are newer than any pane's.
  struct LessonSteps {
    int undoable = 0;
    int redoable = 0;
  };

  Intent intent_of(const Command& command) const;
  Reply handle(const Command& command);
  /// Every change goes through this.
  Reply carry_out(Intent intent, const Deferred& action);
  Result<void> shelve(const Scene& scene, Parts parts);
  void tell_of_replacing(const Result<void>& stored, bool after_reply);
  Reply restore(const std::string& name);
  /// After a command of that kind has edited something, or else moved a run.
  void outdate_notice(std::size_t kind, bool edited);

  /// Makes it the active one.
  PaneModel& use(Pane which);
  void replace_pane(command::ReplacePane order);
  PaneModel& model_of(Pane which) { return *panes_[index_of(which)]; }
  void tell(const Reply& reply, std::size_t cause = 0);
  Reply edit_pane(const PaneCommand& command);

  Work work_now() const;
  void mark_saved(Parts parts);
  void ask(Question question, Deferred then);
  Reply answer(Choice choice);
  Reply quit();
  void offer_leftover();
  void autosave(double seconds);
  /// The pane that claims a source, if any does.
  std::optional<Pane> owner_of(const Source& source) const;
  /// In the pane that claims it, or else in `fallback`.
  Reply open(Pane fallback, const SharedSource& source);
  Reply open_in(Pane which, const SharedSource& source);
  Reply open_saved_order(const Source& source);
  /// As a job, after which the source is opened as any other.
  void begin_reading(Parts parts, const SharedSource& source, Task<Result<Deferred>> reading);
  Reply open_path(const std::filesystem::path& path, std::optional<Pane> reader = {});
  Reply open_in_turn(std::span<const std::filesystem::path> paths);
  /// What is left once a source has been read. `parts` are those that it replaces.
  Reply open_read(Parts parts, const Source& source, const Result<Deferred>& showing);
  Reply close_preview(bool then_open);
  Result<Deferred> showing_of(Result<Scene> scene, const Source& source);
  Task<Result<Deferred>> read_scene_in_background(SharedSource source);
  Reply open_example(const Example& example);
  Reply paste(const std::string& text);
  /// Writes at once, or after a question if the file has changed on disk. `then` is handed the remark that says so.
  /// With `slow`, the bytes are made and written in the background, and work() tells how that went.
  Reply save_over(HeldSave where, std::function<Result<std::string>()> make_bytes, bool slow, AfterSaving then);
  Reply write(const std::filesystem::path& path, std::shared_ptr<const std::string> bytes, bool slow, AfterSaving then);
  /// Does a stage of saving, at once or in the background, and then what that returns.
  Reply save_stage(const std::filesystem::path& path, bool slow, std::function<Deferred()> stage);
  /// A slice of waiting for that. Returns whether a save is still under way.
  bool go_on_saving();
  Reply save_scene(const command::SaveScene& order);
  Reply save_file(const command::SaveFile& order);
  void note_recent(const std::filesystem::path& path);
  void set_preferences(const Preferences& preferences);

  Reply show_scene(const Scene& scene, const std::optional<std::filesystem::path>& path);
  Reply show(const PaneState& state, bool glide = false);
  /// Leaves the panes as they are.
  void show_caption(std::optional<std::size_t> stop);
  bool stands_at(const PaneState& stop);
  Reply go_to_stop(std::optional<std::size_t> stop);
  void leave_stop();
  const BuiltInLesson* lesson_beside(bool next) const;
  Reply turn(bool forward);
  Reply page(bool forward);
  void edit_lesson(const command::EditLesson& edit);
  void new_lesson();
  bool undoes_lesson(bool redo) const;
  void undo_lesson(bool redo);
  void undo(Pane which, bool redo);
  void follow_queue_names();
  void follow_language();
  void begin_quiz();
  void follow_quiz(const Work& before);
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

  /// The words that a scene brought. They hold until the user or another scene chooses, so that they last a whole
  /// class.
  std::optional<QueueNames> scenes_queue_names_;

  const Language* system_language_ = &language_in_use();
  /// By a flag or a link. It holds until the user chooses.
  const Language* asked_language_ = nullptr;

  History<LessonDraft> lesson_{LessonDraft{{}, std::nullopt, 0}};
  std::int64_t lesson_revisions_ = 0;
  LessonSteps lesson_steps_{0, 0};
  std::string typing_;
  std::optional<std::size_t> stop_;
  std::size_t closed_stop_ = 0;
  bool on_stop_ = false;
  /// The stop's pane as it last stood on the stop, so that coming back by steps or by undo is noticed.
  std::optional<PaneState> at_stop_;
  std::optional<Glide> glide_;
  std::optional<std::filesystem::path> scene_path_;
  /// A pane has one once it has been active while predicting.
  std::array<std::optional<Quiz>, kPaneCount> quizzes_;

  /// Each part as it was last opened or saved.
  Work saved_ = work_now();
  std::optional<Autosave> autosave_;
  ReplacedWork replaced_;
  /// The parts that were last changed by a command that remakes.
  Parts remade_;
  std::optional<Question> question_;
  int questions_asked_ = 0;
  /// What the last question about closing or about leftover work held up.
  Deferred waiting_;
  KnownFiles known_files_;
  /// It is no job, since nothing may cancel it or take its place.
  Task<Deferred> saving_;
  HeldSave held_save_;
  /// Carries out that save. It is apart from `waiting_`, which may be waiting for it.
  Deferred overwrite_;
  bool closed_ = false;
  std::string page_address_;
  std::function<Result<std::string>()> page_source_ = built_in_page;
  std::vector<std::string> screens_;
};

}  // namespace pathscope
