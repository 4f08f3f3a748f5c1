#pragma once

#include <vector>

#include "core/tetris/well.h"

namespace pathscope::bench {

/// A plain breadth-first search from the spawn under SRS: a pose at a time, with collisions checked a cell at a time.
/// It keeps its memory between searches.
class PoseSearch {
 public:
  explicit PoseSearch(const Well& well);

  /// Visits every pose that can be reached, and returns those that rest.
  const std::vector<Pose>& run(Piece piece);
  /// The fewest inputs after which a hard drop lands on a pose that the last run returned.
  int inputs_to(Pose rest) const;

 private:
  static constexpr int kMargin = 4;
  template <class T>
  using Table = std::array<std::array<T, kWellWidth + 2 * kMargin>, kWellRows + 2 * kMargin>;

  static std::size_t row(int y) { return static_cast<std::size_t>(y - kTopRow + kMargin); }
  static std::size_t column(int x) { return static_cast<std::size_t>(x + kMargin); }
  std::uint8_t& depth(Pose pose) { return depths_[static_cast<std::size_t>(pose.turn)][row(pose.y)][column(pose.x)]; }

  Table<bool> filled_{};
  std::array<Table<std::uint8_t>, kTurns.size()> depths_{};  ///< 1 at the spawn, and 0 where it has not been.
  std::vector<Pose> queue_;
  std::vector<Pose> rests_;
};

}  // namespace pathscope::bench
