#include "core/tetris/planner.h"

#include "core/search/best_first.h"
#include "core/tetris/shortest_routes.h"

namespace pathscope {
namespace {

// A plan takes about a microsecond, and the engine's own node stores and frontiers would add a third to that by
// allocating. These two take their memory from the stack.

template <std::size_t kSize, class PackedCost>
class StackNodes {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): a node's g and parent are read only once it is seen.
  explicit StackNodes(std::size_t size) { std::fill_n(marks_.begin(), size, Mark::Unseen); }

  Mark mark(NodeId node) const { return marks_[index_of(node)]; }
  Cost g(NodeId node) const { return mark(node) == Mark::Unseen ? kInfiniteCost : gs_[index_of(node)]; }
  NodeId parent(NodeId node) const { return static_cast<NodeId>(parents_[index_of(node)]); }
  bool is_new_or_dearer(NodeId node, Cost than) const { return g(node) > than; }
  bool is_live(Entry entry) const { return mark(entry.node) == Mark::Start; }

  void put_in_start(Entry entry, Cost g, NodeId parent) {
    marks_[index_of(entry.node)] = Mark::Start;
    gs_[index_of(entry.node)] = static_cast<PackedCost>(g);
    parents_[index_of(entry.node)] = static_cast<std::int16_t>(parent);  // None becomes -1, which widens back to None.
  }
  void take(NodeId node) { marks_[index_of(node)] = Mark::Searched; }
  void put_in_searched(Entry /*entry*/) {}

 private:
  static_assert(kSize < 1 << 15, "An id, and a g that counts waypoints, must each fit in 16 signed bits");

  std::array<Mark, kSize> marks_;
  std::array<PackedCost, kSize> gs_;
  std::array<std::int16_t, kSize> parents_;
};

/// The frontier of 0-1 breadth-first search: a node as cheap as X goes on a stack, and a dearer one joins a queue.
class ZeroOneFrontier {
 public:
  ZeroOneFrontier(std::size_t room, std::pmr::memory_resource* memory) : stack_(memory), queue_(memory) {
    stack_.reserve(room);
    queue_.reserve(room);
  }

  void push(Entry entry, Cost g, Cost /*h*/) { (g == level_ ? stack_ : queue_).push_back({entry, g}); }
  Entry pop() {
    const Item item = stack_.empty() ? queue_[head_++] : stack_.back();
    if (!stack_.empty()) stack_.pop_back();
    level_ = item.g;
    return item.entry;
  }
  template <class Visit>
  void list(Visit visit) const {
    if (std::all_of(stack_.rbegin(), stack_.rend(), [&](const Item& item) { return visit(item.entry); })) {
      for (std::size_t i = head_; i < queue_.size() && visit(queue_[i].entry);) ++i;
    }
  }
  std::size_t copy_bytes() const { return (stack_.size() + queue_.size()) * sizeof(Item); }

 private:
  struct Item {
    Entry entry;
    Cost g = 0;
  };

  std::pmr::vector<Item> stack_;
  std::pmr::vector<Item> queue_;
  std::size_t head_ = 0;
  Cost level_ = 0;  ///< X's g.
};

[[gnu::flatten]] Planned with_fewest_inputs(const WellProblem& problem) {
  // This is enough for all but the longest plans, which go on in the heap.
  std::array<std::byte, 48 << 10> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::pmr::monotonic_buffer_resource memory(buffer.data(), buffer.size());
  ShortestRoutes routes(problem, &memory);
  if (routes.empty()) return {};
  ZeroOneFrontier frontier(routes.size() / 4, &memory);
  BestFirst<ShortestRoutes, ZeroOneFrontier, StackNodes<ShortestRoutes::kMostNodes, std::int16_t>, UsualRules> search(
      std::move(routes), std::move(frontier));
  run_to_end(search);
  std::vector<NodeId> path;
  path.reserve(search.domain().length() + 1);
  search.write_path(path);
  std::vector<Input> inputs(path.size() - 1);
  for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i] = search.domain().input_between(path[i], path[i + 1]);
  return {make_plan(problem.space, problem.from, std::move(inputs)), search.steps()};
}

template <class Search>
Planned planned_by(Search& search) {
  if (run_to_end(search) != Outcome::Found) return {std::nullopt, search.steps()};
  return {search.domain().plan_along(search.path()), search.steps()};
}

Planned with_least(const WellProblem& problem, WellCost counting) {
  BestFirst search(WellDomain(problem, counting), HeapFrontier(Score::GPlusH, Ties::LargerG));
  return planned_by(search);
}

[[gnu::flatten]] Planned with_fewest_keys(const WellProblem& problem) {
  BestFirst<WellDomain, HeapFrontier, StackNodes<kPoseIds, Cost>, UsualRules> search(
      WellDomain(problem, WellCost::DownsThenKeys), HeapFrontier(Score::GPlusH, Ties::LargerG));
  return planned_by(search);
}

}  // namespace

Planned best_plan(const WellProblem& problem, Prefer prefer) {
  if (prefer == Prefer::Waypoints) return with_least(problem, WellCost::WaypointsThenInputs);
  if (prefer == Prefer::Keys)
    return problem.spin ? with_least(problem, WellCost::DownsThenKeys) : with_fewest_keys(problem);
  if (problem.spin || problem.space.physics().gravity == Gravity::Instant)
    return with_least(problem, WellCost::InputsThenWaypoints);
  return with_fewest_inputs(problem);
}

PlanFacts facts_of(const PoseSpace& space, Pose from, const Plan& plan) {
  return {keys_of(space, from, plan.inputs), spin_of(space, from, plan.inputs), Well(space.well()).lock(plan.cells)};
}

}  // namespace pathscope
