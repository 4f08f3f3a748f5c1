#include "core/explain/recording.h"

#include <algorithm>
#include <tuple>

#include "core/base/catalogue.h"
#include "core/timeline/search_run.h"

namespace pathscope {
namespace {

class Playing {
 public:
  Playing(std::shared_ptr<const Recording> recording, const RecordedProblem& problem)
      : recording_(std::move(recording)),
        baseline_(problem.baseline),
        start_(problem.start),
        goal_(problem.goal),
        nodes_(problem.size),
        waiting_{problem.start} {
    nodes_.edit(index_of(start_)).mark = Mark::Start;
  }

  template <Observer O = NullObserver>
  void step(O&& tell = {}) {
    if (outcome_ != Outcome::Running) return;
    latest_ = recording_->order[static_cast<std::size_t>(steps_++)];
    const Node x = nodes_[index_of(latest_)];
    std::erase(waiting_, latest_);
    nodes_.edit(index_of(latest_)).mark = Mark::Current;
    tell({.kind = EventKind::Taken, .node = latest_, .g = x.g});
    std::vector<Edge> edges;
    if (latest_ != goal_) baseline_->moves_from(latest_, edges);
    for (const Edge& edge : edges) {
      const Node seen = nodes_[index_of(edge.to)];
      const Cost g = x.g + edge.cost;
      if (seen.mark != Mark::Unseen && (seen.mark != Mark::Start || seen.g <= g)) continue;
      Node& next = nodes_.edit(index_of(edge.to));
      next.g = g;
      next.parent = latest_;
      next.mark = Mark::Start;
      if (seen.mark == Mark::Unseen) waiting_.push_back(edge.to);
      tell({seen.mark == Mark::Unseen ? EventKind::Added : EventKind::Updated, edge.to, latest_, g, seen.g, edge.move});
    }
    nodes_.edit(index_of(latest_)).mark = Mark::Searched;
    if (x.mark != Mark::Searched) searched_.push_back(latest_);
    tell({.kind = EventKind::Closed, .node = latest_, .g = x.g});
    if (steps_ < std::ssize(recording_->order)) return;
    end();
    tell({.kind = outcome_ == Outcome::Found ? EventKind::Found : EventKind::Stuck, .node = latest_, .g = cost_});
  }

  const NodeTable& nodes() const { return nodes_; }
  Outcome outcome() const { return outcome_; }
  Step steps() const { return steps_; }
  Step effort() const { return 1 + std::ssize(waiting_) / 64; }
  std::vector<NodeId> path() const { return outcome_ == Outcome::Running ? chain_to(latest_) : answer(); }
  Cost cost() const { return outcome_ != Outcome::Running || steps_ == 0 ? cost_ : nodes_[index_of(latest_)].g; }
  std::size_t start_count() const { return waiting_.size(); }
  std::size_t searched_count() const { return searched_.size(); }
  std::size_t copy_bytes() const {
    return nodes_.copy_bytes() + searched_.copy_bytes() + waiting_.size() * sizeof(NodeId);
  }

  /// The next to be taken comes first, and the rest as they arrived.
  std::vector<Queued> list_start(std::size_t first, std::size_t count) const {
    std::vector<NodeId> listed = waiting_;
    if (outcome_ == Outcome::Running) {
      const auto next = std::ranges::find(listed, recording_->order[static_cast<std::size_t>(steps_)]);
      if (next != listed.end()) std::rotate(listed.begin(), next, next + 1);
    }
    std::vector<Queued> rows;
    for (std::size_t i = first; i < listed.size() && rows.size() < count; ++i) rows.push_back(queued(listed[i]));
    return rows;
  }
  std::vector<Queued> list_searched(std::size_t first, std::size_t count) const {
    std::vector<Queued> rows;
    for (std::size_t i = first; i < searched_.size() && rows.size() < count; ++i)
      rows.push_back(queued(searched_[searched_.size() - 1 - i]));
    return rows;
  }

 private:
  Queued queued(NodeId node) const { return {node, nodes_[index_of(node)].g}; }

  std::vector<NodeId> chain_to(NodeId node) const {
    std::vector<NodeId> chain;
    for (; node != NodeId::None; node = nodes_[index_of(node)].parent) chain.push_back(node);
    std::ranges::reverse(chain);
    return chain;
  }

  std::vector<NodeId> answer() const {
    if (recording_->path && !recording_->path->empty()) return *recording_->path;
    return chain_to(!recording_->path && nodes_[index_of(goal_)].mark != Mark::Unseen ? goal_ : latest_);
  }

  /// Only a legal path is found, and only an empty Start shows that there is none.
  void end() {
    const std::vector<NodeId> path = answer();
    const bool gave_up = recording_->path && recording_->path->empty();
    bool legal = !gave_up && path.front() == start_ && path.back() == goal_;
    if (legal) std::tie(cost_, legal) = baseline_->walk(path);
    const bool exhausted = waiting_.empty() && nodes_[index_of(goal_)].mark == Mark::Unseen;
    outcome_ = legal ? Outcome::Found : exhausted && path.back() != goal_ ? Outcome::Unreachable : Outcome::Stuck;
  }

  std::shared_ptr<const Recording> recording_;
  std::shared_ptr<const Baseline> baseline_;
  NodeId start_;
  NodeId goal_;
  NodeTable nodes_;
  std::vector<NodeId> waiting_;
  PagedArray<NodeId> searched_;
  NodeId latest_ = NodeId::None;
  Step steps_ = 0;
  Cost cost_ = 0;
  Outcome outcome_ = Outcome::Running;
};

class RecordingNarrator final : public Narrator {
 public:
  explicit RecordingNarrator(const Vocabulary& words)
      : Narrator(words, {{0, tr_noop("for each X that the program took"), {EventKind::Taken}},
                         {1, tr_noop("its neighbours wait in {Start}"), {EventKind::Added, EventKind::Updated}},
                         {1, tr_noop("add X to {Searched}"), {EventKind::Closed}},
                         {0, tr_noop("return the program's path"), {EventKind::Found, EventKind::Stuck}}}) {}

  std::string opening(const Run& /*run*/) const override {
    return tr(
        "This is a recording of a program's order. {Start} and g are worked out from that, and may not be its own.");
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    const Placeholder node("node", words().place(event.node));
    switch (event.kind) {
      case EventKind::Taken: {
        const Mark mark = before.nodes()[index_of(event.node)].mark;
        return tr(mark == Mark::Start      ? tr_noop("The program took {node}.")
                  : mark == Mark::Searched ? tr_noop("The program took {node} again.")
                                           : tr_noop("The program took {node}, though no legal move had led there."),
                  {node});
      }
      case EventKind::Added:
      case EventKind::Updated:
        return tr("{node} can now be reached with g = {g}.", {node, {"g", words().figure(event.g)}});
      case EventKind::Closed: return tr("{node} has no neighbours left to look at, and joins {Searched}.", {node});
      case EventKind::Found: return tr("The program's path costs {cost}.", {{"cost", words().figure(after.cost())}});
      default:
        return after.outcome() == Outcome::Unreachable ? tr("{Start} is empty, so there is no path.")
                                                       : tr("The program ends here, with no legal path from S to G.");
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    return paragraph(
        {sentence(events.front(), before, after), after.finished() ? sentence(events.back(), before, after) : ""});
  }
};

}  // namespace

std::unique_ptr<Run> make_recorded_run(const Recording& recording, const RecordedProblem& problem) {
  Recording kept = recording;
  const auto is_no_node = [&](NodeId node) {
    return index_of(node) >= problem.size || !problem.baseline->is_node(node);
  };
  std::erase_if(kept.order, is_no_node);
  if (kept.path) std::erase_if(*kept.path, is_no_node);
  if (kept.order.empty() && kept.path) kept.order = *kept.path;
  // Many programs list S only when they have expanded it, and some not at all.
  if (kept.order.empty() || kept.order.front() != problem.start) kept.order.insert(kept.order.begin(), problem.start);
  return std::make_unique<SearchRun<Playing>>(Playing(std::make_shared<const Recording>(std::move(kept)), problem),
                                              std::make_shared<const RecordingNarrator>(problem.words), std::nullopt,
                                              problem.baseline);
}

}  // namespace pathscope
