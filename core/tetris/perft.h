#pragma once

#include <vector>

#include "core/tetris/pose_space.h"

namespace pathscope {

inline constexpr std::size_t kMostPerftDepth = 7;

/// Counts the sequences of placements that some pieces can make from the spawn, clearing full lines, in slices as
/// small as the caller likes. Other move generators publish the same counts, which makes it a test of the rules.
class Perft {
 public:
  /// Refuses no pieces, or more than the limit.
  static Result<Perft> start(const Well& well, std::vector<Piece> pieces, TurnRules rules, Physics physics = {});

  /// Visits at most this many wells, and for the last piece but one the few dozen that each of those leads to.
  void work(std::int64_t wells);
  bool finished() const { return levels_.empty(); }
  /// From 0 to 1.
  double progress() const;
  const std::vector<Piece>& pieces() const { return pieces_; }
  /// A count for each depth. They are partial until it has finished.
  const std::vector<std::uint64_t>& counts() const { return counts_; }

 private:
  struct Level {
    Well well;
    std::vector<Pose> placements;
    std::size_t next = 0;
  };

  Perft(std::vector<Piece> pieces, TurnRules rules, Physics physics);
  void visit(const Well& well);

  std::vector<Piece> pieces_;
  TurnRules rules_;
  Physics physics_;
  std::vector<Level> levels_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace pathscope
