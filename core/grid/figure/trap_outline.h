#pragma once

#include "core/explain/traps.h"
#include "core/grid/paint.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// The cell that stands for a block of `side` by `side` in a sample: its top left one, or if that is a wall, a free
/// one close by.
Cell sample_of(const Grid& grid, Cell corner, int side);

/// A straight stretch between two cells' top left corners.
struct Stretch {
  Cell from;
  Cell to;
};

/// The boundary of as much of a trap as a run has reached. Zoomed out, one cell is sampled for each block.
class TrapOutline {
 public:
  /// Of the part in `view`, in blocks of at least `block_side` cells: larger ones if it is too ragged to follow.
  TrapOutline(const Grid& grid, const Moment& moment, const Diagnosis& diagnosis, const Trap& trap, CellBox view,
              int block_side);

  const std::vector<Stretch>& stretches() const { return stretches_; }
  /// The longest stretch of its lowest edge in view.
  const std::optional<Stretch>& foot() const { return foot_; }

 private:
  std::vector<Stretch> stretches_;
  std::optional<Stretch> foot_;
};

/// The boundary of the part of a region that is in `view`, in blocks as a trap's is. `anchor` is one of its cells.
std::vector<Stretch> region_outline(const Grid& grid, const NodeSet& region, Cell anchor, CellBox view, int block_side);

/// Whether a trap is outlined: every dead end entered so far is, and the trap that is being named.
bool is_outlined(const Trap& trap, const Trap* named, Step step);

}  // namespace pathscope
