// Plays the central AI's features and weights under the rules for which BCTS's score was published: a 10x10 well,
// uniform random pieces, no preview, straight drops from above, and a piece that sticks out loses before lines clear.
// Exits with 1 if BCTS is not within 10% of that score. With the word "preview" it measures looking ahead instead,
// under those rules and under attack, and exits with 1 if two pieces of preview do not make 20 times the lines of none.
#include <cmath>
#include <ctime>

#include "core/tetris/game.h"

namespace pathscope {
namespace {

constexpr int kHeight = 10;
/// Gabillon, Ghavamzadeh and Scherrer (2013).
constexpr double kPublishedLines = 3800;

/// With preview, games on the small well would otherwise last for hours.
constexpr int kMostLines = 100'000;

struct Played {
  std::int64_t lines = 0;
  std::int64_t pieces = 0;
  bool capped = false;
};

Played on_the_small_well(const Weights& weights, std::uint64_t seed, int preview) {
  PieceQueue queue({Dealing::Uniform}, seed);
  LookAhead problem{
      .rules = TurnRules::Classic, .weights = weights, .beam = preview == 0 ? 1 : kUsualBeam, .drop_height = kHeight};
  for (Played played;; ++played.pieces, queue.take()) {
    problem.pieces = queue.preview(1 + static_cast<std::size_t>(preview));
    const std::vector<LineMove> line = best_line(problem);
    played.capped = played.lines >= kMostLines;
    if (line.empty() || played.capped) return played;
    played.lines += problem.stack.well.lock(line.front().cells);
  }
}

Played under_attack(std::uint64_t seed, int preview) {
  Game game({.settings = {.seed = seed, .pieces = 2000, .attack_every = 11, .preview = preview}});
  while (!game.over()) game.step();
  return {game.tally().lines, game.tally().pieces, game.ending() == Ending::Finished};
}

/// Returns the mean lines.
template <class Play>
double report_games(std::string_view title, int preview, std::int64_t games, Play play) {
  const std::clock_t began = std::clock();
  Played sum;
  int capped = 0;
  for (std::int64_t seed = 1; seed <= games; ++seed) {
    const Played played = play(static_cast<std::uint64_t>(seed));
    sum.lines += played.lines;
    sum.pieces += played.pieces;
    capped += static_cast<int>(played.capped);
  }
  const double mean = static_cast<double>(sum.lines) / static_cast<double>(games);
  fmt::print("{:13} preview {}: {:7.0f} lines a game, {} of {} games capped, {:.0f} us a piece\n", title, preview, mean,
             capped, games,
             1e6 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / static_cast<double>(sum.pieces));
  return mean;
}

bool preview_meets_its_aim(std::int64_t games) {
  // Short games vary more, and cost less.
  for (const int preview : {0, 1, 2})
    report_games("Under attack", preview, 200, [&](std::uint64_t seed) { return under_attack(seed, preview); });
  std::array<double, 3> means{};
  for (int preview = 0; double& mean : means) {
    mean = report_games("10x10", preview, preview == 0 ? 200 : games,
                        [&](std::uint64_t seed) { return on_the_small_well(weights_of(Policy::Bcts), seed, preview); });
    ++preview;
  }
  const double ratio = means.back() / std::max(means.front(), kPublishedLines);
  fmt::print("Preview 2 made {:.1f} times the lines of no preview, measured or published (aim: at least 20)\n", ratio);
  return ratio >= 20;
}

double report_mean(Policy policy, std::int64_t games) {
  double sum = 0;
  double squares = 0;
  for (std::int64_t seed = 1; seed <= games; ++seed) {
    const auto lines =
        static_cast<double>(on_the_small_well(weights_of(policy), static_cast<std::uint64_t>(seed), 0).lines);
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
  const bool preview = argc > 1 && std::string_view(argv[1]) == "preview";
  const int given = preview ? 2 : 1;
  const Result<std::int64_t> games = parse_integer(argc > given ? argv[given] : preview ? "6" : "1000", 2, 1'000'000);
  if (!games) {
    fmt::print(stderr, "bcts_bench [preview] [GAMES]: {}\n", games.error());
    return 2;
  }
  if (preview) return preview_meets_its_aim(*games) ? 0 : 1;
  report_mean(Policy::Dellacherie, *games);
  const double ratio = report_mean(Policy::Bcts, *games) / kPublishedLines;
  fmt::print("BCTS made {:.3f} times the published {} lines\n", ratio, kPublishedLines);
  return std::abs(ratio - 1) <= 0.1 ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
