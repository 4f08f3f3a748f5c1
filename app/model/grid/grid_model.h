#pragma once

#include "app/model/grid/grid_commands.h"
#include "app/model/grid/lanes.h"
#include "app/model/grid/map_preview.h"
#include "app/model/grid/scenario.h"
#include "app/model/history.h"
#include "core/explain/node_history.h"

namespace pathscope {

/// Work that the pane is waiting for, and that Stop cancels.
struct Wait {
  std::string_view title;
  double fraction = 0;
};

/// The grid pane: a document, and the runs on it. An edit makes a new problem and new runs; it never changes a
/// map under a search.
class GridModel final : public PaneModel {
 public:
  /// Starts with the two walkers' map and the fixed scan.
  GridModel();

  const GridDocument& document() const { return document_; }
  const GridProblem& problem() const { return *document().problem; }
  const GridLook& look() const { return look_; }
  Coordinates coordinates() const { return document_.settings.coordinates; }
  const Lanes& lanes() const { return lanes_; }
  std::optional<Wait> wait() const;
  /// Null unless a .scen file is open.
  const Scenario* scenario() const { return scenario_.get(); }

  /// The racer that the settings, the playback and the cell's history belong to; 0 outside a race.
  std::size_t selected() const { return selected_; }
  const GridSettings& settings() const { return document().racer(selected_); }
  const Playback& playback() const { return lanes_[selected_]; }
  /// What the selected racer has just done.
  std::string sentence() const;
  /// The endpoint that the map's file did not give, and that the next click places. It has a stand-in meanwhile.
  std::optional<grid_command::Endpoint> asking_for() const {
    return missing_.empty() ? std::nullopt : std::optional(missing_.front());
  }
  std::optional<Cell> inspected() const { return inspected_; }
  /// Null while it is being worked out.
  const std::vector<NodeEvent>* cell_history() const { return cell_history_.result(); }

  Reply apply(const GridCommand& command);
  /// Replaces the map and the settings, as one step of undo, and shows the run's beginning. The coordinates stay.
  Reply load(GridDocument document);

  Result<Deferred> read(const Source& source) override;
  /// The same for a map whose file has been read already.
  Result<Deferred> read(const MapPreview& preview);
  std::string to_text() const override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override;
  void redo() override;
  void move(const Transport& transport) override;
  void pass_time(double seconds) override { lanes_.pass_time(seconds); }
  std::optional<double> seconds_to_next() const override { return lanes_.pacer().seconds_to_next(); }
  bool work() override;

 private:
  Reply handle(const grid_command::Paint& drag);
  Reply handle(const grid_command::Draw& draw);
  Reply handle(const grid_command::MoveEndpoint& move);
  Reply handle(const grid_command::PlaceEndpoint& place);
  Reply handle(grid_command::EndDrag end);
  Reply handle(grid_command::Clear clear);
  Reply handle(const grid_command::Resize& size);
  Reply handle(const grid_command::Generate& order);
  Reply handle(const grid_command::Configure& wanted);
  Reply handle(grid_command::AddRacer add);
  Reply handle(grid_command::RemoveRacer racer);
  Reply handle(grid_command::SelectRacer racer);
  Reply handle(grid_command::EndRace end);
  Reply handle(const grid_command::Show& show);
  Reply handle(grid_command::SetCoordinates wanted);
  Reply handle(const grid_command::Inspect& inspect);
  Reply handle(grid_command::FindTraps find);
  Reply handle(const grid_command::GoTo& place);
  Reply handle(grid_command::ChooseRow row);
  Reply handle(grid_command::CheckRows check);
  Reply handle(grid_command::CloseScenario close);

  Map map() const { return {problem().grid, problem().start, problem().goal}; }
  GridDocument with_problem(GridProblem problem) const;
  Reply open_scenario(std::unique_ptr<Scenario> scenario);
  /// Small edits are done at once; a large one goes on between frames.
  Reply begin_edit(std::string_view title, Task<Map> edit);
  Reply finish_edit();
  /// Refuses a document that one of its racers cannot serve.
  Reply change(GridDocument document, Edit edit);
  void restart();
  void trace_cell();

  History<GridDocument> history_;
  /// The history's, in the coordinates last chosen.
  GridDocument document_;
  Lanes lanes_;
  std::size_t selected_ = 0;
  GridLook look_;
  std::optional<Cell> inspected_;
  Task<std::vector<NodeEvent>> cell_history_;
  std::vector<grid_command::Endpoint> missing_;
  Task<Map> edit_;
  std::string_view edit_title_;
  std::unique_ptr<Scenario> scenario_;
};

}  // namespace pathscope
