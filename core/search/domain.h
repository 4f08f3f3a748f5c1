#pragma once

#include <concepts>
#include <utility>
#include <vector>

#include "core/search/types.h"

namespace pathscope {

/// Why a move is not legal.
enum class Obstacle : std::uint8_t { None, Wall, Border, Corner };

/// A move out of a node. Illegal moves are offered too, so that an observer can say why they were not taken.
struct Edge {
  NodeId to = NodeId::None;
  Cost cost = 0;
  std::uint8_t move = 0;  ///< The domain's own number for the move: a direction, an input.
  Obstacle obstacle = Obstacle::None;
};

/// A domain that knows how a move changes h may offer this instead, and is then not asked for the h of `to`.
struct EstimatedEdge : Edge {
  Cost h = 0;
};

/// An immutable problem that is cheap to copy. Ids run from 0 to size() - 1. `successors` is told the node's
/// parent (None at the start), since the order or choice of moves may depend on how a node was reached.
template <class D>
concept Domain = std::copyable<D> && requires(const D domain, NodeId node, void (*visit)(const Edge&)) {
  { domain.size() } -> std::same_as<std::size_t>;
  { domain.start() } -> std::same_as<NodeId>;
  { domain.is_goal(node) } -> std::same_as<bool>;
  { domain.heuristic(node) } -> std::same_as<Cost>;
  { domain.cost(node, node) } -> std::same_as<Cost>;
  domain.successors(node, node, visit);
};

/// A domain that has to work to find successors, as jump point search does, may take the observer and tell it how.
template <class D, class Visit, class Tell>
concept ReportsItsWork =
    requires(const D domain, NodeId node, Visit visit, Tell& tell) { domain.successors(node, node, visit, tell); };

/// A domain may offer a faster way to visit only the legal moves that pass a test.
template <class D, class Test, class Visit>
concept FiltersSuccessors =
    requires(const D domain, NodeId node, const Test test, Visit visit) { domain.successors_if(node, test, visit); };

/// One that does may be asked to under any rules, whenever it says that it can. Others are asked only under UsualRules.
template <class D>
concept OffersToFilter = requires(const D domain) {
  { domain.filters() } -> std::same_as<bool>;
};

/// A domain may say the most that a move usually adds to g + h, which lets Start be kept in buckets.
template <class D>
concept BoundsItsRise = requires(const D domain) {
  { domain.largest_rise() } -> std::same_as<Cost>;
};

/// A domain may ask the processor to load a table's entries for a node's neighbours, before they are needed.
template <class D, class Table>
concept Prefetches = requires(const D domain, NodeId node, const Table table) { domain.prefetch_around(node, table); };

/// It may do the same for its own record of a node's moves, as the node joins Start.
template <class D>
concept PrefetchesMoves = requires(const D domain, NodeId node) { domain.prefetch_moves(node); };

/// A domain may join nodes that are not neighbours, at the price that `cost` gives. A node's neighbour then takes that
/// node's parent for its own wherever it can, which makes Theta* of A*. Its `effort` is that of one expansion, counted
/// in plain ones.
template <class D>
concept HasShortcuts = requires(const D domain, NodeId node) {
  { domain.has_shortcut(node, node) } -> std::same_as<bool>;
  { domain.effort() } -> std::same_as<Step>;
};

struct Route {
  std::vector<NodeId> nodes;
  Cost cost = 0;
};

/// A domain with its goal taken away, so that a search of it goes on until its owner stops it.
template <Domain D>
class Endless : public D {
 public:
  explicit Endless(D domain) : D(std::move(domain)) {}

  bool is_goal(NodeId /*node*/) const { return false; }
};

template <Domain D>
Cost cost_along(const D& domain, const std::vector<NodeId>& path) {
  Cost sum = 0;
  for (std::size_t i = 1; i < path.size(); ++i) sum += domain.cost(path[i - 1], path[i]);
  return sum;
}

/// Visits a node's successors, and hands the observer to a domain that takes it.
template <Domain D, class Visit, class Tell>
void for_each_successor(const D& domain, NodeId node, NodeId parent, Visit visit, Tell& tell) {
  if constexpr (ReportsItsWork<D, Visit, Tell>) {
    domain.successors(node, parent, visit, tell);
  } else {
    domain.successors(node, parent, visit);
  }
}

}  // namespace pathscope
