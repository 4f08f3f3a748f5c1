#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/search/beam_frontier.h"
#include "core/search/best_first.h"
#include "core/tetris/central_ai.h"
#include "core/tetris/stack.h"

namespace pathscope {

inline constexpr int kMostPreview = 5;
/// As many as a piece has placements on level ground, so that no first move is given up before a second is tried.
inline constexpr int kUsualBeam = 34;
inline constexpr int kWidestBeam = 64;

/// What the central AI knows when it chooses with later pieces in mind.
struct LookAhead {
  Stack stack;
  TurnRules rules = TurnRules::Srs;
  Physics physics;
  /// The piece in play, which fits at `from`, and then the preview.
  std::vector<Piece> pieces;
  Pose from;
  std::optional<Piece> held;
  bool holds = false;
  /// The piece in play is under way, and so cannot be held.
  bool committed = false;
  Weights weights = weights_of(Policy::Bcts);
  int beam = kUsualBeam;
  /// If not 0, the rules of published scores: straight drops in a well this high, and a piece that sticks out loses.
  int drop_height = 0;

  bool operator==(const LookAhead&) const = default;
};

/// One piece placed.
struct LineMove {
  Piece piece = Piece::T;
  Placement cells;
  bool by_hold = false;
};

/// The lines of play as a state space: a node is a well, an edge places a piece, and a goal has placed as many as are
/// known. Costs are Merits with their sign changed. g is the features of the moves, their landing heights and eroded
/// cells, and h the features of the well that they leave.
class LookAheadDomain {
 public:
  explicit LookAheadDomain(const LookAhead& problem);

  std::size_t size() const;
  static NodeId start() { return {}; }
  bool is_goal(NodeId node) const { return at(node).depth == problem().pieces.size(); }
  Cost heuristic(NodeId node) const { return at(node).h; }
  Cost cost(NodeId /*from*/, NodeId to) const { return at(to).cost; }
  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    const auto [first, end] = children_of(node);
    for (std::uint32_t child = first; child < end; ++child)
      visit(Edge{static_cast<NodeId>(child), at(static_cast<NodeId>(child)).cost});
  }

  const LookAhead& problem() const { return tree_->problem; }
  /// Whether a search has come to this node yet.
  bool has(NodeId node) const { return index_of(node) < tree_->nodes.size(); }
  std::size_t depth_of(NodeId node) const { return at(node).depth; }
  /// Nothing at the start, or once the line has topped out.
  std::optional<LineMove> move_to(NodeId node) const;
  /// Each in the well that the one before leaves.
  std::vector<LineMove> line_to(NodeId node) const;

 private:
  struct LineNode {
    NodeId parent = NodeId::None;
    std::optional<Piece> piece;
    Pose pose;
    bool by_hold = false;
    std::optional<Piece> held;
    std::uint8_t next = 0;  ///< Of the problem's pieces.
    std::uint8_t depth = 0;
    Cost cost = 0;
    Cost h = 0;
    std::pair<std::uint32_t, std::uint32_t> children;  ///< Empty until they are asked for.
  };
  /// There are far too many wells to number beforehand, so each gets the next id when it is first generated. That is
  /// only a cache: every copy of a search shares it, and asks for the same nodes in the same order.
  struct Tree {
    LookAhead problem;
    std::vector<LineNode> nodes;
  };

  const LineNode& at(NodeId node) const { return tree_->nodes[index_of(node)]; }
  Well well_at(NodeId node) const;
  std::pair<std::uint32_t, std::uint32_t> children_of(NodeId node) const;
  void add_placements(const Well& well, LineNode child) const;

  std::shared_ptr<Tree> tree_;
};

using BeamSearch = BestFirst<LookAheadDomain, BeamFrontier>;
BeamSearch beam_search(const LookAheadDomain& domain);

/// The line that the beam finds. It is empty only if the first piece has nowhere to go.
std::vector<LineMove> best_line(const LookAhead& problem);

/// The same moves in the rows of the well that they start from, as if no line cleared. A piece may then be in two
/// parts.
std::vector<LineMove> before_clears(Well well, std::vector<LineMove> line);

}  // namespace pathscope
