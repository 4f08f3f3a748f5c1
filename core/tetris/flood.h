#pragma once

#include <variant>
#include <vector>

#include "core/tetris/pose_board.h"

// Move generation: what a piece can reach, found by a flood fill on bitboards. It finds no routes: the planner does.
namespace pathscope {

/// A set of placements. Each is held as one resting pose: of those found that cover its cells, the earliest turn's.
class PlacementSet {
 public:
  template <class Column>
  explicit PlacementSet(const Boards<Column>& poses) : poses_(poses) {}

  int size() const;
  /// By turn, then from left to right, then upwards.
  std::vector<Pose> poses() const;
  /// Quicker, where the order does not matter.
  template <class Visit>
  void for_each_unsorted(Visit visit) const {
    const auto visit_all = [&](const auto& boards) {
      for (const Turn turn : kTurns)
        boards[static_cast<std::size_t>(turn)].for_each([&](int x, int y) { visit(Pose{x, y, turn}); });
    };
    std::visit(visit_all, poses_);
  }

 private:
  std::variant<Boards<std::uint16_t>, Boards<std::uint32_t>, Boards<std::uint64_t>> poses_;
};

/// Where the piece can lock with no gravity; nowhere if it does not fit at `from`.
PlacementSet generate_placements(const Well& well, Piece piece, TurnRules rules, Pose from);
/// The sum of those sets' sizes for `second`, over the wells that locking `first` at each of some poses leaves.
/// Low wells are flooded several at a time.
std::uint64_t count_placements_after(const Well& well, Piece first, const PlacementSet& poses, Piece second,
                                     TurnRules rules, Pose from);
/// Where it would rest, whether or not it can get there.
PlacementSet resting_placements(const PoseSpace& space);

/// `poses`, and all that inputs can lead to from them. An O is not turned, since that moves no cell.
PoseSet flood_from(const PoseSpace& space, const PoseSet& poses);
/// The same without turning.
PoseSet slide_from(const PoseSpace& space, const PoseSet& poses);

}  // namespace pathscope
