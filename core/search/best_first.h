#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/search/events.h"
#include "core/search/frontier.h"
#include "core/search/rules.h"

namespace pathscope {

/// Breadth-first, depth-first, Dijkstra, greedy and A*: one loop, with the frontier as its parameter.
/// It is a value: a copy goes on by itself and gives the same results.
template <Domain D, Frontier F>
class BestFirst {
 public:
  BestFirst(D domain, F frontier, SearchRules rules = {})
      : domain_(std::move(domain)), frontier_(std::move(frontier)), rules_(rules), nodes_(domain_.size()) {
    put_in_start(domain_.start(), 0, Entry{});
    ++start_count_;
  }

  /// One turn of "while Start is not empty".
  template <Observer O = NullObserver>
  void step(O&& tell = {}) {
    if (outcome_ != Outcome::Running) return;

    // X <- the best of Start
    const Entry x = take_best();
    const Node at = record_of(x);
    tell({.kind = EventKind::Taken, .node = x.node, .g = at.g});

    // if X is G: return the path. (S is never generated, so it is always tested here.)
    const bool test_now = rules_.goal_test == GoalTest::Expansion;
    if ((test_now || steps_ == 1) && domain_.is_goal(x.node)) {
      put_in_searched(x);
      return found(x, tell);
    }
    if (test_now) tell({.kind = EventKind::NotGoal, .node = x.node});

    // for each neighbour n of X
    const auto visit = [&](const Edge& edge) {
      if (outcome_ == Outcome::Running) consider(x, at.g, edge, tell);
    };
    for_each_successor(domain_, x.node, at.parent, visit, tell);

    // add X to Searched
    put_in_searched(x);
    if (outcome_ != Outcome::Running) return;
    tell({.kind = EventKind::Closed, .node = x.node, .g = at.g});

    if (start_count_ == 0) {
      outcome_ = Outcome::Unreachable;
      tell({.kind = EventKind::Exhausted});
    } else if (steps_ >= rules_.budget) {
      outcome_ = Outcome::Budget;
      tell({.kind = EventKind::OutOfBudget});
    }
  }

  const D& domain() const { return domain_; }
  const SearchRules& rules() const { return rules_; }
  const NodeTable& nodes() const { return nodes_; }
  Outcome outcome() const { return outcome_; }
  Step steps() const { return steps_; }
  std::size_t start_count() const { return start_count_; }
  std::size_t searched_count() const { return searched_.size() - reopenings_; }
  std::size_t reopenings() const { return reopenings_; }

  /// From S to the goal once it is found; until then, to the latest X.
  std::vector<NodeId> path() const {
    if (!is_tree()) return path_to(latest_.node);
    std::vector<NodeId> path;
    for (Entry at = latest_; at.node != NodeId::None; at = tree_[at.ticket].parent) path.push_back(at.node);
    std::ranges::reverse(path);
    return path;
  }

  /// Summed afresh: after a reopening, a path can be cheaper than the g at its end.
  Cost cost() const { return cost_along(domain_, path()); }

  /// The best route known to a node that has been seen. Not for a tree search, where a state has many.
  std::vector<NodeId> path_to(NodeId node) const {
    std::vector<NodeId> path;
    for (; node != NodeId::None; node = nodes_[index_of(node)].parent) path.push_back(node);
    std::ranges::reverse(path);
    return path;
  }

  /// Up to `count` rows of Start from row `first`, in the order they would be taken.
  std::vector<Queued> list_start(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    std::size_t row = 0;
    frontier_.list([&](Entry entry) {
      if (rows.size() == count) return false;
      if (is_live(entry) && row++ >= first) rows.push_back({entry.node, record_of(entry).g});
      return true;
    });
    return rows;
  }

  /// The same for Searched, newest first.
  std::vector<Queued> list_searched(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    // Only reopening leaves stale entries; without any, a row can be indexed directly.
    std::size_t row = reopenings_ == 0 ? std::min(first, searched_.size()) : 0;
    for (std::size_t i = searched_.size() - row; i > 0 && rows.size() < count; --i) {
      const Entry entry = searched_[i - 1];
      if (is_live(entry) && row++ >= first) rows.push_back({entry.node, record_of(entry).g});
    }
    return rows;
  }

  std::size_t copy_bytes() const {
    return frontier_.copy_bytes() + nodes_.copy_bytes() + searched_.copy_bytes() + tree_.copy_bytes();
  }

 private:
  /// A tree search reaches a state many times over, so each arrival keeps its own cost and parent.
  struct Arrival {
    Cost g = 0;
    Entry parent;
  };

  template <class O>
  void consider(Entry x, Cost x_g, const Edge& edge, O& tell) {
    Event event{
        .kind = EventKind::Blocked, .node = edge.to, .from = x.node, .move = edge.move, .obstacle = edge.obstacle};
    if (edge.obstacle != Obstacle::None) return tell(event);

    const Node known = nodes_[index_of(edge.to)];
    event.g = x_g + edge.cost;
    event.old_g = known.g;
    const bool cheaper = event.g < known.g;

    if (known.mark == Mark::Unseen || is_tree()) {  // new: add n to Start
      event.kind = EventKind::Added;
      ++start_count_;
    } else if (known.mark == Mark::Start &&
               (rules_.requeue || (cheaper && rules_.seen != Seen::Ignore))) {  // cheaper, in Start: update n
      event.kind = EventKind::Updated;
    } else if (known.mark == Mark::Searched && cheaper &&
               rules_.seen == Seen::Reopen) {  // cheaper, in Searched: back to Start
      event.kind = EventKind::Reopened;
      ++start_count_;
      ++reopenings_;
    } else {
      event.kind = known.mark == Mark::Start ? EventKind::InStart : EventKind::InSearched;
      return tell(event);
    }
    const Entry n = put_in_start(edge.to, event.g, x);
    tell(event);

    if (rules_.goal_test == GoalTest::Generation && domain_.is_goal(n.node)) found(n, tell);
  }

  Entry take_best() {
    Entry best = frontier_.pop();
    while (!is_live(best)) best = frontier_.pop();
    nodes_.edit(index_of(best.node)).mark = Mark::Current;
    --start_count_;
    ++steps_;
    latest_ = best;
    return best;
  }

  Entry put_in_start(NodeId node, Cost g, Entry parent) {
    const Entry entry{node, next_ticket_++};
    nodes_.edit(index_of(node)) =
        Node{.g = g, .parent = parent.node, .ticket = entry.ticket & kTicketBits, .mark = Mark::Start};
    if (is_tree()) tree_.push_back({g, parent});
    frontier_.push(entry, g, domain_.heuristic(node));
    return entry;
  }

  void put_in_searched(Entry entry) {
    nodes_.edit(index_of(entry.node)).mark = Mark::Searched;
    searched_.push_back(entry);
  }

  template <class O>
  void found(Entry goal, O& tell) {
    outcome_ = Outcome::Found;
    latest_ = goal;
    tell({.kind = EventKind::Found, .node = goal.node, .g = record_of(goal).g});
  }

  bool is_tree() const { return rules_.seen == Seen::Tree; }
  bool is_live(Entry entry) const { return is_tree() || nodes_[index_of(entry.node)].ticket == entry.ticket; }
  Node record_of(Entry entry) const {
    if (is_tree()) return {.g = tree_[entry.ticket].g, .parent = tree_[entry.ticket].parent.node};
    return nodes_[index_of(entry.node)];
  }

  D domain_;
  F frontier_;
  SearchRules rules_;
  NodeTable nodes_;
  PagedArray<Entry> searched_;
  PagedArray<Arrival> tree_;  ///< By ticket; empty in a graph search.
  Entry latest_;
  Ticket next_ticket_ = 0;
  std::size_t start_count_ = 0;
  std::size_t reopenings_ = 0;
  Step steps_ = 0;
  Outcome outcome_ = Outcome::Running;
};

/// Solving is a loop over the step.
template <class Search>
Outcome run_to_end(Search& search) {
  while (search.outcome() == Outcome::Running) search.step();
  return search.outcome();
}

}  // namespace pathscope
