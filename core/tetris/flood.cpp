#include "core/tetris/flood.h"

#include "core/tetris/piece_tables.h"

namespace pathscope {
namespace {

template <class Column>
Board<Column> free_cells(const Well& well) {
  return Board<Column>::of([&](int x) { return x >= 0 && x < kWellWidth ? ~well.column(x) & kAllRows : 0; });
}

/// The poses whose four cells are all in `free`.
template <Piece kPiece, class Column>
Boards<Column> fitting_in(const Board<Column>& free) {
  Boards<Column> fitting;
  unrolled<4>([&](auto turn) {
    unrolled<4>([&](auto cell) {
      constexpr Square kOffset =
          kShapes[static_cast<std::size_t>(kPiece)][decltype(turn)::value][decltype(cell)::value];
      const Board<Column> clear = free.template moved<-kOffset.x, -kOffset.y, true>();
      fitting[turn] = cell == 0 ? clear : fitting[turn] & clear;
    });
  });
  return fitting;
}

/// The free cells that have nothing over them.
template <class Column>
Board<Column> under_the_sky(Board<Column> free) {
  unrolled<std::countr_zero(unsigned{Board<Column>::kRows})>(
      [&](auto power) { free = free & free.template moved<0, 1 << decltype(power)::value, true>(); });
  return free;
}

template <class Column>
Board<Column> resting(const Board<Column>& poses, const Board<Column>& fitting) {
  return poses - fitting.template moved<0, -1>();
}

/// `poses`, and every pose that they can slide or fall to.
template <class Column>
Board<Column> with_slides(Board<Column> poses, const Board<Column>& fitting) {
  const auto step = [&](const Board<Column>& from) {
    return (from | from.template moved<-1, 0>() | from.template moved<1, 0>() | from.template moved<0, 1>()) & fitting;
  };
  for (Board<Column> more = step(poses); (more - poses).any(); more = step(poses)) poses = step(more);
  return poses;
}

/// Grows `reached` by every input, until it stops growing or `enough()` is true.
template <const KickTable& kTable, class Column, class Enough>
void flood_fill(const Boards<Column>& fitting, Boards<Column>& reached, Enough enough) {
  unsigned grown = 0b1111;  // A bit for each turn whose board has new poses to slide and turn.
  while (grown != 0) {
    unrolled<4>([&](auto turn) {
      if ((grown >> turn & 1U) != 0) reached[turn] = with_slides(reached[turn], fitting[turn]);
    });
    if (enough()) return;

    const unsigned unturned = std::exchange(grown, 0);
    for_each_rotation<kTable>([&]<KickList kRotation>() {
      const Board<Column> open = fitting[kRotation.to] - reached[kRotation.to];
      if ((unturned >> kRotation.from & 1U) == 0 || !open.any()) return;
      Board<Column> trying = reached[kRotation.from];
      Board<Column> arrived;
      unrolled<kRotation.tries>([&](auto attempt) {
        constexpr Square kKick = kRotation.kicks[decltype(attempt)::value];
        arrived = arrived | trying.template moved<kKick.x, kKick.y>();
        trying = trying - fitting[kRotation.to].template moved<-kKick.x, -kKick.y>();
      });
      reached[kRotation.to] = reached[kRotation.to] | (arrived & open);
      grown |= static_cast<unsigned>((arrived & open).any()) << kRotation.to;
    });
  }
}

/// Whether a half turn leaves the piece's shape as it was.
constexpr bool is_symmetric(Piece piece) { return piece == Piece::I || piece == Piece::S || piece == Piece::Z; }

/// The poses, a half turn on, that cover the same cells as these.
template <Piece kPiece, std::size_t kTurn, class Column>
Board<Column> half_turned(const Board<Column>& poses) {
  constexpr Square kFirst = kShapes[static_cast<std::size_t>(kPiece)][kTurn][0];
  constexpr Square kTurned = kShapes[static_cast<std::size_t>(kPiece)][kTurn + 2][0];
  return poses.template moved<kFirst.x - kTurned.x, kFirst.y - kTurned.y>();
}

/// Whether `poses` already covers every place where the piece could rest, so that the flood can stop early.
template <Piece kPiece, class Column>
bool has_every_placement(const Boards<Column>& poses, const Boards<Column>& fitting) {
  Board<Column> missing;
  unrolled<2>([&](auto turn) {
    const Board<Column> near = resting(fitting[turn] - poses[turn], fitting[turn]);
    const Board<Column> far = resting(fitting[turn + 2] - poses[turn + 2], fitting[turn + 2]);
    missing = missing | (is_symmetric(kPiece) ? half_turned<kPiece, decltype(turn)::value>(near) & far : near | far);
  });
  return !missing.any();
}

/// The resting poses among `poses`. Of those that cover the same cells, only the earliest turn's is kept.
template <Piece kPiece, class Column>
PlacementSet distinct_placements(Boards<Column> poses, const Boards<Column>& fitting) {
  unrolled<4>([&](auto turn) { poses[turn] = resting(poses[turn], fitting[turn]); });
  if constexpr (kPiece == Piece::O) poses = {poses[0]};
  if constexpr (is_symmetric(kPiece)) {
    unrolled<2>([&](auto turn) {
      poses[turn + 2] = poses[turn + 2] - half_turned<kPiece, decltype(turn)::value>(poses[turn]);
    });
  }
  return PlacementSet(poses);
}

/// A piece that starts `in_the_open` is flooded from all the poses under the sky at once, instead of from `from`.
template <Piece kPiece, class Column>
PATHSCOPE_BOARD_WORK PlacementSet placements_from(const Well& well, TurnRules rules, Pose from, bool in_the_open) {
  const Board<Column> free = free_cells<Column>(well);
  const Boards<Column> fitting = fitting_in<kPiece>(free);
  Boards<Column> reached;
  if (in_the_open) {
    const Board<Column> open = under_the_sky(free);
    if (!(free - open).any()) return distinct_placements<kPiece>(fitting, fitting);
    reached = fitting_in<kPiece>(open);
  } else {
    const auto turn = static_cast<std::size_t>(kPiece == Piece::O ? Turn::Spawn : from.turn);
    reached[turn] = Board<Column>::of([&](int x) { return x == from.x ? row_bit(from.y) : 0; });
  }

  const auto enough = [&] { return has_every_placement<kPiece>(reached, fitting); };
  if constexpr (kPiece == Piece::O) {
    reached[0] = with_slides(reached[0], fitting[0]);
  } else {
    unrolled<kRotationSystems.size()>([&](auto system) {
      if (static_cast<std::size_t>(rules) == system)
        flood_fill<kRotationSystems[decltype(system)::value].table(kPiece)>(fitting, reached, enough);
    });
  }
  return distinct_placements<kPiece>(reached, fitting);
}

template <class Column>
PATHSCOPE_BOARD_WORK int count_of(const Boards<Column>& turns) {
  return turns[0].count() + turns[1].count() + turns[2].count() + turns[3].count();
}

PoseSet to_pose_set(const Boards<Rows>& boards) {
  PoseSet poses;
  for (const Turn turn : kTurns) {
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x)
      poses.rows(turn, x) = boards[static_cast<std::size_t>(turn)].rows(x);
  }
  return poses;
}

}  // namespace

int PlacementSet::size() const {
  return std::visit([](const auto& turns) { return count_of(turns); }, poses_);
}

std::vector<Pose> PlacementSet::poses() const {
  std::vector<Pose> listed(static_cast<std::size_t>(size()));
  auto next = listed.begin();
  const auto list = [&](const auto& boards) {
    for (const Turn turn : kTurns) {
      for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
        for (Rows rows = boards[static_cast<std::size_t>(turn)].rows(x); rows != 0; rows &= rows - 1)
          *next++ = {x, kBottomRow - std::countr_zero(rows), turn};
      }
    }
  };
  std::visit(list, poses_);
  return listed;
}

PlacementSet generate_placements(const Well& well, Piece piece, TurnRules rules, Pose from) {
  // A piece whose box is clear of the stack can get to every column and turn, and fall from there. Only the rows
  // from there down matter then. (That fails for a stack near the ceiling, which needs the tallest boards.)
  const int top = well.top();
  const bool in_the_open = from.y < top - 2 && from.y > kTopRow && from.x > 0 && from.x < kWellWidth - 2 &&
                           rows_in_play(top, top) <= Board<std::uint32_t>::kRows;
  if (!in_the_open && !well.fits(cells_of(piece, from))) return PlacementSet(Boards<std::uint16_t>());
  return with_piece(piece, [&]<Piece kPiece>() {
    return with_column_for(rows_in_play(top, in_the_open ? top : from.y), [&]<class Column>(Column /*zero*/) {
      return placements_from<kPiece, Column>(well, rules, from, in_the_open);
    });
  });
}

PlacementSet resting_placements(const Well& well, Piece piece) {
  return with_piece(piece, [&]<Piece kPiece>() {
    const Boards<Rows> fitting = fitting_in<kPiece>(free_cells<Rows>(well));
    return distinct_placements<kPiece>(fitting, fitting);
  });
}

PoseSet flood_from(const PoseSpace& space, const PoseSet& poses) {
  Boards<Rows> reached = boards_of<Rows>(poses);
  with_kick_table(space.rules(), space.piece(), [&]<const KickTable & kTable>() {
    flood_fill<kTable>(boards_of<Rows>(space.fitting()), reached, [] { return false; });
  });
  return to_pose_set(reached);
}

PoseSet slide_from(const PoseSpace& space, const PoseSet& poses) {
  Boards<Rows> reached = boards_of<Rows>(poses);
  const Boards<Rows> fitting = boards_of<Rows>(space.fitting());
  for (std::size_t turn = 0; turn < reached.size(); ++turn) reached[turn] = with_slides(reached[turn], fitting[turn]);
  return to_pose_set(reached);
}

}  // namespace pathscope
