#pragma once

#include <functional>
#include <span>
#include <variant>

#include "core/grid/drive/belief.h"
#include "core/grid/drive/map_changes.h"
#include "core/grid/filtered_grid.h"
#include "core/search/best_first.h"
#include "core/search/bucket_frontier.h"
#include "core/search/dstar_lite.h"
#include "core/timeline/run.h"

namespace pathscope {

struct DriveRules {
  Movement movement;
  std::optional<int> range;   ///< How far the agent sees, in x and in y. With none there is no fog.
  bool repairs = false;       ///< It plans with D* Lite, and not with A* afresh.
  Ties ties = Ties::LargerG;  ///< For A*.
};

/// An agent that walks its plan from S to G, and plans again whenever its own map changes. A step is one expansion,
/// one move, or one change of the real map.
class Drive {
 public:
  using Afresh = BestFirst<FilteredGrid, BucketFrontier>;
  using Repairing = DStarLite<ReversedGrid>;
  using Planner = std::variant<Afresh, Repairing>;

  Drive(const GridProblem& problem, const DriveRules& rules, MapChanges changes);

  void step();
  void step(const std::function<void(const Event&)>& tell);
  /// Makes `node` the next to be expanded if it is tied for that, and says whether it is.
  bool prefer(NodeId node);
  /// Goes on with other changes, and returns true, if they would have brought it here too.
  bool adopt(const MapChanges& changes);

  Outcome outcome() const { return outcome_; }
  Step steps() const { return steps_; }
  Step expansions() const { return expansions_; }
  Step moves() const { return static_cast<Step>(trail_.size()) - 1; }
  /// The steps since the last move.
  Step waited() const { return waited_; }
  /// What the moves so far have cost.
  Cost cost() const { return cost_; }
  /// About how many plain expansions a step takes as long as.
  Step effort() const;
  bool is_planning() const { return planning_; }

  const DriveRules& rules() const { return rules_; }
  const Planner& planner() const { return planner_; }
  /// The real map as it now is. Its S is where the drive began, which may have been painted over.
  const GridProblem& world() const { return world_; }
  const Belief& belief() const { return belief_; }
  const MapChanges& changes() const { return changes_; }
  std::size_t changes_made() const { return changes_made_; }
  /// How many of their cells were left out, being G or the agent's own.
  Step cells_spared() const { return cells_spared_; }

  Cell position() const { return cell_of(trail_.back()); }
  /// Every cell stood on.
  const PagedArray<NodeId>& trail() const { return trail_; }
  /// The last is unfinished while it is planning.
  const PagedArray<PlanRecord>& plans() const { return plans_; }
  /// From the agent to G, by the last plan that was finished. Empty if that found no way.
  std::span<const NodeId> ahead() const { return std::span(*route_).subspan(along_); }
  /// What was left of the plan that the present one replaced, until the agent moves.
  std::span<const NodeId> dropped() const;

  std::size_t bytes_beside(const Drive& later) const;

 private:
  using SharedRoute = std::shared_ptr<const std::vector<NodeId>>;

  GridDomain believed_domain() const;
  Afresh fresh_astar() const;
  /// Whether the next change comes before the agent's next move.
  bool change_awaits() const;
  /// Of ahead(), on what it now believes. Nothing if that is blocked.
  std::optional<Cost> cost_ahead() const;

  template <class O>
  void make_step(O& tell);
  template <class O>
  void expand(O& tell);
  template <class O>
  void move(O& tell);
  template <class O>
  void change_map(O& tell);
  template <class O>
  void learn(const std::vector<Cell>& news, O& tell);
  template <class O>
  void finish_plan(Route route, O& tell);

  DriveRules rules_;
  GridProblem world_;
  Belief belief_;
  MapChanges changes_;
  std::size_t changes_made_ = 0;
  Step cells_spared_ = 0;

  PagedArray<NodeId> trail_;
  Planner planner_;
  PagedArray<PlanRecord> plans_;
  bool planning_ = true;
  SharedRoute route_ = std::make_shared<const std::vector<NodeId>>();
  std::size_t along_ = 0;  ///< The agent's place on the route.
  SharedRoute dropped_;
  std::size_t dropped_at_ = 0;

  Outcome outcome_ = Outcome::Running;
  Step steps_ = 0;
  Step expansions_ = 0;
  Step waited_ = 0;
  Cost cost_ = 0;
};

}  // namespace pathscope
