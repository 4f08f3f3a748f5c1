#pragma once

#include "core/search/best_first.h"

namespace pathscope {

/// Two best-first searches that take turns, one from each end. Their first meeting need not be on the cheapest
/// path, so they go on until the heads of their queues prove that no cheaper one remains.
template <Domain Forward, Domain Backward>
class Bidirectional {
 public:
  /// `score` is G for Dijkstra's algorithm and GPlusH for A*. Of the rules, only the budget counts.
  Bidirectional(Forward forward, Backward backward, Score score, Ties ties, SearchRules rules)
      : forward_(Endless<Forward>(std::move(forward)), HeapFrontier(score, ties)),
        backward_(Endless<Backward>(std::move(backward)), HeapFrontier(score, ties)),
        score_(score),
        rules_(rules),
        nodes_(forward_.domain().size()),
        latest_{forward_.domain().start()} {
    show(forward_.domain().start());
    show(backward_.domain().start());
    join_at(forward_.domain().start());
  }

  template <Observer O = NullObserver>
  void step(O&& tell = {}) {
    if (outcome_ != Outcome::Running) return;

    // the side whose turn it is expands its best node
    if (is_backward_next()) {
      expand(backward_, true, tell);
    } else {
      expand(forward_, false, tell);
    }

    // if no other path can be cheaper than the best: return it
    const Cost least = least_remaining();
    if (best_ <= least) {
      outcome_ = best_ < kInfiniteCost ? Outcome::Found : Outcome::Unreachable;
      if (outcome_ == Outcome::Found) return tell({.kind = EventKind::Found, .node = meeting_, .g = best_});
      return tell({.kind = EventKind::Exhausted, .backward = latest_.backward});
    }
    tell({.kind = EventKind::Unproven, .g = best_, .old_g = least});
    if (steps() >= rules_.budget) {
      outcome_ = Outcome::Budget;
      tell({.kind = EventKind::OutOfBudget});
    }
  }

  /// Makes `node` the next X if it is tied for that on the side whose turn it is, and says whether it is.
  bool prefer(NodeId node) { return is_backward_next() ? backward_.prefer(node) : forward_.prefer(node); }

  const SearchRules& rules() const { return rules_; }
  /// Both sides in one table. A node that both have seen shows the side that has got further with it.
  const NodeTable& nodes() const { return nodes_; }
  bool is_backward(NodeId node) const {
    constexpr std::array kByMark{0, 1, 3, 2};  // Being X counts for more than being in Searched.
    const auto progress = [&](const NodeTable& side) {
      return kByMark[static_cast<std::size_t>(side[index_of(node)].mark)];
    };
    return progress(backward_.nodes()) > progress(forward_.nodes());
  }
  Cost heuristic(Queued queued) const {
    return queued.backward ? backward_.domain().heuristic(queued.node) : forward_.domain().heuristic(queued.node);
  }
  Outcome outcome() const { return outcome_; }
  Step steps() const { return forward_.steps() + backward_.steps(); }
  std::size_t start_count() const { return forward_.start_count() + backward_.start_count(); }
  std::size_t searched_count() const { return forward_.searched_count() + backward_.searched_count(); }

  /// From S to G once found; until then, from the latest X's own end to it.
  std::vector<NodeId> path() const {
    if (outcome_ != Outcome::Found) return latest_.backward ? backward_.path() : forward_.path();
    std::vector<NodeId> nodes = forward_.path_to(meeting_);
    const std::vector<NodeId> rest = backward_.path_to(meeting_);
    nodes.insert(nodes.end(), rest.rbegin() + 1, rest.rend());
    return nodes;
  }
  /// The node from which parents lead back along path(): once found, where the sides meet.
  Queued path_end() const { return outcome_ == Outcome::Found ? Queued{meeting_, best_} : latest_; }
  const NodeTable& nodes_of(bool backward) const { return backward ? backward_.nodes() : forward_.nodes(); }
  Cost cost() const {
    const bool reopened = forward_.reopenings() + backward_.reopenings() > 0;
    return outcome_ == Outcome::Found && reopened ? cost_along(forward_.domain(), path()) : path_end().g;
  }

  /// The sides' rows in turn.
  std::vector<Queued> list_start(std::size_t first, std::size_t count) const {
    return in_turn(is_backward_next(), {forward_.start_count(), backward_.start_count()}, first, count,
                   [](const auto& side, std::size_t from, std::size_t rows) { return side.list_start(from, rows); });
  }
  std::vector<Queued> list_searched(std::size_t first, std::size_t count) const {
    return in_turn(latest_.backward, {forward_.searched_count(), backward_.searched_count()}, first, count,
                   [](const auto& side, std::size_t from, std::size_t rows) { return side.list_searched(from, rows); });
  }

  std::size_t copy_bytes() const { return forward_.copy_bytes() + backward_.copy_bytes() + nodes_.copy_bytes(); }

 private:
  bool is_backward_next() const { return backward_.steps() < forward_.steps(); }

  template <class Side, class O>
  void expand(Side& side, bool backward, O& tell) {
    side.step([&](Event event) {
      using enum EventKind;
      if (event.kind == NotGoal || event.kind == Exhausted) return;
      const bool queued = event.kind == Added || event.kind == Updated || event.kind == Reopened;
      if (event.kind == Taken) latest_ = {event.node, event.g, backward};
      if (queued || event.kind == Taken || event.kind == Closed) show(event.node);
      event.backward = backward;
      tell(event);

      // if the other side has seen n: keep the cheapest such path
      const Cost old_best = best_;
      if (queued && join_at(event.node))
        tell(
            {.kind = Met, .node = event.node, .from = event.from, .g = best_, .old_g = old_best, .backward = backward});
    });
    side.warm_cache(nodes_of(!backward));
    side.warm_cache(nodes_);
  }

  /// Copies a node into the table that shows both sides.
  void show(NodeId node) {
    nodes_.edit(index_of(node)) = (is_backward(node) ? backward_.nodes() : forward_.nodes())[index_of(node)];
  }

  /// Keeps the path through `node` if both sides have seen it and it is the cheapest yet, and says whether it did.
  bool join_at(NodeId node) {
    const Node ahead = forward_.nodes()[index_of(node)];
    const Node behind = backward_.nodes()[index_of(node)];
    if (ahead.mark == Mark::Unseen || behind.mark == Mark::Unseen || ahead.g + behind.g >= best_) return false;
    best_ = ahead.g + behind.g;
    meeting_ = node;
    return true;
  }

  /// A path not yet found passes through both sides' Start. So it costs at least the sum of their lowest g, and at
  /// least either's lowest g + h.
  Cost least_remaining() {
    if (forward_.start_count() == 0 || backward_.start_count() == 0) return kInfiniteCost;
    const auto lowest = [this](auto& side) {
      const Queued head = side.peek();
      return score_of(score_, head.g, side.domain().heuristic(head.node));
    };
    return score_ == Score::G ? lowest(forward_) + lowest(backward_) : std::max(lowest(forward_), lowest(backward_));
  }

  /// Rows of two lists that alternate until the shorter ends. `sizes` and the lists are indexed by "is backward".
  template <class List>
  std::vector<Queued> in_turn(bool backward_first, std::array<std::size_t, 2> sizes, std::size_t first,
                              std::size_t count, List list) const {
    const std::size_t paired = 2 * std::min(sizes[0], sizes[1]);
    const auto side_of = [&](std::size_t row) {
      return row < paired ? (row % 2 == 0) == backward_first : sizes[1] > sizes[0];
    };
    std::array<std::vector<Queued>, 2> listed;
    std::array<std::size_t, 2> used{};
    std::vector<Queued> rows;
    for (std::size_t row = first; row < sizes[0] + sizes[1] && rows.size() < count; ++row) {
      const bool backward = side_of(row);
      const std::size_t from = row < paired ? row / 2 : row - paired / 2;
      std::vector<Queued>& side = listed[backward ? 1 : 0];
      if (side.empty()) side = backward ? list(backward_, from, count) : list(forward_, from, count);
      rows.push_back(side[used[backward ? 1 : 0]++]);
      rows.back().backward = backward;
    }
    return rows;
  }

  BestFirst<Endless<Forward>, HeapFrontier> forward_;
  BestFirst<Endless<Backward>, HeapFrontier> backward_;
  Score score_;
  SearchRules rules_;
  NodeTable nodes_;
  Queued latest_;
  NodeId meeting_ = NodeId::None;
  Cost best_ = kInfiniteCost;
  Outcome outcome_ = Outcome::Running;
};

}  // namespace pathscope
