#include "core/tetris/look_ahead.h"

#include <algorithm>

namespace pathscope {
namespace {

/// A piece has 34 placements on level ground, and hardly ever 100.
constexpr std::size_t kMostPlacementsOfAPiece = 256;
/// For each piece that a line fails to place. No weights make a well this bad.
constexpr Cost kTopOutCost = Cost{200} * 100'000'000;

}  // namespace

LookAheadDomain::LookAheadDomain(const LookAhead& problem) : tree_(std::make_shared<Tree>(Tree{problem})) {
  tree_->nodes.reserve(problem.pieces.size() * static_cast<std::size_t>(problem.beam) * 32);
  tree_->nodes.push_back({.held = problem.held});
}

std::size_t LookAheadDomain::size() const {
  return 1 + problem().pieces.size() * static_cast<std::size_t>(problem().beam) * 2 * kMostPlacementsOfAPiece;
}

std::optional<LineMove> LookAheadDomain::move_to(NodeId node) const {
  const LineNode& last = at(node);
  if (!last.piece) return std::nullopt;
  return LineMove{*last.piece, cells_of(*last.piece, last.pose), last.by_hold};
}

std::vector<LineMove> LookAheadDomain::line_to(NodeId node) const {
  std::vector<LineMove> line;
  for (; node != NodeId::None; node = at(node).parent) {
    if (const std::optional<LineMove> move = move_to(node)) line.push_back(*move);
  }
  std::ranges::reverse(line);
  return line;
}

Well LookAheadDomain::well_at(NodeId node) const {
  Well well = problem().stack.well;
  for (const LineMove& move : line_to(node)) well.lock(move.cells);
  return well;
}

void LookAheadDomain::add_placements(const Well& well, LineNode child) const {
  const LookAhead& asked = problem();
  const Piece piece = child.piece.value_or(Piece::T);
  const Pose from = child.depth == 1 && !child.by_hold ? asked.from : asked.physics.spawn();
  const int height = asked.drop_height > 0 ? asked.drop_height : kBottomRow + 1;
  std::vector<Pose> poses = asked.drop_height > 0 ? resting_poses({well.solid(), piece, asked.rules})
                                                  : locking_poses({well, piece, asked.rules, asked.physics}, from);
  poses.resize(std::min(poses.size(), kMostPlacementsOfAPiece));
  for (const Pose pose : poses) {
    const Placement cells = cells_of(piece, pose);
    if (asked.drop_height > 0 && cells.front().y <= kBottomRow - height) continue;
    const Features features = features_of(well, cells, height);
    child.pose = pose;
    child.cost = -contribution(features, asked.weights, static_cast<std::size_t>(Feature::LandingHeight)) -
                 contribution(features, asked.weights, static_cast<std::size_t>(Feature::ErodedCells));
    child.h = -merit_of(features, asked.weights) - child.cost;
    tree_->nodes.push_back(child);
  }
}

std::pair<std::uint32_t, std::uint32_t> LookAheadDomain::children_of(NodeId node) const {
  const LineNode parent = at(node);
  if (parent.children.second != 0) return parent.children;
  const LookAhead& asked = problem();
  const auto first = static_cast<std::uint32_t>(tree_->nodes.size());
  const Well well = well_at(node);
  const auto coming = [&](std::size_t ahead) {
    return parent.next + ahead < asked.pieces.size() ? std::optional(asked.pieces[parent.next + ahead]) : std::nullopt;
  };
  const auto child = [&](std::optional<Piece> piece, bool by_hold, int used) {
    return LineNode{.parent = node,
                    .piece = piece,
                    .by_hold = by_hold,
                    .held = by_hold ? coming(0) : parent.held,
                    .next = static_cast<std::uint8_t>(parent.next + used),
                    .depth = static_cast<std::uint8_t>(parent.depth + 1)};
  };

  const std::optional<Piece> current = coming(0);
  const bool topped_out =
      parent.depth > 0 &&
      (!parent.piece || (current && asked.drop_height == 0 && !well.fits(cells_of(*current, asked.physics.spawn()))));
  if (!topped_out) {
    if (current) add_placements(well, child(current, false, 1));
    // Holding with nothing held brings on the next piece.
    const std::optional<Piece> other = parent.held ? parent.held : coming(1);
    if (asked.holds && (parent.depth > 0 || !asked.committed) && other && other != current)
      add_placements(well, child(other, true, parent.held ? 1 : 2));
  }
  if (tree_->nodes.size() == first) {
    tree_->nodes.push_back(child(std::nullopt, false, 1));
    tree_->nodes.back().cost = kTopOutCost;
  }
  return tree_->nodes[index_of(node)].children = {first, static_cast<std::uint32_t>(tree_->nodes.size())};
}

BeamSearch beam_search(const LookAheadDomain& domain) {
  return {domain, BeamFrontier(static_cast<std::size_t>(domain.problem().beam))};
}

std::vector<LineMove> best_line(const LookAhead& problem) {
  BeamSearch search = beam_search(LookAheadDomain(problem));
  run_to_end(search);
  return search.domain().line_to(search.latest());
}

std::vector<LineMove> before_clears(Well well, std::vector<LineMove> line) {
  // For each row from the floor up, the y that it had at first.
  std::vector<int> first_y(kWellRows + 4 * line.size());
  for (int y = kBottomRow; int& row : first_y) row = y--;
  for (LineMove& move : line) {
    for (Square& cell : move.cells) {
      well.set(cell, true);
      cell.y = first_y[static_cast<std::size_t>(kBottomRow - cell.y)];
    }
    for (int row = kWellRows; row-- > 0;) {
      if ((well.full_rows() >> row & 1U) != 0) first_y.erase(first_y.begin() + row);
    }
    well.clear_full_rows();
  }
  return line;
}

}  // namespace pathscope
