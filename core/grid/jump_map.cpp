#include "core/grid/jump_map.h"

namespace pathscope {
namespace {

constexpr int kWordCells = BitLines::kWordBits;

/// The cells from which a scan along `step`, which must change line, enters one of `stops` before it is blocked.
BitLines leading_to(const BitLines& stops, const BitLines& free, Cell step, Corners corners) {
  BitLines leading(free.length(), free.lines());
  for (int i = 0; i < free.lines(); ++i) {
    const int y = step.y < 0 ? i : free.lines() - 1 - i;
    for (int x = 0; x < free.length(); x += kWordCells) {
      const auto next = [&](const BitLines& lines) { return lines.ahead<1>(y + step.y, x + step.x); };
      const BitLines::Word beside = free.ahead<1>(y, x + step.x);
      const BitLines::Word below = free.word(y + step.y, x / kWordCells);
      BitLines::Word open = free.word(y, x / kWordCells) & next(free);
      if (corners != Corners::Always) open &= corners == Corners::Never ? beside & below : beside | below;
      leading.word(y, x / kWordCells) = open & (next(stops) | next(leading));
    }
  }
  return leading;
}

/// Bit i of the index, as the lowest bit of byte i.
constexpr auto kBitsAsBytes = [] {
  std::array<std::uint64_t, 256> bytes{};
  for (std::size_t bits = 1; bits < bytes.size(); ++bits) bytes[bits] = bytes[bits / 2] << 8U | bits % 2;
  return bytes;
}();

}  // namespace

JumpMap::JumpMap(BitLines free, Movement movement)
    : movement_(movement),
      free_(std::move(free)),
      cuts_corners_(movement.moves == Moves::Eight && movement.corners != Corners::Never),
      stride_((free_.rows.length() + 7) / 8 * 8) {
  for (Direction move = 0; move < kDirections; ++move) {
    if (movement.moves == Moves::Eight ? is_diagonal(move) : move % 4 == 0)
      sides_[move] = bit_of(turned(move, -fan())) | bit_of(turned(move, fan()));
    for (const int side : {-1, 1}) {
      const int turn = side * forcing_turn(move);
      if (turn == 0) continue;
      const Direction way = turned(move, turn);
      // If corners are never cut, the diagonal before the forced neighbour was hidden as well.
      const bool with_diagonal = movement.moves == Moves::Eight && !cuts_corners();
      const Directions hidden = bit_of(way) | (with_diagonal ? bit_of(turned(move, side)) : 0);
      for (unsigned around = 0; around < kSurroundings; ++around) {
        if ((around & around_bit(way)) != 0 && (around & around_bit(turned(way, side))) == 0)
          forced_[move][around] |= hidden;
      }
    }
  }
}

Obstacle JumpMap::obstacle(Cell cell, Direction direction) const {
  const Cell to = neighbour(cell, direction);
  if (to.x < 0 || to.y < 0 || to.x == free_.rows.length() || to.y == free_.rows.lines()) return Obstacle::Border;
  return free_.test(to) ? Obstacle::Corner : Obstacle::Wall;
}

/// A neighbour this many eighths to the side is forced if it is free and the next one round is a wall. 0 for never.
int JumpMap::forcing_turn(Direction move) const {
  if (cuts_corners()) return sweeps(move) ? 2 : 1;
  return sweeps(move) ? 0 : 2;
}

BitLines JumpMap::turning_cells(Direction move) const {
  const BitLines& free = free_.rows;
  BitLines turning(free.length(), free.lines());
  for (const int side : {-1, 1}) {
    if (forcing_turn(move) == 0) break;
    const Cell open = kOffsets[turned(move, side * forcing_turn(move))];
    const Cell wall = kOffsets[turned(move, side * (forcing_turn(move) + 1))];
    for (int y = 0; y < free.lines(); ++y) {
      for (int x = 0; x < free.length(); x += kWordCells)
        turning.word(y, x / kWordCells) |= free.word(y, x / kWordCells) & free.ahead<1>(y + open.y, x + open.x) &
                                           ~free.ahead<1>(y + wall.y, x + wall.x);
    }
  }
  return turning;
}

void JumpMap::note_fruitful(const std::vector<BitLines>& planes, int y) {
  fruitful_.resize(fruitful_.size() + static_cast<std::size_t>(stride_));
  for (int x = 0; x < stride_; x += 8) {
    std::uint64_t cells = 0;
    for (Direction way = 0; way < kDirections; ++way)
      cells |= kBitsAsBytes[planes[way].word(y, x / kWordCells) >> x % kWordCells & 0xFFU] << way;
    std::memcpy(&fruitful_[static_cast<std::size_t>(y * stride_ + x)], &cells, sizeof cells);
  }
}

Task<std::shared_ptr<const JumpMap>> JumpMap::build(Grid grid, Movement movement) {
  // One pass over the bits costs about an expansion for every four words.
  const int pass = grid.width() * grid.height() / (4 * kWordCells);
  Pace pace;
  Task<BitLines> reading = free_rows(grid);
  while (reading.work()) co_yield 0;
  if (pace.due(pass)) co_yield 0;
  const auto map = std::make_shared<JumpMap>(reading.finish(), movement);
  const BitGrid& free = map->free_;

  std::vector<BitLines> planes;
  for (Direction way = 0; way < kDirections; ++way) {
    planes.emplace_back(grid.width(), grid.height());
    if (pace.due(pass)) co_yield way / 24.0;
    if (!movement.has(way) || map->sweeps(way)) continue;
    const Cell step = kOffsets[way];
    BitLines by_row = map->turning_cells(way);
    BitLines by_column = by_row.transposed();
    if (pace.due(pass)) co_yield way / 24.0;
    planes[way] = step.x == 0 ? leading_to(by_row, free.rows, step, Corners::Always)
                              : leading_to(by_column, free.columns, {0, step.x}, Corners::Always).transposed();

    BitLines& along = step.x == 0 ? by_column : by_row;
    const int sign = step.x + step.y;
    const int line = sign * (along.position(1, 0) - along.position(0, 0));
    const int origin = sign > 0 ? along.position(0, 1) : along.end_position() - 1 - along.position(0, -1);
    map->turns_[way / 2] = {sign > 0 ? std::move(along) : along.reversed(), origin, step.x == 0 ? line : sign,
                            step.x == 0 ? sign : line};
  }
  for (Direction way = 0; way < kDirections; ++way) {
    if (!map->sweeps(way)) continue;
    if (pace.due(pass)) co_yield (8 + way) / 24.0;
    BitLines stops = map->turning_cells(way);
    for (const int side : {-map->fan(), map->fan()}) stops |= planes[turned(way, side)];
    planes[way] = leading_to(stops, free.rows, kOffsets[way], movement.corners);
  }

  map->fruitful_.reserve(static_cast<std::size_t>(map->stride_ * grid.height()));
  for (int y = 0; y < grid.height(); ++y) {
    map->note_fruitful(planes, y);
    if (pace.due(grid.width() / 64)) co_yield (2 + fraction(y, grid.height())) / 3;
  }
  co_return map;
}

std::size_t JumpMap::bytes() const {
  std::size_t sum = sizeof(*this) + free_.rows.bytes() + free_.columns.bytes() + fruitful_.size();
  for (const Turns& turns : turns_) sum += turns.bits.bytes();
  return sum;
}

}  // namespace pathscope
