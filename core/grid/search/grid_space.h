#pragma once

#include "core/grid/search/grid_algorithms.h"
#include "core/timeline/space.h"

namespace pathscope {

/// A map with S and G, and the settings that it is searched with.
class GridSpace final : public Space {
 public:
  /// `index` is that of the problem's grid, for the same algorithm and movement.
  GridSpace(SharedProblem problem, GridSettings settings, std::optional<MapIndex> index = {})
      : problem_(std::move(problem)), settings_(std::move(settings)), index_(std::move(index)) {}

  const SharedProblem& problem() const { return problem_; }
  const GridSettings& grid_settings() const { return settings_; }
  /// Nothing until it has been prepared.
  const std::optional<MapIndex>& index() const { return index_; }
  Notation notation() const { return settings_.notation(problem_->grid); }

  std::vector<const Algorithm*> algorithms() const override;
  const Algorithm& algorithm() const override { return algorithm_of(settings_); }
  std::vector<SettingInForce> settings() const override;
  Result<SharedSpace> with(std::string_view setting, std::string_view value) const override;

  Result<Task<SharedSpace>> prepare(const Space* earlier) const override;
  Result<std::unique_ptr<Run>> make_run() const override;

  Vocabulary words() const override;
  Result<NodeId> node_named(std::string_view name) const override;
  std::vector<std::string_view> name_parts() const override;
  Naming naming() const override;
  std::vector<MistakenRun> mistaken_runs() const override;
  NodeId start() const override { return id_of(problem_->start); }
  bool is_goal(NodeId node) const override { return node == id_of(problem_->goal); }
  NodeId only_goal() const override { return id_of(problem_->goal); }

  Json node_json(NodeId node) const override;
  double length(Cost cost) const override { return to_length(cost); }

  std::optional<std::string> caution() const override;
  void add_to_report(Json& report, ReportPart part, const Run& finished) const override;
  RunDescription describe(const Run& finished, Traps traps) const override;
  std::optional<FloorPlan> floor_plan() const override;

 private:
  SharedProblem problem_;
  GridSettings settings_;
  std::optional<MapIndex> index_;
};

SharedSpace grid_space(SharedProblem problem, GridSettings settings);

}  // namespace pathscope
