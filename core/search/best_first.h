#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/search/arrivals.h"
#include "core/search/events.h"
#include "core/search/node_store.h"
#include "core/search/rules.h"

namespace pathscope {

/// Breadth-first, depth-first, Dijkstra, greedy, A* and Theta*: one loop, with the frontier as its parameter.
/// With PagedNodes it is a value: a copy goes on by itself and gives the same results.
template <Domain D, Frontier F, NodeStore Nodes = PagedNodes, class Rules = SearchRules>
class BestFirst {
 public:
  BestFirst(D domain, F frontier, Rules rules = {})
      : domain_(std::move(domain)), frontier_(std::move(frontier)), rules_(rules), nodes_(domain_.size()) {
    begin();
  }

  /// Begins another search in the same memory. `change` may alter the domain, but not its size.
  template <std::invocable<D&> Change>
  void restart(Change change) {
    change(domain_);
    frontier_.clear();
    nodes_.clear();
    begin();
  }

  /// One turn of "while Start is not empty".
  template <Observer O = NullObserver>
  void step(O&& tell = {}) {
    if (outcome_ != Outcome::Running) return;

    // X <- the best of Start
    const Entry x = take_best();
    const Cost g = g_of(x);
    tell({.kind = EventKind::Taken, .node = x.node, .g = g});

    // if X is G: return the path. (S is never generated, so it is always tested here.)
    const bool test_now = rules_.goal_test == GoalTest::Expansion;
    if ((test_now || steps_ == 1) && domain_.is_goal(x.node)) {
      nodes_.put_in_searched(x);
      return found(x, tell);
    }
    if (test_now) tell({.kind = EventKind::NotGoal, .node = x.node});

    // for each neighbour n of X
    for_each_neighbour(x, g, tell, [&](const auto& edge) {
      if (rules_.goal_test == GoalTest::Expansion || outcome_ == Outcome::Running) consider(x, g, edge, tell);
    });

    // add X to Searched
    nodes_.put_in_searched(x);
    if (outcome_ != Outcome::Running) return;
    tell({.kind = EventKind::Closed, .node = x.node, .g = g});

    if (start_count_ == 0) {
      outcome_ = Outcome::Unreachable;
      tell({.kind = EventKind::Exhausted});
    } else if (steps_ >= rules_.budget) {
      outcome_ = Outcome::Budget;
      tell({.kind = EventKind::OutOfBudget});
    }
  }

  /// The next X, for a frontier that has `top`. Start must not be empty. Stale entries before it are dropped.
  Queued peek() {
    while (!is_live(frontier_.top())) frontier_.pop();
    return {frontier_.top().node, g_of(frontier_.top())};
  }

  /// Makes `node` the next X if it is tied for that, and says whether it is. Of a tree search's many copies of a
  /// node, only one that is itself tied counts.
  bool prefer(NodeId node)
    requires Overrulable<F>
  {
    std::optional<Entry> best;
    std::optional<Entry> chosen;
    frontier_.list([&](Entry entry) {
      if (!is_live(entry)) return true;
      if (!best) best = entry;
      if (!are_tied(*best, entry)) return false;
      if (entry.node == node) chosen = entry;
      return !chosen;
    });
    if (chosen && best && chosen->ticket != best->ticket) frontier_.prefer(*chosen);
    return chosen.has_value();
  }

  /// Makes `node` the next X wherever it is in Start, and says whether it is there.
  bool overrule(NodeId node)
    requires Overrulable<F>
  {
    std::optional<Entry> chosen;
    frontier_.list([&](Entry entry) {
      if (entry.node == node && is_live(entry)) chosen = entry;
      return !chosen;
    });
    if constexpr (!Scored<F>) {
      if (chosen) frontier_.prefer(*chosen);
    } else if constexpr (requires { frontier_.put_first(*chosen); }) {
      if (chosen) frontier_.put_first(*chosen);
    } else {
      return false;
    }
    return chosen.has_value();
  }

  /// Prefetches a table's cells round a node that is about to be expanded. On a large map one X is far from the next,
  /// and a third of the time would go on waiting for memory.
  void warm_cache(const NodeTable& table) const {
    if constexpr (Prefetches<D, NodeTable> && GuessesNext<F>) domain_.prefetch_around(frontier_.soon(), table);
  }

  const D& domain() const { return domain_; }
  const Rules& rules() const { return rules_; }
  const NodeTable& nodes() const { return nodes_.table(); }
  Outcome outcome() const { return outcome_; }
  Step steps() const { return steps_; }
  Step effort() const
    requires HasShortcuts<D>
  {
    return domain_.effort();
  }
  std::size_t start_count() const { return start_count_; }
  std::size_t searched_count() const { return nodes_.searched().size() - reopenings_; }
  std::size_t reopenings() const { return reopenings_; }
  /// Where path() ends.
  NodeId latest() const { return latest_.node; }

  /// From S to the goal once it is found; until then, to the latest X.
  std::vector<NodeId> path() const {
    std::vector<NodeId> path;
    write_path(path);
    return path;
  }
  void write_path(std::vector<NodeId>& path) const {
    path.clear();
    for (Entry at = latest_; at.node != NodeId::None; at = parent_entry(at)) path.push_back(at.node);
    std::ranges::reverse(path);
  }

  /// After a reopening a path can be cheaper than the g at its end, and is summed afresh.
  Cost cost() const {
    if (steps_ == 0) return 0;
    return reopenings_ == 0 ? g_of(latest_) : cost_along(domain_, path());
  }

  /// The best route known to a node that has been seen. Not for a tree search, where a state has many.
  std::vector<NodeId> path_to(NodeId node) const {
    std::vector<NodeId> path;
    for (; node != NodeId::None; node = nodes_.parent(node)) path.push_back(node);
    std::ranges::reverse(path);
    return path;
  }

  /// Up to `count` rows of Start from row `first`, in the order they would be taken.
  std::vector<Queued> list_start(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    std::size_t row = 0;
    frontier_.list([&](Entry entry) {
      if (rows.size() == count) return false;
      if (is_live(entry) && row++ >= first) rows.push_back({entry.node, g_of(entry)});
      return true;
    });
    return rows;
  }

  /// The same for Searched, newest first.
  std::vector<Queued> list_searched(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    const PagedArray<Entry>& searched = nodes_.searched();
    // Only reopening leaves stale entries; without any, a row can be indexed directly.
    std::size_t row = reopenings_ == 0 ? std::min(first, searched.size()) : 0;
    for (std::size_t i = searched.size() - row; i > 0 && rows.size() < count; --i) {
      const Entry entry = searched[i - 1];
      if (is_live(entry) && row++ >= first) rows.push_back({entry.node, g_of(entry)});
    }
    return rows;
  }

  std::size_t copy_bytes() const { return frontier_.copy_bytes() + nodes_.copy_bytes() + tree_.copy_bytes(); }

 private:
  /// A tree search's Start may have this many rows that can be listed, beyond those that its budget could reach.
  static constexpr std::size_t kListedOfATree = 100'000;

  template <class O, class Visit>
  void for_each_neighbour(Entry x, Cost g, O& tell, Visit visit) {
    // Unless someone is to be told of them, a domain may leave out the moves that would change nothing.
    const Improves<Nodes> improves{nodes_, g};
    if constexpr (!kWatched<O> && FiltersSuccessors<D, Improves<Nodes>, Visit>) {
      if (may_filter()) return domain_.successors_if(x.node, improves, visit);
    }
    for_each_successor(domain_, x.node, parent_of(x), visit, tell);
  }

  bool may_filter() const {
    if constexpr (OffersToFilter<D>) return domain_.filters() && !is_tree() && !rules_.requeue;
    return std::same_as<Rules, UsualRules>;
  }

  template <std::derived_from<Edge> E, class O>
  void consider(Entry x, Cost x_g, const E& edge, O& tell) {
    Event event{
        .kind = EventKind::Blocked, .node = edge.to, .from = x.node, .move = edge.move, .obstacle = edge.obstacle};
    if (edge.obstacle != Obstacle::None) return tell(event);

    const Mark mark = is_tree() ? Mark::Unseen : nodes_.mark(edge.to);
    event.g = x_g + edge.cost;
    event.old_g = nodes_.g(edge.to);
    if constexpr (HasShortcuts<D>) {
      if (mark != Mark::Searched) try_shortcut(parent_of(x), mark, event, tell);
    }
    if (!belongs_in_start(edge.to, mark, event.g)) {
      event.kind = mark == Mark::Start ? EventKind::InStart : EventKind::InSearched;
      return tell(event);
    }

    // new: add n to Start
    // cheaper, in Start: update n
    // cheaper, in Searched: reopen n
    event.kind = mark == Mark::Unseen  ? EventKind::Added
                 : mark == Mark::Start ? EventKind::Updated
                                       : EventKind::Reopened;
    start_count_ += static_cast<std::size_t>(mark != Mark::Start);
    if (mark == Mark::Searched) [[unlikely]]
      ++reopenings_;
    const Entry n = put_in_start(edge.to, event.g, h_after(edge), event.from);
    tell(event);

    if (rules_.goal_test == GoalTest::Generation && domain_.is_goal(n.node)) found(n, tell);
  }

  /// If X's parent has a shortcut to the neighbour, the event becomes that of coming by it. Not for a tree search.
  template <class O>
  void try_shortcut(NodeId parent, Mark mark, Event& event, O& tell) const {
    if (parent == NodeId::None) return;
    const bool known = mark == Mark::Start && nodes_.parent(event.node) == parent;
    const bool open = known || domain_.has_shortcut(parent, event.node);
    tell({.kind = open ? EventKind::Shortcut : EventKind::NoShortcut, .node = event.node, .from = parent});
    if (!open) return;
    event.from = parent;
    event.g = nodes_.g(parent) + domain_.cost(parent, event.node);
  }

  bool belongs_in_start(NodeId node, Mark mark, Cost g) const {
    if (rules_.requeue && mark == Mark::Start) return true;
    if (rules_.seen == Seen::Reopen || (rules_.seen == Seen::Update && mark == Mark::Start))
      return nodes_.is_new_or_dearer(node, g);
    return mark == Mark::Unseen;
  }

  /// The same f or, where the order of arrival decides, arrival in the same expansion.
  bool are_tied(Entry a, Entry b) const {
    if constexpr (Scored<F>) {
      return frontier_.f(g_of(a), domain_.heuristic(a.node)) == frontier_.f(g_of(b), domain_.heuristic(b.node));
    } else {
      // A graph search that expands a node again queues all its waiting children again, so there the parent tells.
      return is_tree() ? parent_entry(a).ticket == parent_entry(b).ticket : parent_of(a) == parent_of(b);
    }
  }

  void begin() {
    outcome_ = Outcome::Running;
    latest_ = {};
    if (is_tree()) tree_ = {};
    next_ticket_ = 0;
    steps_ = 0;
    reopenings_ = 0;
    start_count_ = 1;
    put_in_start(domain_.start(), 0, domain_.heuristic(domain_.start()), NodeId::None);
  }

  Entry take_best() {
    const auto live = [this](Entry entry) { return is_live(entry); };
    if constexpr (Sweepable<F, decltype(live)>) frontier_.sweep(live);
    Entry best = frontier_.pop();
    while (!is_live(best)) best = frontier_.pop();
    nodes_.take(best.node);
    if constexpr (HasNodeTable<Nodes>) warm_cache(nodes_.table());
    --start_count_;
    ++steps_;
    latest_ = best;
    if (is_tree()) begin_tree_step(best);
    return best;
  }

  /// A tree search queues far more than it takes. What its budget can never reach is counted, but need not be kept.
  [[gnu::noinline]] void begin_tree_step(Entry x) {
    tree_.expand(x);
    if constexpr (Trimmable<F>)
      frontier_.trim(static_cast<std::size_t>(std::min(rules_.budget - steps_, kCostLimit)) + kListedOfATree);
  }

  Entry put_in_start(NodeId node, Cost g, Cost h, NodeId parent) {
    const Entry entry{node, next_ticket_++};
    nodes_.put_in_start(entry, g, parent);
    if (is_tree()) tree_.add(g);
    frontier_.push(entry, g, h);
    if constexpr (PrefetchesMoves<D>) domain_.prefetch_moves(node);
    return entry;
  }

  template <class O>
  void found(Entry goal, O& tell) {
    outcome_ = Outcome::Found;
    latest_ = goal;
    tell({.kind = EventKind::Found, .node = goal.node, .g = g_of(goal)});
  }

  Cost h_after(const Edge& edge) const { return domain_.heuristic(edge.to); }
  static Cost h_after(const EstimatedEdge& edge) { return edge.h; }
  bool is_tree() const { return rules_.seen == Seen::Tree; }
  bool is_live(Entry entry) const { return is_tree() || nodes_.is_live(entry); }
  Cost g_of(Entry entry) const { return is_tree() ? tree_.g(entry) : nodes_.g(entry.node); }
  Entry parent_entry(Entry entry) const { return is_tree() ? tree_.parent(entry) : Entry{nodes_.parent(entry.node)}; }
  NodeId parent_of(Entry entry) const { return parent_entry(entry).node; }

  D domain_;
  F frontier_;
  Rules rules_;
  Nodes nodes_;
  Arrivals tree_;  ///< Empty in a graph search.
  Entry latest_;
  Ticket next_ticket_ = 0;
  std::size_t start_count_ = 0;
  Outcome outcome_ = Outcome::Running;
  std::size_t reopenings_ = 0;
  Step steps_ = 0;
};

/// Solving is a loop over the step.
template <class Search>
[[gnu::flatten]] Outcome run_to_end(Search& search) {
  while (search.outcome() == Outcome::Running) search.step();
  return search.outcome();
}

}  // namespace pathscope
