#include "core/tetris/perft.h"

#include "core/base/catalogue.h"
#include "core/tetris/flood.h"
#include "core/tetris/placements.h"

namespace pathscope {

Perft::Perft(std::vector<Piece> pieces, TurnRules rules, Physics physics)
    : pieces_(std::move(pieces)), rules_(rules), physics_(physics), counts_(pieces_.size()) {}

Result<Perft> Perft::start(const Well& well, std::vector<Piece> pieces, TurnRules rules, Physics physics) {
  if (pieces.empty() || pieces.size() > kMostPerftDepth)
    return refuse("perft counts from 1 to {limit} pieces deep, not {count}",
                  {{"limit", kMostPerftDepth}, {"count", pieces.size()}});
  Perft perft(std::move(pieces), rules, physics);
  perft.visit(well);
  return perft;
}

void Perft::visit(const Well& well) {
  const std::size_t depth = levels_.size();
  if (physics_.gravity == Gravity::Instant) {
    std::vector<Pose> poses = locking_poses({well, pieces_[depth], rules_, physics_}, physics_.spawn());
    counts_[depth] += poses.size();
    if (depth + 1 < pieces_.size()) levels_.push_back({well, std::move(poses)});
    return;
  }
  const PlacementSet placements = generate_placements(well, pieces_[depth], rules_, physics_.spawn());
  counts_[depth] += static_cast<std::uint64_t>(placements.size());
  if (depth + 2 < pieces_.size()) levels_.push_back({well, placements.poses()});
  // The last piece's placements are counted without being listed, which is most of the speed.
  if (depth + 2 == pieces_.size())
    counts_.back() +=
        count_placements_after(well, pieces_[depth], placements, pieces_.back(), rules_, physics_.spawn());
}

void Perft::work(std::int64_t wells) {
  while (wells > 0 && !finished()) {
    Level& level = levels_.back();
    if (level.next == level.placements.size()) {
      levels_.pop_back();
      continue;
    }
    Well well = level.well;
    well.lock(cells_of(pieces_[levels_.size() - 1], level.placements[level.next++]));
    visit(well);
    --wells;
  }
}

double Perft::progress() const {
  double done = 1;  // The share done of the branch being explored, worked out from the deepest level up.
  for (std::size_t depth = levels_.size(); depth-- > 0;) {
    const Level& level = levels_[depth];
    if (!level.placements.empty())
      done = (static_cast<double>(level.next) - 1 + done) / static_cast<double>(level.placements.size());
  }
  return done;
}

}  // namespace pathscope
