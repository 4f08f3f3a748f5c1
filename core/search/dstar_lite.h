#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/search/events.h"
#include "core/search/frontier.h"

namespace pathscope {

/// A problem seen from its goal: `start` is the goal, `cost(near, far)` is that of the move from `far` to `near`, and h
/// is a consistent estimate of the cost from the agent. Every move is legal both ways or neither.
template <class D>
concept RepairableDomain = Domain<D> && requires(const D domain, NodeId node) {
  { domain.is_open(node) } -> std::same_as<bool>;
};

/// D* Lite (Koenig and Likhachev): a search back from the goal, whose costs are repaired when the domain changes.
///
/// g is a node's cost to the goal, and rhs the least that its neighbours' g allow. Start holds the nodes where the two
/// differ. Searched holds those that the present plan has expanded.
template <RepairableDomain D>
class DStarLite {
 public:
  struct Figures {
    Cost g = kInfiniteCost;
    Cost rhs = kInfiniteCost;
    /// The first part of its key, as of when it was last queued. The second is least().
    Cost key = 0;
    NodeId via = NodeId::None;  ///< The neighbour that gives rhs.
    Ticket ticket = 0;          ///< 0 unless it is in Start.
    std::uint32_t plan = 0;     ///< The last that expanded it, from 1.

    Cost least() const { return std::min(g, rhs); }
  };

  DStarLite(D domain, NodeId agent)
      : domain_(std::move(domain)), agent_(agent), figures_(domain_.size()), nodes_(domain_.size()) {
    figures_.edit(index_of(domain_.start())).rhs = 0;
    requeue(domain_.start());
  }

  /// Whether the agent's g is its least cost to the goal, so that no more steps are needed.
  bool settled() const { return settled_; }

  /// One expansion. It must not be settled.
  template <Observer O = NullObserver>
  void step(O&& tell = {}) {
    const NodeId x = pop().node;
    Figures& own = figures_.edit(index_of(x));
    own.ticket = 0;
    --start_count_;
    if (std::exchange(own.plan, plan_) != plan_) searched_.push_back(x);
    const Cost old_g = own.g;
    const Cost rhs = own.rhs;
    nodes_.edit(index_of(x)).mark = Mark::Current;
    tell({.kind = EventKind::Taken, .node = x, .g = own.least()});

    // `tell` may have copied this search, so `own` may now be shared.
    const bool falls = rhs < old_g;
    const Cost g = figures_.edit(index_of(x)).g = falls ? rhs : kInfiniteCost;
    requeue(x);
    tell({.kind = falls ? EventKind::Lowered : EventKind::Raised, .node = x, .g = g, .old_g = old_g});

    domain_.successors(x, NodeId::None, [&](const Edge& edge) {
      if (edge.obstacle != Obstacle::None) return;
      const Figures& theirs = figures(edge.to);
      if (falls && g + edge.cost < theirs.rhs) revise(edge.to, {x, g + edge.cost}, x, tell);
      if (!falls && theirs.via == x) revise(edge.to, best_way(edge.to), x, tell);
    });
    bring_first_up_to_date(tell);
  }

  /// Empties Searched, for the expansions of a new plan.
  void begin_plan() {
    ++plan_;
    if (searched_.size() > start_count_) {
      nodes_ = NodeTable(domain_.size());
      frontier_.list([this](Entry entry) {
        if (is_live(entry)) show(entry.node);
        return true;
      });
    } else {
      for (std::size_t i = 0; i < searched_.size(); ++i) show(searched_[i]);
    }
    searched_ = {};
  }

  /// The agent may have moved, and the moves out of `affected` may cost something else.
  template <Observer O = NullObserver>
  void change(D domain, NodeId agent, std::span<const NodeId> affected, O&& tell = {}) {
    // The old keys' h was measured from the old place. New keys rise by as much as that could have fallen.
    km_ += domain_.heuristic(agent);
    domain_ = std::move(domain);
    agent_ = agent;
    for (const NodeId node : affected) {
      if (node != domain_.start()) revise(node, best_way(node), NodeId::None, tell);
    }
    bring_first_up_to_date(tell);
  }

  /// Makes `node` the next X if its key equals that of the first in Start, and says whether it does.
  bool prefer(NodeId node) {
    const Figures& own = figures(node);
    if (settled_ || own.ticket == 0 || own.key != key_now(node)) return false;
    if (key_of(own) != key_of(figures(frontier_.top().node))) return false;
    frontier_.prefer({node, own.ticket});
    return true;
  }

  /// Once settled: from the agent to the goal, or empty if there is no way.
  Route route() const {
    Route route{.cost = figures(agent_).g};
    if (route.cost == kInfiniteCost) return {};
    for (NodeId at = agent_; at != NodeId::None; at = figures(at).via) route.nodes.push_back(at);
    return route;
  }

  const D& domain() const { return domain_; }
  const Figures& figures(NodeId node) const { return figures_[index_of(node)]; }
  /// What has been added to the keys since the first plan.
  Cost km() const { return km_; }
  /// Only Start and Searched are marked. A node's g there is the lesser of its g and rhs.
  const NodeTable& nodes() const { return nodes_; }
  std::size_t start_count() const { return start_count_; }
  std::size_t searched_count() const { return searched_.size(); }

  /// Up to `count` rows of Start from row `first`, by the keys that they were queued with.
  std::vector<Queued> list_start(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    std::size_t row = 0;
    frontier_.list([&](Entry entry) {
      if (rows.size() == count) return false;
      if (is_live(entry) && row++ >= first) rows.push_back({entry.node, figures(entry.node).g});
      return true;
    });
    return rows;
  }
  /// The same for Searched, newest first.
  std::vector<Queued> list_searched(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    for (std::size_t i = searched_.size() - std::min(first, searched_.size()); i > 0 && rows.size() < count; --i)
      rows.push_back({searched_[i - 1], figures(searched_[i - 1]).g});
    return rows;
  }

  /// The memory that keeping it costs besides nodes(), given that a later state is kept too.
  std::size_t bytes_beside(const DStarLite& later) const {
    return frontier_.copy_bytes() + 2 * figures_.copy_bytes() + figures_.bytes_not_shared_with(later.figures_) +
           searched_.bytes_not_shared_with(later.searched_);
  }

 private:
  struct Way {
    NodeId via = NodeId::None;
    Cost cost = kInfiniteCost;
  };

  static std::pair<Cost, Cost> key_of(const Figures& own) { return {own.key, own.least()}; }
  Cost key_now(NodeId node) const { return figures(node).least() + domain_.heuristic(node) + km_; }
  bool is_live(Entry entry) const { return figures(entry.node).ticket == entry.ticket; }

  Way best_way(NodeId node) const {
    Way best;
    if (!domain_.is_open(node)) return best;
    domain_.successors(node, NodeId::None, [&](const Edge& edge) {
      if (edge.obstacle != Obstacle::None) return;
      const Cost cost = figures(edge.to).g + domain_.cost(edge.to, node);
      if (cost < best.cost) best = {edge.to, cost};
    });
    return best;
  }

  /// Gives a node its rhs. `from` is X, unless a change of the domain is the cause.
  template <class O>
  void revise(NodeId node, Way way, NodeId from, O& tell) {
    const Figures old = figures(node);
    if (old.rhs == way.cost && old.via == way.via) return;
    Figures& own = figures_.edit(index_of(node));
    own.via = way.via;
    own.rhs = way.cost;
    if (old.rhs == way.cost) return show(node);
    requeue(node);
    const EventKind by_x = way.cost == old.g ? EventKind::Agreed : EventKind::Revised;
    tell({.kind = from == NodeId::None ? EventKind::Shaken : by_x,
          .node = node,
          .from = from,
          .g = way.cost,
          .old_g = old.rhs});
  }

  /// Puts a node in Start with a new key if its g and rhs differ, and otherwise takes it out.
  void requeue(NodeId node) {
    Figures& own = figures_.edit(index_of(node));
    start_count_ -= static_cast<std::size_t>(std::exchange(own.ticket, 0) != 0);
    if (own.g != own.rhs) {
      own.key = key_now(node);
      own.ticket = ++last_ticket_;
      ++start_count_;
      push(frontier_, node);
      ++entries_;
    }
    show(node);
  }

  void push(HeapFrontier& frontier, NodeId node) const {
    const Figures& own = figures(node);
    frontier.push({node, own.ticket}, own.least(), own.key - own.least());
  }
  Entry pop() {
    --entries_;
    return frontier_.pop();
  }

  void show(NodeId node) {
    const Figures& own = figures(node);
    const Mark mark = own.ticket != 0 ? Mark::Start : own.plan == plan_ ? Mark::Searched : Mark::Unseen;
    nodes_.edit(index_of(node)) = Node{.g = own.least(), .parent = own.via, .ticket = 0, .mark = mark};
  }

  /// Queues again each first node whose key is from before the agent moved, until the first is the next X or none is
  /// needed.
  template <class O>
  void bring_first_up_to_date(O& tell) {
    constexpr std::size_t kFewStaleEntries = 4096;
    if (entries_ > 2 * start_count_ + kFewStaleEntries) drop_stale_entries();
    const Figures agent = figures(agent_);
    const std::pair agents_key{agent.least() + km_, agent.least()};
    for (settled_ = false; start_count_ > 0;) {
      while (!is_live(frontier_.top())) pop();
      const NodeId first = frontier_.top().node;
      const Figures own = figures(first);
      if (agent.g == agent.rhs && key_of(own) >= agents_key) break;
      if (own.key == key_now(first)) return;
      requeue(first);
      tell({.kind = EventKind::Rekeyed, .node = first, .g = figures(first).key, .old_g = own.key});
    }
    settled_ = true;
  }

  /// Those with high keys would never come first, and so would pile up over a long drive.
  void drop_stale_entries() {
    HeapFrontier live = by_keys();
    frontier_.list([&](Entry entry) {
      if (is_live(entry)) push(live, entry.node);
      return true;
    });
    frontier_ = std::move(live);
    entries_ = start_count_;
  }

  static HeapFrontier by_keys() { return {Score::GPlusH, Ties::SmallerG}; }

  D domain_;
  NodeId agent_;
  HeapFrontier frontier_ = by_keys();
  PagedArray<Figures> figures_;
  NodeTable nodes_;
  PagedArray<NodeId> searched_;
  Cost km_ = 0;
  std::size_t start_count_ = 0;
  std::size_t entries_ = 0;  ///< In the frontier, stale ones included.
  Ticket last_ticket_ = 0;
  std::uint32_t plan_ = 1;
  bool settled_ = false;
};

}  // namespace pathscope
