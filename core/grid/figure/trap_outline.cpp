#include "core/grid/figure/trap_outline.h"

#include <algorithm>

namespace pathscope {
namespace {

constexpr std::size_t kMostStretches = 1000;

/// Which blocks belong to a trap, for those in view and a border around them.
class Blocks {
 public:
  template <class Holds>
  Blocks(CellBox view, int side, Holds holds)
      : side_(side),
        first_{view.least.x / side, view.least.y / side},
        last_{view.most.x / side, view.most.y / side},
        width_(last_.x - first_.x + 3) {
    held_.reserve(static_cast<std::size_t>(width_) * static_cast<std::size_t>(last_.y - first_.y + 3));
    for (int y = first_.y - 1; y <= last_.y + 1; ++y) {
      for (int x = first_.x - 1; x <= last_.x + 1; ++x) held_.push_back(holds(corner({x, y})) ? 1 : 0);
    }
  }

  void add_stretches(bool vertical, std::vector<Stretch>& stretches) const {
    const auto flip = [vertical](Cell cell) { return vertical ? Cell{cell.y, cell.x} : cell; };
    const Cell first = flip(first_);
    const Cell last = flip(last_);
    for (int line = first.y; line <= last.y + 1; ++line) {
      for (int at = first.x; at <= last.x; ++at) {
        const int from = at;
        while (at <= last.x && holds(flip({at, line - 1})) != holds(flip({at, line}))) ++at;
        if (at > from) stretches.push_back({corner(flip({from, line})), corner(flip({at, line}))});
      }
    }
  }

  std::optional<Stretch> foot() const {
    for (int y = last_.y; y >= first_.y; --y) {
      int longest = 0;
      int end = 0;
      for (int x = first_.x, length = 0; x <= last_.x; ++x) {
        length = holds({x, y}) ? length + 1 : 0;
        if (length > longest) std::tie(longest, end) = std::pair(length, x + 1);
      }
      if (longest > 0) return Stretch{corner({end - longest, y + 1}), corner({end, y + 1})};
    }
    return std::nullopt;
  }

 private:
  Cell corner(Cell block) const { return {block.x * side_, block.y * side_}; }
  bool holds(Cell block) const {
    const int index = (block.y - first_.y + 1) * width_ + block.x - first_.x + 1;
    return held_[static_cast<std::size_t>(index)] != 0;
  }

  int side_;
  Cell first_;
  Cell last_;
  int width_;
  std::vector<std::uint8_t> held_;
};

/// The stretches around those of `cells` that are `shown`, and their foot.
template <class Shown>
std::pair<std::vector<Stretch>, std::optional<Stretch>> boundary_of(const Grid& grid, const NodeSet& cells, Cell anchor,
                                                                    CellBox view, int block_side, Shown shown) {
  if (view.most.x < view.least.x || view.most.y < view.least.y) return {};
  const auto holds = [&](Cell corner) {
    // The anchor's block always counts, so that a small trap shows at any zoom.
    const Cell to_anchor = anchor - corner;
    if (std::min(to_anchor.x, to_anchor.y) >= 0 && std::max(to_anchor.x, to_anchor.y) < block_side) return true;
    if (!grid.contains(corner) || cells.members().page(index_of(id_of(corner)) / kPageSize) == nullptr) return false;
    NodeId node = id_of(corner);
    if (!cells.contains(node)) node = id_of(sample_of(grid, corner, block_side));
    return cells.contains(node) && shown(node);
  };

  for (;; block_side *= 2) {
    const Blocks blocks(view, block_side, holds);
    std::vector<Stretch> stretches;
    blocks.add_stretches(false, stretches);
    blocks.add_stretches(true, stretches);
    if (stretches.size() <= kMostStretches) return {std::move(stretches), blocks.foot()};
  }
}

}  // namespace

Cell sample_of(const Grid& grid, Cell corner, int side) {
  const int reach = std::min(side, 3);
  for (Cell at = corner; reach > 1 && at.y < corner.y + reach; ++at.y) {
    for (at.x = corner.x; at.x < corner.x + reach; ++at.x) {
      if (grid.is_free(at)) return at;
    }
  }
  return corner;
}

TrapOutline::TrapOutline(const Grid& grid, const Moment& moment, const Diagnosis& diagnosis, const Trap& trap,
                         CellBox view, int block_side) {
  const NodeTable& nodes = moment.run->nodes();
  // A pocket is there from the start and a detour only at the end; the other traps grow with the search.
  const bool grows = trap.kind != TrapKind::DeadEnd && trap.kind != TrapKind::Detour && !moment.run->finished();
  const auto shown = [&](NodeId node) {
    if (!grows) return true;
    const Step reached = diagnosis.first_step[index_of(node)];
    return reached > 0 ? reached <= moment.position.step : nodes[index_of(node)].mark != Mark::Unseen;
  };
  std::tie(stretches_, foot_) = boundary_of(grid, trap.nodes, cell_of(trap.anchor), view, block_side, shown);
}

std::vector<Stretch> region_outline(const Grid& grid, const NodeSet& region, Cell anchor, CellBox view,
                                    int block_side) {
  return boundary_of(grid, region, anchor, view, block_side, [](NodeId /*node*/) { return true; }).first;
}

bool is_outlined(const Trap& trap, const Trap* named, Step step) {
  return &trap == named || (trap.kind == TrapKind::DeadEnd && trap.first <= step);
}

}  // namespace pathscope
