#pragma once

#include "app/model/grid/grid_commands.h"
#include "app/model/history.h"
#include "app/model/pane_model.h"
#include "app/model/playback.h"
#include "core/timeline/grid_algorithms.h"

namespace pathscope {

struct GridDocument {
  SharedProblem problem;
  GridSettings settings;
};

/// The grid pane: a document, and the run on it. An edit makes a new problem and a new run; it never changes a
/// map under a search.
class GridModel final : public PaneModel {
 public:
  /// Starts with the two walkers' map and the fixed scan.
  GridModel();

  const GridDocument& document() const { return history_.now(); }
  const GridProblem& problem() const { return *document().problem; }
  const GridSettings& settings() const { return document().settings; }
  const Playback& playback() const { return playback_; }

  Reply apply(const GridCommand& command);
  /// Replaces the map and the settings, as one step of undo, and shows the run's beginning.
  Reply load(GridDocument document);

  Reply open(const Source& source) override;
  std::string to_text() const override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override;
  void redo() override;
  void move(const Transport& transport) override { playback_.apply(transport); }
  void pass_time(double seconds) override { playback_.pass_time(seconds); }
  std::optional<double> seconds_to_next() const override { return playback_.pacer().seconds_to_next(); }
  bool work() override { return playback_.work(); }

 private:
  Reply paint(const grid_command::Paint& paint);
  Reply move_endpoint(const grid_command::MoveEndpoint& move);
  Reply resize(const grid_command::Resize& size);
  Reply change(GridProblem problem, Edit edit);
  Reply change(GridDocument document, Edit edit);
  void restart();

  History<GridDocument> history_;
  Playback playback_;
};

}  // namespace pathscope
