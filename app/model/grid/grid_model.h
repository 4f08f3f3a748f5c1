#pragma once

#include "app/model/grid/scenario.h"
#include "app/model/history.h"
#include "app/model/pane_model.h"
#include "core/explain/node_history.h"
#include "core/grid/search/reachable.h"

namespace pathscope {

/// Work that the pane is waiting for, and that Stop cancels.
struct Wait {
  std::string_view title;
  double fraction = 0;
};

/// The grid pane: a document, and the runs on it. An edit makes a new problem and new runs; it never changes a
/// map under a search. During a drive it is instead a change that the run meets at that step.
class GridModel final : public PaneModel {
 public:
  static constexpr Pane kPane = Pane::Grid;
  /// An edit that needs no more is done at once.
  static constexpr int kEditSlicesAtOnce = 16;

  /// Starts with A* before the cup.
  GridModel();

  const GridDocument& document() const { return document_; }
  const GridProblem& problem() const { return *document().problem; }
  /// In a drive, with the changes so far.
  const GridProblem& shown_problem() const;
  /// Whether painting now is an event in a drive: every racer drives, and the selected one has begun and not arrived.
  bool is_driving() const;
  const GridLook& look() const { return look_; }
  Coordinates coordinates() const { return document_.settings.coordinates; }
  std::optional<Wait> wait() const;
  /// Null unless a .scen file is open.
  const Scenario* scenario() const { return scenario_.get(); }

  /// The selected racer's.
  const GridSettings& settings() const { return document().racer(selected()); }
  /// Null unless the lane's run is shown at its end and there is no path, and while it is being worked out.
  const Reachable* reachable(std::size_t lane) const;
  /// The map that waits for the user to say how it is read; null if none does.
  const MapPreview* preview() const { return preview_ ? &*preview_ : nullptr; }
  bool can_preview_again() const { return last_map_.has_value(); }
  /// The endpoint that the map's file did not give, and that the next click places. It has a stand-in meanwhile.
  std::optional<grid_command::Endpoint> asking_for() const;
  /// What is generating the map, or else what generated it if it has not been edited since.
  const std::optional<MapRecipe>& recipe() const { return edit_.running() ? edit_recipe_ : document_.recipe; }
  std::optional<Cell> inspected() const { return inspected_; }
  /// Null while it is being worked out.
  const std::vector<NodeEvent>* cell_history() const { return cell_history_.result(); }

  Reply apply(const GridCommand& command);
  /// Replaces the map and the settings, as one step of undo, and shows the run's beginning. The coordinates stay.
  Reply load(GridDocument document);

  Result<Deferred> read(const Source& source) override;
  std::optional<Task<Result<Deferred>>> read_slowly(const std::shared_ptr<const Source>& source) override;
  Result<Deferred> read_example(const Example& example) override;
  Result<Deferred> read_or_preview(const Source& source) override;
  std::optional<ReadSource> close_preview() override;
  std::string to_text() const override;
  Result<PaneFile> to_file(const std::filesystem::path& path) const override;
  std::function<Result<PaneFile>()> to_file_slowly(const std::filesystem::path& path) const override;
  Reply edit(const PaneCommand& command) override { return apply(std::get<GridCommand>(command)); }
  bool only_browses(const PaneCommand& command) const override;
  std::optional<Prompt> prompt() const override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override;
  void redo() override;
  bool replaces(const PaneCommand& command) const override;
  bool edit_under_way() const override { return edit_.running(); }
  void reword() override;
  PaneState state() const override { return GridState{document(), place(), look_, shows_search_tree()}; }
  Reply show(const PaneState& state) override;
  void reset_look() override;
  Reply race(const RaceCommand& command) override;
  void move(const Transport& transport) override;
  void pass_time(double seconds) override;
  bool work() override;
  std::string sentence() const override;
  std::string naming_note() const override { return std::string(explain(coordinates())); }
  bool is_walk() const override;

 private:
  explicit GridModel(const GridDocument& first);

  Reply set_racers(const std::vector<SharedSpace>& racers) override;
  SharedSpace next_rival() const override;

  Reply handle(const grid_command::Paint& drag);
  Reply handle(const grid_command::Draw& draw);
  Reply handle(const grid_command::MoveEndpoint& move);
  Reply handle(const grid_command::PlaceEndpoint& place);
  Reply handle(grid_command::EndDrag end);
  Reply handle(grid_command::Clear clear);
  Reply handle(const grid_command::Resize& size);
  Reply handle(const grid_command::Generate& order);
  Reply handle(const grid_command::Configure& wanted);
  Reply handle(const grid_command::Show& show);
  Reply handle(grid_command::SetCoordinates wanted);
  Reply handle(const grid_command::Inspect& inspect);
  Reply handle(const grid_command::GoTo& place);
  Reply handle(grid_command::ChooseRow row);
  Reply handle(grid_command::CheckRows check);
  Reply handle(grid_command::CloseScenario close);
  Reply handle(const grid_command::EditPreview& wanted);
  Reply handle(grid_command::PreviewAgain again);
  Reply handle(grid_command::ForgetChanges forget);

  /// All of one terrain.
  Reply paint_during_drive(std::span<const Stroke> strokes, Edit edit);
  /// What to say if a racer of `next` is the first that will not meet what was painted on the way; otherwise empty.
  std::string note_on_unmet_changes(const GridDocument& next) const;
  /// A drive's changes, without those that would hide these strokes on the map that is on show.
  MapChanges changes_after(std::span<const Stroke> strokes) const;

  Map map() const { return {problem().grid, problem().start, problem().goal}; }
  /// With the same racers, and another map.
  GridDocument with_problem(GridProblem problem) const;
  /// With the same map, which has been painted on.
  GridDocument with_painting(Grid grid) const;
  Result<Deferred> read(const MapPreview& preview);
  Result<Deferred> read_or_ask(Result<MapPreview> preview);
  Task<Result<Deferred>> read_in_background(std::shared_ptr<const Source> source);
  Task<Result<Deferred>> read_scenario_in_background(std::shared_ptr<const Source> source);
  Result<Deferred> read(Result<std::unique_ptr<Scenario>> scenario);
  Reply open_scenario(std::unique_ptr<Scenario> scenario);
  /// Small edits are done at once; a large one goes on between frames.
  Reply begin_edit(Task<Map> edit, std::optional<MapRecipe> recipe);
  void give_up_preparing();
  Reply finish_edit();
  /// Refuses a document that one of its racers cannot serve.
  Reply change(GridDocument document, Edit edit);
  /// From the history, dropping what was worked out for the last one.
  void take_document();
  void restart();
  /// After undo or redo, if there was anything to do.
  void return_to(std::optional<Place> earlier);
  void trace_cell();
  /// A slice of finding what S can reach, for a lane that needs it. Returns false if none does.
  bool find_reach();

  History<GridDocument> history_;
  /// The history's, in the coordinates last chosen.
  GridDocument document_;
  /// By lane. Each is begun when its run is first shown at its end.
  std::array<Task<std::optional<Reachable>>, kMostRacers> reachable_;
  GridLook look_;
  std::optional<Cell> inspected_;
  Task<std::vector<NodeEvent>> cell_history_;
  /// Whether the next click places an end that the document lacks, and whether the last one was on no free cell.
  bool asking_ = false;
  bool misplaced_ = false;
  Task<Map> edit_;
  MapChanges edit_changes_;  ///< What a drive's changes are once a painting is done.
  /// Nothing if `edit_` is a painting.
  std::optional<MapRecipe> edit_recipe_;
  std::unique_ptr<Scenario> scenario_;
  std::optional<MapPreview> preview_;
  /// As it was read when it was opened.
  std::optional<MapPreview> last_map_;
};

}  // namespace pathscope
