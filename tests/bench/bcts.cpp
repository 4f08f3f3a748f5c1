// Plays the central AI's features and weights under the rules for which BCTS's score was published: a 10x10 well,
// uniform random pieces, no preview, straight drops from above, and a piece that sticks out loses before lines clear.
// Exits with 1 if BCTS is not within 10% of that score.
#include <cmath>

#include "core/tetris/central_ai.h"
#include "core/tetris/piece_queue.h"

namespace pathscope {
namespace {

constexpr int kHeight = 10;
/// Gabillon, Ghavamzadeh and Scherrer (2013).
constexpr double kPublishedLines = 3800;

std::optional<Placement> best_drop(const Well& well, Piece piece, const Weights& weights) {
  const PoseSpace space(well.solid(), piece, TurnRules::Classic);
  std::optional<Placement> best;
  Merit best_merit = 0;
  for (const Pose pose : resting_poses(space)) {
    const Placement cells = cells_of(piece, pose);
    if (cells.front().y <= kBottomRow - kHeight) continue;
    const Merit merit = merit_of(features_of(well, cells, kHeight), weights);
    if (best && merit <= best_merit) continue;
    best = cells;
    best_merit = merit;
  }
  return best;
}

int lines_of_game(const Weights& weights, std::uint64_t seed) {
  PieceQueue queue({Dealing::Uniform}, seed);
  Well well;
  int lines = 0;
  while (const std::optional<Placement> cells = best_drop(well, queue.take(), weights)) lines += well.lock(*cells);
  return lines;
}

double report_mean(Policy policy, std::int64_t games) {
  double sum = 0;
  double squares = 0;
  for (std::int64_t seed = 1; seed <= games; ++seed) {
    const double lines = lines_of_game(weights_of(policy), static_cast<std::uint64_t>(seed));
    sum += lines;
    squares += lines * lines;
  }
  const auto count = static_cast<double>(games);
  const double mean = sum / count;
  const double standard_error = std::sqrt((squares / count - mean * mean) / (count - 1));
  fmt::print("{:12} {:5.0f} +/- {:3.0f} lines (mean and 95% interval of {} games)\n", name_of(policy), mean,
             1.96 * standard_error, games);
  return mean;
}

}  // namespace
}  // namespace pathscope

int main(int argc, char** argv) try {
  using namespace pathscope;
  const Result<std::int64_t> games = parse_integer(argc > 1 ? argv[1] : "1000", 2, 1'000'000);
  if (!games) {
    fmt::print(stderr, "bcts_bench [GAMES]: {}\n", games.error());
    return 2;
  }
  report_mean(Policy::Dellacherie, *games);
  const double ratio = report_mean(Policy::Bcts, *games) / kPublishedLines;
  fmt::print("BCTS made {:.3f} times the published {} lines\n", ratio, kPublishedLines);
  return std::abs(ratio - 1) <= 0.1 ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
