#pragma once

#include <algorithm>

#include "core/tetris/pose_space.h"

// The rotation systems, as tables. The searches, the player and the heuristic read all they know of turning from here.
namespace pathscope {

/// A turn from one orientation to another, and the offsets that it tries in order, with y down. The first is (0,0).
struct KickList {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t tries = 0;  ///< 0 if the rules have no such turn.
  std::array<Square, 6> kicks{};
};

/// Every rotation of one kind of piece.
struct KickTable {
  /// A row as it is published: with y up, and without the (0,0) that every turn tries first.
  struct Row {
    Turn from;
    Turn to;
    std::initializer_list<Square> kicks;
  };

  constexpr KickTable(std::initializer_list<Row> rows) { add(rows); }

  /// The same table with more rotations.
  constexpr KickTable with(std::initializer_list<Row> rows) const {
    KickTable more = *this;
    more.add(rows);
    return more;
  }

  constexpr void add(std::initializer_list<Row> rows) {
    for (const Row& row : rows) {
      const auto from = static_cast<std::size_t>(row.from);
      const auto to = static_cast<std::size_t>(row.to);
      KickList& rotation = rotations[from][to] = {from, to, 1};
      for (const auto [x, y] : row.kicks) {
        rotation.kicks[rotation.tries++] = {x, -y};
        most_across = std::max({most_across, x, -x});
        most_up = std::max(most_up, y);
        most_down = std::max(most_down, -y);
        most_across_and_down = std::max(most_across_and_down, std::max(x, -x) + std::max(0, -y));
        has_kicks = true;
      }
    }
  }

  constexpr const KickList& at(Turn from, int quarters) const {
    return rotations[static_cast<std::size_t>(from)][static_cast<std::size_t>(turned(from, quarters))];
  }

  std::array<std::array<KickList, kTurns.size()>, kTurns.size()> rotations{};
  bool has_kicks = false;
  // The furthest that one input moves the piece, be it a kick or a plain step.
  int most_across = 1;
  int most_up = 0;
  int most_down = 1;
  int most_across_and_down = 1;
};

/// The tables of one set of rules, and what follows from which turns they have.
struct RotationSystem {
  constexpr RotationSystem(const KickTable& for_jlstz, const KickTable& for_i, const KickTable& for_o)
      : jlstz(&for_jlstz), i(&for_i), o(&for_o) {
    for (std::size_t number = 0; number < inputs.size(); ++number) {
      const auto input = static_cast<Input>(number);
      const int quarters = quarters_of(input);
      if (quarters != 0 && jlstz->at(Turn::Spawn, quarters).tries == 0) continue;
      inputs[input_count++] = input;
      if (quarters != 0) first_input[static_cast<std::size_t>(turned(Turn::Spawn, quarters))] = input;
    }
    for (std::size_t quarters = 1; quarters < kTurns.size(); ++quarters) {
      for (Turn at = Turn::Spawn; at != kTurns[quarters]; ++turn_count[quarters])
        at = turned(at, quarters_of(input_towards(at, kTurns[quarters])));
    }
  }

  constexpr const KickTable& table(Piece piece) const {
    return *(piece == Piece::I ? i : piece == Piece::O ? o : jlstz);
  }
  /// How the player turns: by the one input that gives `aim` if there is one, and otherwise counter-clockwise.
  constexpr Input input_towards(Turn from, Turn aim) const { return first_input[quarters_between(from, aim)]; }
  /// How many inputs that takes, which is the fewest there can be.
  constexpr int turns_between(Turn from, Turn aim) const { return turn_count[quarters_between(from, aim)]; }
  static constexpr std::size_t quarters_between(Turn from, Turn to) {
    return (static_cast<std::size_t>(to) - static_cast<std::size_t>(from)) % kTurns.size();
  }

  const KickTable* jlstz;
  const KickTable* i;
  const KickTable* o;
  std::array<Input, kNames<Input>.size()> inputs{};
  std::size_t input_count = 0;
  // These two are indexed by quarter turns clockwise.
  std::array<Input, kTurns.size()> first_input{Input::Ccw, Input::Ccw, Input::Ccw, Input::Ccw};
  std::array<int, kTurns.size()> turn_count{};
};

namespace kick_tables {
using enum Turn;

inline constexpr KickTable kSrs{
    {Spawn, Right, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}, {Right, Spawn, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {Right, Half, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}},      {Half, Right, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {Half, Left, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}},      {Left, Half, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    {Left, Spawn, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},   {Spawn, Left, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
};
inline constexpr KickTable kSrsI{
    {Spawn, Right, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}, {Right, Spawn, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {Right, Half, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},  {Half, Right, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    {Half, Left, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},   {Left, Half, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {Left, Spawn, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},  {Spawn, Left, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
};
inline constexpr KickTable kSrsPlus = kSrs.with({
    {Spawn, Half, {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {Right, Left, {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {Half, Spawn, {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {Left, Right, {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
});
inline constexpr KickTable kSrsPlusI{
    {Spawn, Right, {{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}},
    {Right, Spawn, {{-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
    {Right, Half, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {Half, Right, {{-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
    {Half, Left, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {Left, Half, {{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
    {Left, Spawn, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    {Spawn, Left, {{-1, 0}, {2, 0}, {2, -1}, {-1, 2}}},
    {Spawn, Half, {{0, 1}}},
    {Right, Left, {{1, 0}}},
    {Half, Spawn, {{0, -1}}},
    {Left, Right, {{-1, 0}}},
};
inline constexpr KickTable kBothWays{{Spawn, Right}, {Right, Half}, {Half, Left}, {Left, Spawn},
                                     {Right, Spawn}, {Half, Right}, {Left, Half}, {Spawn, Left}};
inline constexpr KickTable kEveryWay = kBothWays.with({{Spawn, Half}, {Right, Left}, {Half, Spawn}, {Left, Right}});
inline constexpr KickTable kCcwOnly{{Right, Spawn}, {Half, Right}, {Left, Half}, {Spawn, Left}};
inline constexpr KickTable kNoTurns(std::initializer_list<KickTable::Row>{});

}  // namespace kick_tables

/// In the order of TurnRules.
inline constexpr std::array<RotationSystem, kNames<TurnRules>.size()> kRotationSystems{{
    {kick_tables::kSrs, kick_tables::kSrsI, kick_tables::kBothWays},
    {kick_tables::kCcwOnly, kick_tables::kCcwOnly, kick_tables::kCcwOnly},
    {kick_tables::kSrsPlus, kick_tables::kSrsPlusI, kick_tables::kEveryWay},
}};

constexpr const RotationSystem& rotation_system(TurnRules rules) {
  return kRotationSystems[static_cast<std::size_t>(rules)];
}

/// Bitboards keep this many spare rows above the stack, so no kick may lift a piece further.
inline constexpr int kHighestKick = 2;
static_assert(std::ranges::all_of(kRotationSystems,
                                  [](const RotationSystem& system) {
                                    return std::max(system.jlstz->most_up, system.i->most_up) <= kHighestKick &&
                                           !system.o->has_kicks && system.jlstz->at(Turn::Spawn, -1).tries > 0;
                                  }),
              "Every system turns counter-clockwise, never kicks the O, and keeps within kHighestKick");

}  // namespace pathscope
