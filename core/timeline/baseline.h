#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "core/search/node_set.h"
#include "core/search/task.h"
#include "core/timeline/run.h"

namespace pathscope {

/// What kind of search a run is, which decides the traps that it can fall into.
struct SearchTraits {
  bool walks = false;        ///< Its steps are moves, not expansions.
  bool repeats = false;      ///< A tree search: nothing stops it expanding a state again.
  bool backtracks = false;   ///< Whatever it expands and leaves off its path, it has backed out of.
  bool informed = false;     ///< It is drawn towards the goal by h.
  bool floods = false;       ///< To prove that there is no path, it sees every node that can be reached, and no other.
  bool by_cost = false;      ///< It takes the lowest g or g + h, so as to find the cheapest path.
  bool tests_early = false;  ///< It stops as soon as it queues a goal.
  bool any_angle = false;    ///< Its path is made of shortcuts, and so can cost less than the optimum of moves.
  bool replans = false;      ///< It makes many searches, and the traps of a single one do not apply.
};

/// What a run is measured against: its problem, apart from its algorithm. One is shared by every copy of a run.
class Baseline {
 public:
  explicit Baseline(SearchTraits traits) : traits_(traits) {}
  Baseline(const Baseline&) = delete;
  Baseline(Baseline&&) = delete;
  Baseline& operator=(const Baseline&) = delete;
  Baseline& operator=(Baseline&&) = delete;
  virtual ~Baseline() = default;

  SearchTraits traits() const { return traits_; }

  /// Plain A*, with the best estimate that never overestimates.
  virtual std::unique_ptr<Run> astar() const = 0;
  /// Whether an id stands for a state at all, as a wall's does not.
  virtual bool is_node(NodeId /*node*/) const { return true; }
  /// The run's own h.
  virtual Cost estimate(NodeId node) const = 0;
  /// Replaces `edges` with a node's legal moves.
  virtual void moves_from(NodeId node, std::vector<Edge>& edges) const = 0;
  /// The cost of going from node to node for as long as each is a move from the one before, and whether all are.
  std::pair<Cost, bool> walk(std::span<const NodeId> nodes) const {
    Cost cost = 0;
    std::vector<Edge> edges;
    for (std::size_t i = 1; i < nodes.size(); ++i) {
      moves_from(nodes[i - 1], edges);
      const auto edge = std::ranges::find(edges, nodes[i], &Edge::to);
      if (edge == edges.end()) return {cost, false};
      cost += edge->cost;
    }
    return {cost, true};
  }

  virtual bool may_overestimate() const { return false; }
  /// Dijkstra's algorithm from the goal, whose g is the true cost that h guesses. Null if moves cannot be reversed.
  virtual std::unique_ptr<Run> from_goal() const { return nullptr; }
  /// The ground that leads nowhere, as far as its shape tells. `expanded` lists each of the run's nodes once.
  virtual Task<NodeSet> pockets(const PagedArray<NodeId>& /*expanded*/, const std::vector<NodeId>& /*optimum*/) const {
    return {};
  }
  /// A path of moves, with shortcuts taken afterwards. Only for an any-angle search.
  virtual Task<Route> smooth(const std::vector<NodeId>& /*path*/) const { return {}; }

 private:
  SearchTraits traits_;
};

}  // namespace pathscope
