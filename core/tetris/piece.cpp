#include "core/tetris/piece.h"

#include <algorithm>

namespace pathscope {
namespace {

/// The top two rows of each box at turn 0, in the order of Piece.
constexpr auto kPictures = names("..../XXXX", ".XX/.XX", ".X./XXX", ".XX/XX.", "XX./.XX", "X../XXX", "..X/XXX");

constexpr bool reads_before(Square a, Square b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

constexpr Placement make_shape(Piece piece, Turn turn) {
  const std::string_view picture = kPictures[static_cast<std::size_t>(piece)];
  const auto side = static_cast<int>(picture.size() / 2);
  const int quarters = piece == Piece::O ? 0 : static_cast<int>(turn);
  Placement shape;
  std::size_t count = 0;
  for (std::size_t i = 0; i < picture.size(); ++i) {
    if (picture[i] != 'X') continue;
    Square square{static_cast<int>(i) % (side + 1), static_cast<int>(i) / (side + 1)};
    for (int q = 0; q < quarters; ++q) square = {side - 1 - square.y, square.x};
    shape[count++] = {square.x - 1, square.y - 1};
  }
  std::sort(shape.begin(), shape.end(), reads_before);
  return shape;
}

constexpr auto kShapes = [] {
  std::array<std::array<Placement, 4>, kPieces.size()> shapes;
  for (const Piece piece : kPieces) {
    for (const Turn turn : kTurns)
      shapes[static_cast<std::size_t>(piece)][static_cast<std::size_t>(turn)] = make_shape(piece, turn);
  }
  return shapes;
}();

using KickTable = std::array<std::array<Square, 5>, 4>;

// Clockwise from 0, R, 2 and L, with y up, as the tables are published.
constexpr KickTable kPublished{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr KickTable kPublishedForI{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

/// Flips y. A counter-clockwise turn negates the kicks of the clockwise turn that it undoes.
constexpr KickTable make_kicks(const KickTable& published, int quarters) {
  KickTable table;
  for (const Turn from : kTurns) {
    auto& row = table[static_cast<std::size_t>(from)];
    row = published[static_cast<std::size_t>(quarters > 0 ? from : turned(from, -1))];
    for (Square& kick : row) kick = {kick.x * quarters, -kick.y * quarters};
  }
  return table;
}

constexpr std::array kKicks{make_kicks(kPublished, 1), make_kicks(kPublished, -1), make_kicks(kPublishedForI, 1),
                            make_kicks(kPublishedForI, -1)};

}  // namespace

Placement in_reading_order(Placement cells) {
  std::ranges::sort(cells, reads_before);
  return cells;
}

const Placement& shape_of(Piece piece, Turn turn) {
  return kShapes[static_cast<std::size_t>(piece)][static_cast<std::size_t>(turn)];
}

Placement cells_of(Piece piece, Pose pose) {
  Placement cells = shape_of(piece, pose.turn);
  for (Square& cell : cells) cell = {cell.x + pose.x, cell.y + pose.y};
  return cells;
}

std::span<const Square> kicks(TurnRules rules, Piece piece, Turn from, int quarters) {
  const std::span<const Square> all =
      kKicks[(piece == Piece::I ? 2U : 0U) + (quarters > 0 ? 0U : 1U)][static_cast<std::size_t>(from)];
  return rules == TurnRules::Classic || piece == Piece::O ? all.first(1) : all;
}

std::string to_text(Pose pose) { return fmt::format("{},{},{}", pose.x, pose.y, name_of(pose.turn)); }

Result<Pose> parse_pose(std::string_view text) {
  constexpr int kFar = 1000;  // Whether the piece fits there is the well's question.
  if (const auto parts = words(text, " ,()"); parts.size() == 3) {
    const auto x = parse_integer(parts[0], -kFar, kFar);
    const auto y = parse_integer(parts[1], -kFar, kFar);
    const auto turn = parse_name<Turn>(parts[2]);
    if (x && y && turn) return Pose{static_cast<int>(*x), static_cast<int>(*y), *turn};
  }
  return fail("{} is not a pose; write it as X,Y,TURN with TURN one of 0, R, 2, L", excerpt(text));
}

}  // namespace pathscope
