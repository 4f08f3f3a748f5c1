#pragma once

#include <bit>
#include <vector>

#include "core/grid/heuristic.h"
#include "core/search/task.h"

namespace pathscope {

/// The commonest GridDomain (moves taken clockwise, and the default h) with its legal moves worked out beforehand, for
/// many searches of one map. Its ids run row by row, with a margin all round. Unless `kWeighted`, the map has no
/// weights.
template <Moves kMoves, bool kWeighted>
class PlainGrid {
 public:
  static Task<PlainGrid> build(Grid grid, Corners corners);

  void set_ends(Cell start, Cell goal) {
    start_ = id_at(start);
    goal_ = id_at(goal);
    goal_cell_ = goal;
  }

  std::size_t size() const { return legal_.size(); }
  NodeId start() const { return start_; }
  bool is_goal(NodeId node) const { return node == goal_; }
  Cost heuristic(NodeId node) const { return estimate(cell_at(node) - goal_cell_); }
  Cost cost(NodeId from, NodeId to) const { return estimate(cell_at(from) - cell_at(to)) * weight_of(to); }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    visit_each(node, legal_[index_of(node)], visit);
  }
  /// Visits only the moves that pass a test. Testing all eight into a bit mask avoids eight unpredictable branches.
  template <class Test, class Visit>
  void successors_if(NodeId node, Test passes, Visit visit) const {
    unsigned passed = 0;
#pragma GCC unroll 8
    for (int move = kDirections - 1; move >= 0; --move)
      passed = 2 * passed + ((kMoves == Moves::Eight || move % 2 == 0) && passes(edge(node, move)) ? 1 : 0);
    visit_each(node, passed & legal_[index_of(node)], visit);
  }

  void fill_in(const std::vector<NodeId>& path, std::vector<Cell>& cells) const;

 private:
  PlainGrid(int width, int height);

  static Cost estimate(Cell gap) { return distance(default_heuristic(kMoves), gap, {}); }
  Cost weight_of(NodeId node) const { return kWeighted ? weights_[index_of(node)] : 1; }
  NodeId id_at(Cell cell) const { return static_cast<NodeId>((cell.y + 1) * stride_ + cell.x + 1); }
  Cell cell_at(NodeId node) const {
    const auto row = static_cast<int>(index_of(node) * per_stride_ >> kFractionBits);
    return {static_cast<int>(node) - row * stride_ - 1, row - 1};
  }
  Edge edge(NodeId node, int move) const {
    const auto to = static_cast<NodeId>(static_cast<int>(node) + steps_[static_cast<std::size_t>(move)]);
    return {.to = to,
            .cost = (kStraightCost + (move & 1) * (kDiagonalCost - kStraightCost)) * weight_of(to),
            .move = static_cast<Direction>(move)};
  }
  template <class Visit>
  void visit_each(NodeId node, unsigned moves, Visit& visit) const {
    const Cell gap = cell_at(node) - goal_cell_;
    const Cost h = estimate(gap);
    const auto& changes = h_changes_[bearing_of(gap)];
    for (; moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves);
      visit(EstimatedEdge{edge(node, move), h + changes[static_cast<std::size_t>(move)]});
    }
  }

  /// How a move changes h depends only on the signs of the gap to G, and on which of its sides is
  /// the longer, by one or by more.
  static std::size_t bearing_of(Cell gap) {
    const auto side = [](int value) { return static_cast<int>(value >= 0) + static_cast<int>(value > 0); };
    const int wider = std::min(std::max(std::abs(gap.x) - std::abs(gap.y), -2), 2);
    return static_cast<std::size_t>((3 * side(gap.x) + side(gap.y)) * 5 + wider + 2);
  }
  static constexpr std::size_t kBearings = 45;

  /// An id is divided by the stride by multiplying it with per_stride_, which is 1 / stride in fixed point.
  static constexpr int kFractionBits = 40;
  static constexpr std::int64_t kMostStride = kMaxSide + 2;
  static_assert(kMostStride * kMostStride * kMostStride < std::int64_t{1} << kFractionBits,
                "The division must be exact");

  int stride_;
  std::uint64_t per_stride_;
  std::array<int, kDirections> steps_{};
  std::array<std::array<std::int32_t, kDirections>, kBearings> h_changes_{};
  std::vector<Directions> legal_;
  std::vector<std::uint8_t> weights_;
  NodeId start_;
  NodeId goal_;
  Cell goal_cell_;
};

}  // namespace pathscope
