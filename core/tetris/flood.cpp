#include "core/tetris/flood.h"

#include "core/tetris/piece_tables.h"
#include "core/tetris/wells_abreast.h"

namespace pathscope {
namespace {

template <class Column>
Board<Column> free_cells(const Well& well) {
  return Board<Column>::of([&](int x) { return x >= 0 && x < kWellWidth ? ~well.column(x) & kAllRows : 0; });
}

/// The poses whose four cells are all in `free`, for whichever of the template's pieces is `piece`.
template <Piece kPiece, Piece... kOthers, class Column>
Boards<Column> fitting_in(const Board<Column>& free, [[maybe_unused]] Piece piece) {
  if constexpr (sizeof...(kOthers) > 0) {
    if (piece != kPiece) return fitting_in<kOthers...>(free, piece);
  }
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

/// Whether a half turn leaves the piece's shape as it was.
constexpr bool is_symmetric(Piece piece) { return piece == Piece::I || piece == Piece::S || piece == Piece::Z; }

/// How far a symmetric piece's pose moves when, a half turn on, it covers the same cells.
constexpr Square half_turn_offset(Piece piece, std::size_t turn) {
  const auto& shapes = kShapes[static_cast<std::size_t>(piece)];
  return {shapes[turn][0].x - shapes[turn + 2][0].x, shapes[turn][0].y - shapes[turn + 2][0].y};
}

/// The poses, a half turn on, that cover the same cells as these.
template <std::size_t kTurn, class Column>
Board<Column> half_turned(Piece piece, const Board<Column>& poses) {
  constexpr Square kI = half_turn_offset(Piece::I, kTurn);
  constexpr Square kS = half_turn_offset(Piece::S, kTurn);
  static_assert(kS == half_turn_offset(Piece::Z, kTurn));
  return piece == Piece::I ? poses.template moved<kI.x, kI.y>() : poses.template moved<kS.x, kS.y>();
}

/// Whether `poses` already covers every place where the piece could rest, so that the flood can stop early.
template <class Column>
bool has_every_placement(Piece piece, const Boards<Column>& poses, const Boards<Column>& fitting) {
  Board<Column> missing;
  unrolled<2>([&](auto turn) {
    const Board<Column> near = resting(fitting[turn] - poses[turn], fitting[turn]);
    const Board<Column> far = resting(fitting[turn + 2] - poses[turn + 2], fitting[turn + 2]);
    missing = missing | (is_symmetric(piece) ? half_turned<decltype(turn)::value>(piece, near) & far : near | far);
  });
  return !missing.any();
}

/// The opposite turn, if it comes to the same one by the same kicks, so that the two can be tried as one. Otherwise the
/// rotation's own.
constexpr std::size_t twin_of(const KickTable& table, const KickList& rotation) {
  const std::size_t opposite = (rotation.from + 2) % kTurns.size();
  const KickList& other = table.rotations[opposite][rotation.to];
  return other.tries == rotation.tries && other.kicks == rotation.kicks ? opposite : rotation.from;
}

/// Grows `reached` by every input, until it stops growing or, given a piece, has all of that piece's placements.
/// With `slid`, it already has all that it can slide to.
template <const KickTable& kTable, class Column>
void flood_fill(const Boards<Column>& fitting, Boards<Column>& reached, std::optional<Piece> placing,
                bool slid = false) {
  unsigned grown = 0b1111;  // A bit for each turn whose board has new poses to slide and turn.
  for (; grown != 0; slid = false) {
    unrolled<4>([&](auto turn) {
      if (!slid && (grown >> turn & 1U) != 0) reached[turn] = with_slides(reached[turn], fitting[turn]);
    });
    if (placing && has_every_placement(*placing, reached, fitting)) return;

    const unsigned unturned = std::exchange(grown, 0);
    for_each_rotation<kTable>([&]<KickList kRotation>() {
      constexpr std::size_t kTwin = twin_of(kTable, kRotation);
      if constexpr (kTwin < kRotation.from) return;
      const Board<Column> open = fitting[kRotation.to] - reached[kRotation.to];
      if (((unturned >> kRotation.from | unturned >> kTwin) & 1U) == 0 || !open.any()) return;
      Board<Column> trying = reached[kRotation.from] | reached[kTwin];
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

/// The resting poses among `poses`. Of those that cover the same cells, only the earliest turn's is kept.
template <class Column>
Boards<Column> distinct_placements(Piece piece, Boards<Column> poses, const Boards<Column>& fitting) {
  unrolled<4>([&](auto turn) { poses[turn] = resting(poses[turn], fitting[turn]); });
  if (piece == Piece::O) poses = {poses[0]};
  if (is_symmetric(piece)) {
    poses[2] = poses[2] - half_turned<0>(piece, poses[0]);
    poses[3] = poses[3] - half_turned<1>(piece, poses[1]);
  }
  return poses;
}

/// A call of generate_placements. A piece that starts `in_the_open` is flooded from all the poses under the sky at
/// once, instead of from `from`.
struct Entrance {
  Piece piece;
  TurnRules rules;
  Pose from;
  bool in_the_open;
};

/// Serves pieces that have the same kicks and symmetry, so that they share a flood, which is slow to compile.
template <class Column, Piece kPiece, Piece... kAlike>
Boards<Column> placements_from(const Board<Column>& free, Entrance start) {
  const Boards<Column> fitting = fitting_in<kPiece, kAlike...>(free, start.piece);
  Boards<Column> reached;
  if (start.in_the_open) {
    const Board<Column> open = under_the_sky(free);
    if (!(free - open).any()) return distinct_placements(kPiece, fitting, fitting);
    reached = fitting_in<kPiece, kAlike...>(open, start.piece);
    // A half turn on, such a piece slides to the same cells.
    unrolled<is_symmetric(kPiece) ? 2 : 0>([&](auto turn) {
      reached[turn] = with_slides(reached[turn], fitting[turn]);
      reached[turn + 2] = reached[turn + 2] | half_turned<decltype(turn)::value>(kPiece, reached[turn]);
    });
  } else if constexpr (!std::same_as<Column, Abreast>) {
    const Pose from = start.from;
    const auto turn = static_cast<std::size_t>(kPiece == Piece::O ? Turn::Spawn : from.turn);
    reached[turn] = Board<Column>::of([&](int x) { return x == from.x ? row_bit(from.y) : 0; });
  }

  if constexpr (kPiece == Piece::O) {
    reached[0] = with_slides(reached[0], fitting[0]);
  } else {
    unrolled<kRotationSystems.size()>([&](auto system) {
      if (static_cast<std::size_t>(start.rules) == system)
        flood_fill<kRotationSystems[decltype(system)::value].table(kPiece)>(fitting, reached, kPiece,
                                                                            start.in_the_open && is_symmetric(kPiece));
    });
  }
  return distinct_placements(kPiece, reached, fitting);
}

template <class Column, Piece... kAlike>
PATHSCOPE_BOARD_WORK PlacementSet tuned_placements_from(const Well& well, Entrance start) {
  return PlacementSet(placements_from<Column, kAlike...>(free_cells<Column>(well), start));
}

/// Uses the narrowest boards that have so many rows. The widest are too rare to be worth tuning.
template <Piece... kAlike>
PlacementSet placements_within(int rows, const Well& well, Entrance start) {
  if (rows <= Board<std::uint16_t>::kRows) return tuned_placements_from<std::uint16_t, kAlike...>(well, start);
  if (rows <= Board<std::uint32_t>::kRows) return tuned_placements_from<std::uint32_t, kAlike...>(well, start);
  return PlacementSet(placements_from<Rows, kAlike...>(free_cells<Rows>(well), start));
}

template <class Column>
int count_in(const Boards<Column>& turns) {
  return turns[0].count() + turns[1].count() + turns[2].count() + turns[3].count();
}

template <class Column>
PATHSCOPE_BOARD_WORK int count_of(const Boards<Column>& turns) {
  return count_in(turns);
}

/// Calls `work` with the pieces that share this one's flood, as its template arguments.
template <class Work>
auto with_alike(Piece piece, Work work) {
  if (piece == Piece::I) return work.template operator()<Piece::I>();
  if (piece == Piece::O) return work.template operator()<Piece::O>();
  if (is_symmetric(piece)) return work.template operator()<Piece::S, Piece::Z>();
  return work.template operator()<Piece::T, Piece::J, Piece::L>();
}

/// A piece whose box is clear of the stack can get to every column and turn, and fall from there. Only the rows from
/// there down matter then. (That fails for a stack near the ceiling, which needs the tallest boards.)
constexpr bool is_in_the_open(Pose from, int top) {
  return from.y < top - 2 && from.y > kTopRow && from.x > 0 && from.x < kWellWidth - 2 &&
         rows_in_play(top, top) <= Board<std::uint32_t>::kRows;
}

/// The highest row that may be filled in a well whose LowColumns are all that a flood needs.
constexpr int kLowTop = kBottomRow + 1 - LowColumns::kRows + rows_in_play(kBottomRow + 1, kBottomRow + 1);

/// The free cells of the wells that one piece's placements leave, word by word, so that several load at once.
class LowWells {  // NOLINT(cppcoreguidelines-pro-type-member-init): clearing all of it would slow perft.
 public:
  static constexpr std::size_t kMost = 64;

  std::size_t size() const { return size_; }
  void add(const LowColumns& free) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i][size_] = free.word(i);
    ++size_;
  }
  /// Fills up the last load with wells that have no free cell, and so no placement.
  void pad() {
    for (auto& word : words_) std::fill_n(&word[size_], Abreast::kWells, 0);
  }
  Board<Abreast> from(std::size_t first) const {
    return Board<Abreast>::of({&words_[0][first], &words_[1][first], &words_[2][first]});
  }

 private:
  std::array<std::array<std::uint64_t, kMost + Abreast::kWells>, LowColumns::kWords> words_;
  std::size_t size_ = 0;
};

/// A piece's cells in one turn and column, as low as they go, and the pose's y there.
struct Footprint {
  LowColumns cells;
  int y = 0;
};
using Footprints = std::array<std::array<Footprint, kWellWidth - PoseSet::kLeastX>, kTurns.size()>;

const Footprints& footprints_of(Piece piece) {
  static const auto all = [] {
    std::array<Footprints, kPieces.size()> made;
    for (const Piece each : kPieces) {
      for (const Turn turn : kTurns) {
        for (int x = PoseSet::kLeastX;
             Footprint & footprint : made[static_cast<std::size_t>(each)][static_cast<std::size_t>(turn)]) {
          footprint.y = kBottomRow - shape_of(each, turn).back().y;
          Well alone;
          for (const Square cell : cells_of(each, {x++, footprint.y, turn})) alone.set(cell, true);
          footprint.cells = LowColumns::of(alone);
        }
      }
    }
    return made;
  }();
  return all[static_cast<std::size_t>(piece)];
}

const LowColumns& all_low_cells() {
  static const LowColumns all = [] {
    Well full;
    for (int i = 0; i < kWellWidth * LowColumns::kRows; ++i)
      full.set({i % kWellWidth, kBottomRow - i / kWellWidth}, true);
    return LowColumns::of(full);
  }();
  return all;
}

/// The piece must start in the open.
template <Piece kPiece, Piece... kAlike>
PATHSCOPE_BOARD_WORK int count_abreast(const LowWells& wells, Entrance start) {
  int count = 0;
  for (std::size_t first = 0; first < wells.size(); first += Abreast::kWells) {
    const Boards<Abreast> found = placements_from<Abreast, kPiece, kAlike...>(wells.from(first), start);
    // Counting is dear, so boards that have no placement in common are laid over each other first.
    count += is_symmetric(kPiece) ? (half_turned<0>(kPiece, found[0]) | found[2]).count() +
                                        (half_turned<1>(kPiece, found[1]) | found[3]).count()
                                  : count_in(found);
  }
  return count;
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
  const int top = well.top();
  const bool in_the_open = is_in_the_open(from, top);
  if (!in_the_open && !well.fits(cells_of(piece, from))) return PlacementSet(Boards<std::uint16_t>());
  const int rows = rows_in_play(top, in_the_open ? top : from.y);
  const Entrance start{piece, rules, from, in_the_open};
  return with_alike(piece, [&]<Piece... kAlike>() { return placements_within<kAlike...>(rows, well, start); });
}

std::uint64_t count_placements_after(const Well& well, Piece first, const PlacementSet& poses, Piece second,
                                     TurnRules rules, Pose from) {
  const bool open_above = is_in_the_open(from, kLowTop);
  const bool low = well.top() >= kLowTop && open_above;
  const LowColumns& all = all_low_cells();
  const LowColumns before = all.without(LowColumns::of(well), 0);
  const Footprints& footprints = footprints_of(first);
  LowWells wells;
  int count = 0;
  poses.for_each_unsorted([&](Pose pose) {
    const bool has_room = wells.size() < LowWells::kMost;
    // A piece reaches at most one row above its pose.
    if (low && has_room && pose.y - 1 >= kLowTop) [[likely]] {
      const Footprint& piece =
          footprints[static_cast<std::size_t>(pose.turn)][static_cast<std::size_t>(pose.x - PoseSet::kLeastX)];
      LowColumns free = before.without(piece.cells, piece.y - pose.y);
      free.clear_lines(all);
      return wells.add(free);
    }
    Well after = well;
    after.lock(cells_of(first, pose));
    if (open_above && has_room && after.top() >= kLowTop) return wells.add(all.without(LowColumns::of(after), 0));
    count += generate_placements(after, second, rules, from).size();
  });
  wells.pad();
  count += with_alike(second,
                      [&]<Piece... kAlike>() { return count_abreast<kAlike...>(wells, {second, rules, from, true}); });
  return static_cast<std::uint64_t>(count);
}

PlacementSet resting_placements(const PoseSpace& space) {
  const Boards<Rows> fitting = boards_of<Rows>(space.fitting());
  return PlacementSet(distinct_placements(space.piece(), fitting, fitting));
}

PoseSet flood_from(const PoseSpace& space, const PoseSet& poses) {
  Boards<Rows> reached = boards_of<Rows>(poses);
  with_kick_table(space.rules(), space.piece(), [&]<const KickTable & kTable>() {
    flood_fill<kTable>(boards_of<Rows>(space.fitting()), reached, std::nullopt);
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
