#pragma once

#include "core/tetris/look_ahead.h"
#include "core/timeline/space.h"

namespace pathscope {

/// The central AI's search over placements, to be watched like any other.
class LookAheadSpace final : public Space {
 public:
  explicit LookAheadSpace(const LookAhead& problem);

  const LookAheadDomain& domain() const { return domain_; }

  std::vector<const Algorithm*> algorithms() const override { return {&algorithm()}; }
  const Algorithm& algorithm() const override;
  std::vector<SettingInForce> settings() const override { return {}; }
  Result<SharedSpace> with(std::string_view setting, std::string_view value) const override;
  Result<std::unique_ptr<Run>> make_run() const override;

  /// A well is named by the piece that was placed last and a number: "T#57".
  Vocabulary words() const override;
  Result<NodeId> node_named(std::string_view name) const override;
  std::vector<std::string_view> name_parts() const override { return {"well"}; }
  NodeId start() const override { return LookAheadDomain::start(); }
  bool is_goal(NodeId node) const override { return domain_.has(node) && domain_.is_goal(node); }
  Json node_json(NodeId node) const override;
  double length(Cost cost) const override { return to_points(cost); }

 private:
  LookAheadDomain domain_;
};

}  // namespace pathscope
