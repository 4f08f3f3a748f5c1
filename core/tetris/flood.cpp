#include "core/tetris/flood.h"

#include "core/tetris/piece_tables.h"

namespace pathscope {
namespace {

template <class Column>
Board<Column> free_cells(const Well& well) {
  return Board<Column>::of([&](int x) { return x >= 0 && x < kWellWidth ? ~well.column(x) & kAllRows : 0; });
}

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

/// With all that they can slide or fall to.
template <class Column>
Board<Column> with_slides(Board<Column> poses, const Board<Column>& fitting) {
  const auto step = [&](const Board<Column>& from) {
    return (from | from.template moved<-1, 0>() | from.template moved<1, 0>() | from.template moved<0, 1>()) & fitting;
  };
  for (Board<Column> more = step(poses); (more - poses).any(); more = step(poses)) poses = step(more);
  return poses;
}

/// Spreads `reached` by every input until it stops growing or is `enough`.
template <Kicks kKicks, class Column, class Enough>
void spread(const Boards<Column>& fitting, Boards<Column>& reached, Enough enough) {
  unsigned grown = 0b1111;  // A bit for each turn with poses that have yet to slide,
  unsigned unturned = 0;    // and to turn.
  while (grown != 0) {
    unrolled<4>([&](auto turn) {
      if ((grown >> turn & 1U) != 0) reached[turn] = with_slides(reached[turn], fitting[turn]);
    });
    if (enough()) return;

    unturned = std::exchange(grown, 0);
    for_each_turning<kKicks>([&]<Turning kTurning>() {
      const Board<Column> open = fitting[kTurning.to] - reached[kTurning.to];
      if ((unturned >> kTurning.from & 1U) == 0 || !open.any()) return;
      Board<Column> trying = reached[kTurning.from];
      Board<Column> arrived;
      unrolled<kTurning.tries>([&](auto attempt) {
        constexpr Square kKick = kTurning.kicks[decltype(attempt)::value];
        arrived = arrived | trying.template moved<kKick.x, kKick.y>();
        trying = trying - fitting[kTurning.to].template moved<-kKick.x, -kKick.y>();
      });
      reached[kTurning.to] = reached[kTurning.to] | (arrived & open);
      grown |= static_cast<unsigned>((arrived & open).any()) << kTurning.to;
    });
  }
}

/// Whether a half turn leaves the piece's shape as it was.
constexpr bool has_twins(Piece piece) { return piece == Piece::I || piece == Piece::S || piece == Piece::Z; }

/// The poses, a half turn on, that cover the same cells as these.
template <Piece kPiece, std::size_t kTurn, class Column>
Board<Column> twins_of(const Board<Column>& poses) {
  constexpr Square kFirst = kShapes[static_cast<std::size_t>(kPiece)][kTurn][0];
  constexpr Square kTwin = kShapes[static_cast<std::size_t>(kPiece)][kTurn + 2][0];
  return poses.template moved<kFirst.x - kTwin.x, kFirst.y - kTwin.y>();
}

template <Piece kPiece, class Column>
bool has_every_placement(const Boards<Column>& poses, const Boards<Column>& fitting) {
  Board<Column> missing;
  unrolled<2>([&](auto turn) {
    const Board<Column> near = resting(fitting[turn] - poses[turn], fitting[turn]);
    const Board<Column> far = resting(fitting[turn + 2] - poses[turn + 2], fitting[turn + 2]);
    missing = missing | (has_twins(kPiece) ? twins_of<kPiece, decltype(turn)::value>(near) & far : near | far);
  });
  return !missing.any();
}

/// The rests among `poses`, less those whose cells an earlier turn's pose covers.
template <Piece kPiece, class Column>
Rests distinct_rests(Boards<Column> poses, const Boards<Column>& fitting) {
  unrolled<4>([&](auto turn) { poses[turn] = resting(poses[turn], fitting[turn]); });
  if constexpr (kPiece == Piece::O) poses = {poses[0]};
  if constexpr (has_twins(kPiece)) {
    unrolled<2>(
        [&](auto turn) { poses[turn + 2] = poses[turn + 2] - twins_of<kPiece, decltype(turn)::value>(poses[turn]); });
  }
  return Rests(poses);
}

template <Piece kPiece, class Column>
PATHSCOPE_BOARD_WORK Rests rests_from(const Well& well, TurnRules rules, Pose from, bool in_the_open) {
  const Board<Column> free = free_cells<Column>(well);
  const Boards<Column> fitting = fitting_in<kPiece>(free);
  Boards<Column> reached;
  if (in_the_open) {
    const Board<Column> open = under_the_sky(free);
    if (!(free - open).any()) return distinct_rests<kPiece>(fitting, fitting);
    reached = fitting_in<kPiece>(open);
  } else {
    const auto turn = static_cast<std::size_t>(kPiece == Piece::O ? Turn::Spawn : from.turn);
    reached[turn] = Board<Column>::of([&](int x) { return x == from.x ? row_bit(from.y) : 0; });
  }

  const auto enough = [&] { return has_every_placement<kPiece>(reached, fitting); };
  if constexpr (kPiece == Piece::O) {
    reached[0] = with_slides(reached[0], fitting[0]);
  } else if (rules == TurnRules::Classic) {
    spread<Kicks::None>(fitting, reached, enough);
  } else {
    spread<kicks_of(TurnRules::Srs, kPiece)>(fitting, reached, enough);
  }
  return distinct_rests<kPiece>(reached, fitting);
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

int Rests::size() const {
  return std::visit([](const auto& turns) { return count_of(turns); }, poses_);
}

std::vector<Pose> Rests::poses() const {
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

Rests reachable_rests(const Well& well, Piece piece, TurnRules rules, Pose from) {
  // A piece whose box is clear of the stack can get to every column and turn, and fall from there. Only the rows
  // from there down matter then. (The widest boards have a ceiling, and so no sky.)
  const int top = well.top();
  const bool in_the_open = from.y < top - 2 && from.y > kTopRow && from.x > 0 && from.x < kWellWidth - 2 &&
                           rows_in_play(top, top) <= Board<std::uint32_t>::kRows;
  if (!in_the_open && !well.fits(cells_of(piece, from))) return Rests(Boards<std::uint16_t>());
  return with_piece(piece, [&]<Piece kPiece>() {
    return with_column_for(rows_in_play(top, in_the_open ? top : from.y), [&]<class Column>(Column /*zero*/) {
      return rests_from<kPiece, Column>(well, rules, from, in_the_open);
    });
  });
}

Rests all_rests(const Well& well, Piece piece) {
  return with_piece(piece, [&]<Piece kPiece>() {
    const Boards<Rows> fitting = fitting_in<kPiece>(free_cells<Rows>(well));
    return distinct_rests<kPiece>(fitting, fitting);
  });
}

PoseSet flooded(const PoseSpace& space, const PoseSet& poses) {
  Boards<Rows> reached = boards_of<Rows>(poses);
  with_kicks(kicks_of(space.rules(), space.piece()),
             [&]<Kicks kKicks>() { spread<kKicks>(boards_of<Rows>(space.fitting()), reached, [] { return false; }); });
  return to_pose_set(reached);
}

PoseSet slid(const PoseSpace& space, const PoseSet& poses) {
  Boards<Rows> reached = boards_of<Rows>(poses);
  const Boards<Rows> fitting = boards_of<Rows>(space.fitting());
  for (std::size_t turn = 0; turn < reached.size(); ++turn) reached[turn] = with_slides(reached[turn], fitting[turn]);
  return to_pose_set(reached);
}

}  // namespace pathscope
