// Makes a SearchTree from a run's events.

#include <algorithm>
#include <map>

#include "core/explain/search_tree.h"

namespace pathscope {

/// It knows no algorithm. Whether a new copy of a state takes the place of an old one is read from the lengths of the
/// queues, and which of several copies has been taken from the run's path.
class SearchTreeBuilder {
 public:
  SearchTreeBuilder(const Run& fresh, std::size_t most_nodes) : most_nodes_(most_nodes) {
    tree_.words = fresh.narrator().words();
    tree_.passes.emplace_back();
    // Only a walker stands somewhere before its first step.
    const std::vector<NodeId> standing = fresh.path();
    tree_.is_walk = !standing.empty();
    if (tree_.is_walk) {
      visit(add({.node = standing.back()}, kNoTreeNode));
    } else {
      std::vector<Row> roots = fresh.start_rows(0, most_nodes);
      std::ranges::stable_sort(roots, {}, &Row::backward);
      for (const Row& root : roots) queue(add(root, kNoTreeNode));
    }
    count_queues(fresh);
  }

  const SearchTree& tree() const { return tree_; }
  bool ignores_g() const { return ignores_g_; }
  TreeIndex superseded() const { return superseded_; }
  bool full() const { return tree_.full_at.has_value(); }
  double progress() const { return fraction(tree_.nodes.size(), most_nodes_); }
  /// In Pace's units, since this was last asked.
  std::int64_t take_effort() { return std::exchange(effort_, 0); }
  void begin_step(const Run& run) { now_ = {run.steps()}; }

  void note(const Event& event, const Run& run) {
    ++effort_;
    if (full()) return;
    ++now_.line;
    using enum EventKind;
    // Each plan is a search of its own, so the tree of a run with many is just its walk.
    if (run.plans() != nullptr && event.kind != Moved && event.kind != Found) return;
    switch (event.kind) {
      case Taken: take(event, run); break;
      case Added:
      case Updated:
      case Reopened: arrive(event, run); break;
      case InStart:
      case InSearched: prune(event, run, TreeStatus::SeenBefore); break;
      case OnPath: prune(event, run, TreeStatus::OnPath); break;
      case Cut: prune(event, run, TreeStatus::CutOff); break;
      case Deepened: deepen(event, run); break;
      case Moved:
        if (has_room()) visit(add({.node = event.node, .g = event.g}, x_));
        break;
      case Retreated: stand_at(x_ != kNoTreeNode ? tree_.nodes[x_].parent : x_); break;
      case Shortcut: by_shortcut_ = now_; break;
      case Found: end_at(event.node); break;
      default: break;
    }
    count_queues(run);
  }

  SearchTree finish() && {
    const auto has_h = [](const TreeNode& node) { return node.row.h.value_or(0) > 0; };
    if (tree_.nodes.empty() || !tree_.nodes.front().row.f) return std::move(tree_);
    tree_.score = ignores_g_ ? Score::H : std::ranges::any_of(tree_.nodes, has_h) ? Score::GPlusH : Score::G;
    for (TreeNode& node : tree_.nodes) {
      if (node.row.h) node.row.f = score_of(*tree_.score, node.row.g, *node.row.h);
    }
    return std::move(tree_);
  }

 private:
  /// The queued copies of one state, on one side and in this pass.
  struct Copies {
    TreeIndex latest = kNoTreeNode;
    std::map<Cost, std::vector<TreeIndex>> waiting;  ///< By g. No list is empty.
  };
  static constexpr std::int64_t kEffortOfANode = 4;

  Copies& copies_of(NodeId state, bool backward) { return copies_[{state, backward}]; }

  void count_queues(const Run& run) {
    start_count_ = run.start_count();
    searched_count_ = run.searched_count();
  }

  bool has_room() {
    if (tree_.nodes.size() >= most_nodes_) tree_.full_at = Position{now_.step, now_.line - 1};
    return !full();
  }

  TreeIndex add(const Row& row, TreeIndex parent) {
    const auto index = static_cast<TreeIndex>(tree_.nodes.size());
    tree_.nodes.push_back(
        {.row = row, .parent = parent, .pass = static_cast<std::uint32_t>(tree_.passes.size() - 1), .generated = now_});
    last_children_.push_back(kNoTreeNode);
    effort_ += kEffortOfANode;
    if (parent == kNoTreeNode) return index;
    const TreeIndex elder = std::exchange(last_children_[parent], index);
    (elder == kNoTreeNode ? tree_.nodes[parent].first_child : tree_.nodes[elder].next_sibling) = index;
    return index;
  }

  void queue(TreeIndex index) {
    Copies& copies = copies_of(tree_.nodes[index].row.node, tree_.nodes[index].row.backward);
    copies.latest = index;
    copies.waiting[tree_.nodes[index].row.g].push_back(index);
  }

  void unqueue(Copies& copies, TreeIndex index) {
    const auto alike = copies.waiting.find(tree_.nodes[index].row.g);
    if (alike == copies.waiting.end()) return;
    if (const auto place = std::ranges::find(alike->second, index); place != alike->second.end())
      alike->second.erase(place);
    if (alike->second.empty()) copies.waiting.erase(alike);
  }

  void drop(TreeIndex index, TreeStatus fate) {
    tree_.nodes[index].dropped = now_;
    tree_.nodes[index].fate = fate;
  }

  void stand_at(TreeIndex index) {
    x_ = index;
    tree_.visits.push_back({now_, index});
  }

  void visit(TreeIndex index) {
    tree_.nodes[index].taken = now_;
    tree_.nodes[index].number = now_.line > 0 ? now_.step + 1 : 0;
    stand_at(index);
  }

  /// The event's own g, with the state's h. Its f is put right by finish(), once it is known what f is.
  Row row_for(const Event& event, const Run& run) {
    Row row = run.row_of(event.node);
    ignores_g_ |= row.g > 0 && row.f && row.f == row.h;
    if (row.backward != event.backward) {
      // Both sides have seen the state, and each has an h of its own.
      const TreeIndex earlier = copies_of(event.node, event.backward).latest;
      row = earlier != kNoTreeNode ? tree_.nodes[earlier].row : row_in_start(event, run);
    }
    row.g = event.g;
    return row;
  }

  Row row_in_start(const Event& event, const Run& run) {
    effort_ += static_cast<std::int64_t>(run.start_count());
    for (const Row& row : run.start_rows(0, run.start_count())) {
      if (row.node == event.node && row.backward == event.backward) return row;
    }
    return {.node = event.node, .backward = event.backward};
  }

  /// X, unless the event before this one found a shortcut from X's parent.
  TreeIndex parent_in_tree() const {
    return by_shortcut_ == Position{now_.step, now_.line - 1} ? tree_.nodes[x_].parent : x_;
  }

  void arrive(const Event& event, const Run& run) {
    if (!has_room()) return;
    const TreeIndex index = add(row_for(event, run), parent_in_tree());
    Copies& copies = copies_of(event.node, event.backward);
    const bool supersedes = run.start_count() == start_count_ || run.searched_count() < searched_count_;
    superseded_ = supersedes ? copies.latest : kNoTreeNode;
    if (superseded_ != kNoTreeNode) {
      drop(copies.latest, TreeStatus::Superseded);
      tree_.nodes[copies.latest].superseded_by = index;
      unqueue(copies, copies.latest);
    }
    queue(index);
  }

  void prune(const Event& event, const Run& run, TreeStatus why) {
    // It is X itself that goes no further.
    if (event.from == NodeId::None && !tree_.is_walk && x_ != kNoTreeNode) return drop(x_, why);
    if (!has_room()) return;
    drop(add(tree_.is_walk ? Row{.node = event.node} : row_for(event, run), parent_in_tree()), why);
  }

  void take(const Event& event, const Run& run) {
    Copies& copies = copies_of(event.node, event.backward);
    if (copies.waiting.empty()) {
      // An algorithm from outside may take a node that it never said it had queued.
      if (!has_room()) return;
      queue(add(row_for(event, run), kNoTreeNode));
    }
    const auto alike = copies.waiting.find(event.g);
    const TreeIndex taken =
        alike != copies.waiting.end() ? copy_taken(alike->second, run) : copies.waiting.begin()->second.back();
    unqueue(copies, taken);
    visit(taken);
  }

  /// Of copies that have the same g.
  TreeIndex copy_taken(const std::vector<TreeIndex>& alike, const Run& run) {
    if (alike.size() == 1) return alike.front();
    const std::vector<NodeId> path = run.path();
    effort_ += static_cast<std::int64_t>(path.size() / 16);
    for (const bool jumps : {false, true}) {
      const auto on_path = [&](TreeIndex copy) { return follows(copy, path, jumps); };
      // Start nearly always gives up its oldest or its newest.
      if (!on_path(alike.front()) && on_path(alike.back())) return alike.back();
      if (const auto taken = std::ranges::find_if(alike, on_path); taken != alike.end()) return *taken;
    }
    return alike.front();
  }

  /// Whether a node's ancestors are the path's states. With `jumps`, the path may have others between them.
  bool follows(TreeIndex index, std::span<const NodeId> path, bool jumps) {
    std::size_t left = path.size();
    for (; left > 0 && index != kNoTreeNode; --left) {
      const bool same = tree_.nodes[index].row.node == path[left - 1];
      if (!same && !jumps) break;
      if (same) index = tree_.nodes[index].parent;
    }
    effort_ += static_cast<std::int64_t>((path.size() - left) / 8);
    return left == 0 && index == kNoTreeNode;
  }

  void deepen(const Event& event, const Run& run) {
    tree_.passes.back().limit = event.old_g;
    if (!has_room()) return;
    copies_.clear();
    tree_.passes.push_back({static_cast<TreeIndex>(tree_.nodes.size()), event.g});
    queue(add(run.row_of(event.node), kNoTreeNode));
    stand_at(kNoTreeNode);
  }

  void end_at(NodeId state) {
    tree_.found = now_;
    const TreeIndex ahead = copies_of(state, false).latest;
    const TreeIndex behind = copies_of(state, true).latest;
    // A goal is found as it is taken, or else as it is queued.
    const bool is_x = behind == kNoTreeNode && x_ != kNoTreeNode && tree_.nodes[x_].row.node == state;
    tree_.ends = {is_x ? x_ : ahead, behind};
    std::erase(tree_.ends, kNoTreeNode);
  }

  SearchTree tree_;
  std::size_t most_nodes_;
  std::vector<TreeIndex> last_children_;
  std::map<std::pair<NodeId, bool>, Copies> copies_;
  TreeIndex x_ = kNoTreeNode;
  TreeIndex superseded_ = kNoTreeNode;
  Position now_;
  std::optional<Position> by_shortcut_;
  // After the last event.
  std::size_t start_count_ = 0;
  std::size_t searched_count_ = 0;
  bool ignores_g_ = false;
  std::int64_t effort_ = 0;
};

GrowingTree::GrowingTree(const Run& fresh) : builder_(std::make_unique<SearchTreeBuilder>(fresh, kNoTreeNode)) {}

GrowingTree::~GrowingTree() = default;

void GrowingTree::note(const Event& event, const Run& run) { builder_->note(event, run); }

const SearchTree& GrowingTree::tree() const { return builder_->tree(); }

TreeIndex GrowingTree::superseded() const { return builder_->superseded(); }

bool GrowingTree::ranks_by_h() const { return builder_->ignores_g(); }

Task<SearchTree> search_tree_of(Replay replay, std::size_t most_nodes) {
  SearchTreeBuilder builder(replay.run(), most_nodes);
  const std::function<void(const Event&)> note = [&](const Event& event) { builder.note(event, replay.run()); };
  for (Pace pace; !replay.run().finished() && !builder.full();) {
    builder.begin_step(replay.run());
    replay.watch(1, note);
    if (pace.due(replay.run().effort() + builder.take_effort())) co_yield builder.progress();
  }
  co_return std::move(builder).finish();
}

}  // namespace pathscope
