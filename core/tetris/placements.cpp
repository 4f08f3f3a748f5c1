#include "core/tetris/placements.h"

#include <bit>

namespace pathscope {
namespace {

/// `rows` and all that they can fall to through `open`, doubling the distance each round.
Rows with_falls(Rows rows, Rows open) {
  for (unsigned distance = 1; distance < 64; distance *= 2) {
    rows |= rows >> distance & open;
    open &= open >> distance;
  }
  return rows;
}

/// Spreads poses by falls, slides and the turns among `inputs`. `seed` is handed a function to call with the first.
template <class Seed>
PoseSet flood(const PoseSpace& space, std::span<const Input> inputs, Seed seed) {
  PoseSet reached;
  const PoseSet& fitting = space.fitting();

  constexpr int kColumnsPerTurn = 16;
  std::uint64_t grown = 0;  // A bit for each turn and x that has new poses to pass on.
  const auto reach = [&](Turn turn, int x, Rows rows) {
    if (rows == 0 || (rows & ~reached.rows(turn, x)) == 0) return;
    reached.rows(turn, x) |= with_falls(rows, fitting.rows(turn, x));
    grown |= std::uint64_t{1} << (static_cast<int>(turn) * kColumnsPerTurn + x - PoseSet::kLeastX);
  };

  seed(reach);
  while (grown != 0) {
    const int slot = std::countr_zero(grown);
    grown &= grown - 1;
    const auto turn = static_cast<Turn>(slot / kColumnsPerTurn);
    const int x = slot % kColumnsPerTurn + PoseSet::kLeastX;
    const Rows here = reached.rows(turn, x);
    for (const int next : {x - 1, x + 1}) reach(turn, next, here & fitting.rows(turn, next));
    for (const Input input : inputs) {
      if (quarters_of(input) == 0) continue;
      const Turn to = turned(turn, quarters_of(input));
      Rows unturned = here;
      for (const Square kick : kicks(space.rules(), space.piece(), turn, quarters_of(input))) {
        const Rows held = lowered(unturned, kick.y) & fitting.rows(to, x + kick.x);
        reach(to, x + kick.x, held);
        unturned &= ~lowered(held, -kick.y);
      }
    }
  }
  return reached;
}

}  // namespace

PoseSet reachable_poses(const PoseSpace& space, Pose from) {
  if (!space.fits(from)) return {};
  return flood(space, space.inputs(), [&](auto reach) { reach(from.turn, from.x, row_bit(from.y)); });
}

PoseSet distinct_rests(const PoseSpace& space, const PoseSet& poses) {
  const Piece piece = space.piece();
  const bool symmetric = piece == Piece::I || piece == Piece::S || piece == Piece::Z;
  const int distinct_turns = piece == Piece::O ? 1 : symmetric ? 2 : 4;

  PoseSet resting;
  PoseSet listed;  // Each placement under the first turn that has its shape.
  for (const Turn turn : kTurns) {
    const auto first_turn = static_cast<Turn>(static_cast<int>(turn) % distinct_turns);
    const int dx = shape_of(piece, turn)[0].x - shape_of(piece, first_turn)[0].x;
    const int dy = shape_of(piece, turn)[0].y - shape_of(piece, first_turn)[0].y;
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      Rows rows = poses.rows(turn, x) & ~(space.fitting().rows(turn, x) << 1U);
      if (rows == 0) continue;
      Rows& same_cells = listed.rows(first_turn, x + dx);
      rows &= ~lowered(same_cells, -dy);
      same_cells |= lowered(rows, dy);
      resting.rows(turn, x) = rows;
    }
  }
  return resting;
}

std::vector<Pose> resting_poses(const PoseSpace& space, const PoseSet& poses) {
  const PoseSet rests = distinct_rests(space, poses);
  std::vector<Pose> resting;
  resting.reserve(static_cast<std::size_t>(rests.size()));
  for (const Turn turn : kTurns) {
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      for (Rows rows = rests.rows(turn, x); rows != 0; rows &= rows - 1)
        resting.push_back({x, kBottomRow - std::countr_zero(rows), turn});
    }
  }
  return resting;
}

std::vector<Placement> reachable_placements(const PoseSpace& space, Pose from) {
  const std::vector<Pose> poses = resting_poses(space, reachable_poses(space, from));
  std::vector<Placement> placements;
  placements.reserve(poses.size());
  for (const Pose pose : poses) placements.push_back(cells_of(space.piece(), pose));
  return placements;
}

Approaches::Approaches(const PoseSpace& space, Pose from) : piece_(space.piece()) {
  if (!space.fits(from)) return;
  const PoseSet reachable = reachable_poses(space, from);
  const PoseSet uncovered = PoseSpace(space.well().solid(), piece_, space.rules()).fitting();
  dropped_.rows(from.turn, from.x) = row_bit(from.y) | row_bit(space.dropped(from).y);
  slid_ = flood(space, {}, [&](auto reach) {
    for (const Turn turn : kTurns) {
      for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
        dropped_.rows(turn, x) |= reachable.rows(turn, x) & uncovered.rows(turn, x);
        reach(turn, x, dropped_.rows(turn, x));
      }
    }
  });
}

Approach Approaches::to(const Placement& cells) const {
  Approach simplest = Approach::Spin;
  for (const Pose pose : poses_covering(piece_, cells)) {
    if (dropped_.contains(pose)) return Approach::Drop;
    if (slid_.contains(pose)) simplest = Approach::Tuck;
  }
  return simplest;
}

std::vector<Pose> poses_covering(Piece piece, const Placement& cells) {
  std::vector<Pose> poses;
  for (const Turn turn : kTurns) {
    const Square offset = shape_of(piece, turn)[0];
    const Pose pose{cells[0].x - offset.x, cells[0].y - offset.y, turn};
    if (cells_of(piece, pose) == cells) poses.push_back(pose);
  }
  return poses;
}

std::optional<Piece> piece_shaped_like(const Placement& cells) {
  for (const Piece piece : kPieces) {
    if (!poses_covering(piece, cells).empty()) return piece;
  }
  return std::nullopt;
}

}  // namespace pathscope
