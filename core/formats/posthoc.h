#pragma once

#include <unordered_set>

#include "core/explain/search_tree.h"
#include "core/timeline/space.h"

namespace pathscope {

/// A run as a search trace, version 1.4.0, for the Posthoc visualiser. It comes in three parts, so that a long run can
/// be written as it goes. A space that has no floor plan gets no views, and Posthoc shows its search tree alone.
///
/// Posthoc finds a path by following ids to their parents' ids. So an id stands for a node of the search tree, and a
/// state has another for each side, pass or route that reaches it.
class PosthocWriter {
 public:
  PosthocWriter(SharedSpace space, const Run& fresh);

  /// The views, with the walls drawn in, and the source and destination events.
  std::string opening() const;
  /// Makes a step of the run.
  std::string step(Run& run);
  static std::string closing() { return "\n]}\n"; }

 private:
  using Id = std::int64_t;

  Json event_at(std::string_view type, NodeId node, Id id) const;
  void add_figures(Json& json, Cost g, std::optional<Cost> h) const;
  void name_new_nodes(std::optional<Id> inherited);
  Json tree_event(std::string_view type, TreeIndex index) const;
  Json planning_event(const Event& event, const Run& run) const;
  /// Events that carry the path on from where two sides meet to the goal.
  std::vector<Json> joined_path();
  std::vector<Json> events_for(const Event& event, const Run& run);

  SharedSpace space_;
  std::optional<FloorPlan> plan_;
  GrowingTree tree_;
  std::vector<Id> ids_;  ///< By TreeIndex.
  std::unordered_set<NodeId> reached_;
  Id last_id_;
};

}  // namespace pathscope
