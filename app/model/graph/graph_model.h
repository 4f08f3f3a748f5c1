#pragma once

#include "app/model/graph/graph_edits.h"
#include "app/model/history.h"
#include "app/model/pane_model.h"
#include "core/graph/figure/graph_drawing.h"
#include "core/graph/files/graph_file.h"

namespace pathscope {

/// The graph pane: a document, and the runs on it. An edit makes a new problem and new runs.
class GraphModel final : public PaneModel {
 public:
  static constexpr Pane kPane = Pane::Graph;

  /// Starts with A* in Romania.
  GraphModel();

  const GraphDocument& document() const { return history_.now(); }
  const Graph& graph() const { return document().problem->graph(); }
  /// The selected racer's.
  const GraphSettings& settings() const { return document().racers[selected()]; }
  const GraphSpace& space_of(std::size_t lane) const {
    return dynamic_cast<const GraphSpace&>(*lanes().spaces()[lane]);
  }
  const GraphLook& look() const { return look_; }
  const GraphSelection& selection() const { return selection_; }
  /// Null while the graph is being laid out.
  const PlacedGraph* placed() const { return placing_.result() != nullptr ? placing_.result()->get() : nullptr; }
  double placing_progress() const { return placing_.progress(); }
  /// Of the selected racer's h. Null unless the look asks for it, and while it is being worked out.
  const Result<HeuristicCheck>* heuristic_check() const { return checking_.result(); }

  Reply apply(const GraphCommand& command);

  bool claims(const Source& source) const override { return looks_like_graph(source.name, source.bytes); }
  bool reads_only_when_asked() const override { return true; }
  Result<Deferred> read(const Source& source) override { return read_in_slices(source).finish(); }
  std::optional<Task<Result<Deferred>>> read_slowly(const std::shared_ptr<const Source>& source) override;
  Result<Deferred> read_example(const Example& example) override;
  std::string to_text() const override { return write_graph(graph(), GraphFormat::EdgeList).bytes; }
  Result<PaneFile> to_file(const std::filesystem::path& path) const override;

  Reply edit(const PaneCommand& command) override { return apply(std::get<GraphCommand>(command)); }
  bool replaces(const PaneCommand& command) const override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override { return_to(history_.undo(place())); }
  void redo() override { return_to(history_.redo(place())); }

  PaneState state() const override { return GraphState{document(), place(), look_, shows_search_tree()}; }
  Reply show(const PaneState& state) override;
  void reset_look() override {
    PaneModel::reset_look();
    set_look({});
  }

  Reply race(const RaceCommand& command) override;
  bool work() override;
  std::string naming_note() const override;

 private:
  explicit GraphModel(const GraphDocument& first);

  Reply set_racers(const std::vector<SharedSpace>& racers) override;
  SharedSpace next_rival() const override;

  Task<Result<Deferred>> read_in_slices(Source source);
  Reply change_graph(const GraphCommand& command);
  /// Replaces the graph and the settings, as one step of undo, and shows the run's beginning.
  Reply load(GraphDocument document);
  /// Refuses a document that one of its racers cannot serve.
  Reply change(GraphDocument document, Edit edit);
  void restart();
  /// After undo or redo, if there was anything to do.
  void return_to(std::optional<Place> earlier);
  void set_look(GraphLook look);
  void begin_check();

  History<GraphDocument> history_;
  GraphLook look_;
  GraphSelection selection_;
  std::int64_t arrangements_ = 0;
  /// What `placing_` is for.
  SharedGraph being_placed_;
  Task<SharedPlaces> placing_;
  Task<Result<HeuristicCheck>> checking_;
};

/// An example's graph, with its settings.
GraphDocument graph_example(const Example& example);

}  // namespace pathscope
