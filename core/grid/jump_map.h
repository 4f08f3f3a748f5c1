#pragma once

#include <memory>

#include "core/grid/bit_grid.h"
#include "core/search/task.h"

namespace pathscope {

/// What jump point search works out about a map once, 64 cells a word: which cells have a forced neighbour, and from
/// which cells a scan comes to one. It takes under two bytes a cell, and knows nothing of S or G.
class JumpMap {
 public:
  static Task<std::shared_ptr<const JumpMap>> build(Grid grid, Movement movement);

  /// With no scans worked out; see build().
  JumpMap(BitLines free, Movement movement);

  /// One more than the largest id.
  std::size_t size() const { return index_of(id_of(Cell{free_.rows.length() - 1, free_.rows.lines() - 1})) + 1; }
  Movement movement() const { return movement_; }
  Directions moves() const { return movement_.moves == Moves::Eight ? 0b1111'1111 : 0b0101'0101; }
  bool cuts_corners() const { return cuts_corners_; }
  /// The scans that a diagonal one, or with 4 moves a vertical one, sends to its two sides.
  Directions sides(Direction direction) const { return sides_[direction]; }
  bool sweeps(Direction direction) const { return sides(direction) != 0; }

  bool can_step(Cell cell, Direction direction) const { return allows(around(cell), movement_.corners, direction); }
  /// Why it cannot.
  Obstacle obstacle(Cell cell, Direction direction) const;
  /// Whether every step is legal, to a cell that lies in that direction.
  bool can_go(Cell from, Cell to, Direction direction) const {
    const BitLines& free = free_.rows;
    const int across = kOffsets[direction].x;
    const int down = free.position(kOffsets[direction].y, 0) - free.position(0, 0);
    const int least_free = 2 - static_cast<int>(movement_.corners);
    for (int at = free.position(from.y, from.x); at != free.position(to.y, to.x); at += across + down) {
      if (free.bit(at + across + down) == 0 || free.bit(at + across) + free.bit(at + down) < least_free) return false;
    }
    return true;
  }
  /// How many free cells lie beyond this one in a straight direction.
  int room(Cell cell, Direction direction) const { return free_.streak(cell, direction); }

  /// The forced neighbours of a cell entered by this move.
  Directions forced(Cell cell, Direction move) const { return forced_[move][around(cell)]; }
  /// Where a path may go next: those, straight on, and after a sweep its two sides.
  Directions onward(Cell cell, Direction move) const { return forced(cell, move) | bit_of(move) | sides(move); }

  /// The scans from a cell that come to a forced neighbour before a wall, themselves or by a scan to the side.
  Directions fruitful(Cell cell) const { return fruitful_[static_cast<std::size_t>(cell.y * stride_ + cell.x)]; }
  /// How far such a scan goes, if it is no sweep.
  int jump(Cell cell, Direction direction) const {
    const Turns& turns = turns_[direction / 2];
    return 1 + turns.bits.gap_from(turns.origin + cell.x * turns.across + cell.y * turns.down);
  }

  std::size_t bytes() const;

 private:
  /// The cells that have a forced neighbour when entered in one direction, laid out so that a scan runs up the bits.
  struct Turns {
    BitLines bits{0, 0};
    int origin = 0;  ///< Where the scan from 0,0 begins.
    int across = 0;
    int down = 0;
  };

  unsigned around(Cell cell) const { return free_.rows.around(cell.y, cell.x); }
  /// The turn, in eighths, from a sweep to the scans on its sides.
  int fan() const { return movement_.moves == Moves::Eight ? 1 : 2; }
  int forcing_turn(Direction move) const;
  BitLines turning_cells(Direction move) const;
  void note_fruitful(const std::vector<BitLines>& planes, int y);

  Movement movement_;
  BitGrid free_;
  bool cuts_corners_;
  std::array<Directions, kDirections> sides_{};
  std::array<std::array<Directions, kSurroundings>, kDirections> forced_{};
  std::array<Turns, 4> turns_;
  int stride_;
  std::vector<Directions> fruitful_;
};

}  // namespace pathscope
