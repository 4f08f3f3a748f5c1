#pragma once

#include "core/tetris/search/well_run.h"
#include "core/timeline/space.h"

namespace pathscope {

/// A piece that is to reach a target, and the settings that it is searched with.
class WellSpace final : public Space {
 public:
  WellSpace(const WellProblem& problem, WellSearch search) : problem_(problem), search_(search) {}

  const WellProblem& problem() const { return problem_; }
  WellSearch search() const { return search_; }

  std::vector<const Algorithm*> algorithms() const override;
  const Algorithm& algorithm() const override { return algorithm_of(search_); }
  std::vector<SettingInForce> settings() const override;
  Result<SharedSpace> with(std::string_view setting, std::string_view value) const override;

  Result<std::unique_ptr<Run>> make_run() const override { return make_well_run(problem_, search_); }

  Vocabulary words() const override { return well_words(counting_of(search_)); }
  Result<NodeId> node_named(std::string_view name) const override;
  std::vector<std::string_view> name_parts() const override { return {"x", "y", "turn"}; }
  Naming naming() const override;
  NodeId start() const override { return WellDomain(problem_, counting_of(search_)).start(); }
  bool is_goal(NodeId node) const override { return WellDomain(problem_, counting_of(search_)).is_goal(node); }

  /// [x, y, "R"], then the waypoint's legs so far where the search counts waypoints, and any spin that it tells apart.
  Json node_json(NodeId node) const override;
  /// Inputs, waypoints or keys: whichever is preferred.
  double length(Cost cost) const override;

  void add_to_report(Json& report, ReportPart part, const Run& finished) const override;
  RunDescription describe(const Run& finished, Traps traps) const override;
  std::optional<FloorPlan> floor_plan() const override;

 private:
  /// The one that follows the run's path, or none.
  std::vector<Plan> plans_of(const Run& finished) const;

  WellProblem problem_;
  WellSearch search_;
};

SharedSpace well_space(const WellProblem& problem, WellSearch search);

}  // namespace pathscope
