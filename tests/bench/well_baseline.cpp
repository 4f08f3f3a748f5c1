#include "tests/bench/well_baseline.h"

#include "core/tetris/piece_tables.h"

namespace pathscope::bench {

PoseSearch::PoseSearch(const Well& well) {
  for (int y = kTopRow - kMargin; y <= kBottomRow + kMargin; ++y) {
    for (int x = -kMargin; x < kWellWidth + kMargin; ++x) filled_[row(y)][column(x)] = well.is_filled({x, y});
  }
}

const std::vector<Pose>& PoseSearch::run(Piece piece) {
  depths_ = {};
  queue_.clear();
  rests_.clear();
  const auto& shapes = kShapes[static_cast<std::size_t>(piece)];
  const auto enter = [&](Pose pose, int steps) {
    for (const Square cell : shapes[static_cast<std::size_t>(pose.turn)]) {
      if (filled_[row(pose.y + cell.y)][column(pose.x + cell.x)]) return false;
    }
    if (depth(pose) == 0) {
      depth(pose) = static_cast<std::uint8_t>(steps);
      queue_.push_back(pose);
    }
    return true;
  };

  enter({}, 1);
  for (std::size_t head = 0; head != queue_.size();) {
    const Pose pose = queue_[head++];
    const int steps = depth(pose) + 1;
    enter({pose.x - 1, pose.y, pose.turn}, steps);
    enter({pose.x + 1, pose.y, pose.turn}, steps);
    if (!enter({pose.x, pose.y + 1, pose.turn}, steps)) rests_.push_back(pose);
    for (const int quarters : {1, -1}) {
      for (const Square kick : kicks(TurnRules::Srs, piece, pose.turn, quarters)) {
        if (enter({pose.x + kick.x, pose.y + kick.y, turned(pose.turn, quarters)}, steps)) break;
      }
    }
  }
  return rests_;
}

int PoseSearch::inputs_to(Pose rest) const {
  const Table<std::uint8_t>& depths = depths_[static_cast<std::size_t>(rest.turn)];
  int least = depths[row(rest.y)][column(rest.x)];
  for (int y = rest.y; depths[row(y)][column(rest.x)] != 0; --y)
    least = std::min<int>(least, depths[row(y)][column(rest.x)]);
  return least - 1;
}

}  // namespace pathscope::bench
