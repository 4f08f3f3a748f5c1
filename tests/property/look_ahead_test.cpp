#include <gmock/gmock.h>

#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

TEST(LookAhead, TwoPiecesOfPreviewFindThePerfectClearInEveryOrder) {
  const Stack stack = must(read_well("XXX....XXX\nXXX...XXXX\nXXX..XXXXX\nXXX...XXXX\n")).stack();
  for (const auto& [preview, hold, expected] : {std::tuple(0, false, 3), {2, false, 6}, {2, true, 6}}) {
    int cleared = 0;
    for (const char* order : {"TIJ", "TJI", "ITJ", "IJT", "JTI", "JIT"}) {
      Game game({.stack = stack,
                 .settings = {.queue = must(parse_queue(order)), .pieces = 3, .preview = preview, .hold = hold}});
      while (!game.over()) game.step();
      cleared += static_cast<int>(game.stack().well == Well());
    }
    EXPECT_EQ(cleared, expected) << preview << hold;
  }
}

/// The features of every move but the last that are its own, and then all the features of the last.
Merit merit_of_line(Well well, std::span<const Placement> line) {
  const Weights weights = weights_of(Policy::Bcts);
  Merit merit = 0;
  for (const Placement& cells : line) {
    const Features features = features_of(well, cells);
    merit += &cells == &line.back() ? merit_of(features, weights)
                                    : contribution(features, weights, 0) + contribution(features, weights, 1);
    well.lock(cells);
  }
  return merit;
}

Merit best_of_two(const Well& well, Piece first, Piece second) {
  Merit best = std::numeric_limits<Merit>::min();
  for (const NaivePlacement& one : naive_placements(well, first, TurnRules::Srs, {})) {
    Well next = well;
    next.lock(one.cells);
    for (const NaivePlacement& two : naive_placements(next, second, TurnRules::Srs, {}))
      best = std::max(best, merit_of_line(well, std::array{one.cells, two.cells}));
  }
  return best;
}

TEST(LookAhead, AWideBeamFindsWhatTryingEveryLineDoes) {
  Random random(7);
  int by_hold = 0;
  for (int round = 0; round < 12; ++round) {
    const Well well = random_well(random);
    const auto any_piece = [&] { return static_cast<Piece>(random.below(7)); };
    const std::array pieces{any_piece(), any_piece(), any_piece()};
    const LookAhead problem{.stack = {well},
                            .pieces = {pieces[0], pieces[1]},
                            .held = round % 3 == 2 ? std::optional(pieces[2]) : std::nullopt,
                            .holds = round % 3 > 0,
                            .beam = 500};
    if (well.top() < 6) continue;
    Merit best = best_of_two(well, pieces[0], pieces[1]);
    if (round % 3 == 1) best = std::max(best, best_of_two(well, pieces[1], pieces[0]));
    if (round % 3 == 2)
      best = std::max({best, best_of_two(well, pieces[0], pieces[2]), best_of_two(well, pieces[2], pieces[0]),
                       best_of_two(well, pieces[2], pieces[1])});
    const std::vector<LineMove> line = best_line(problem);
    ASSERT_EQ(line.size(), 2U);
    EXPECT_EQ(merit_of_line(well, std::array{line[0].cells, line[1].cells}), best) << round;
    by_hold += static_cast<int>(line[0].by_hold);
  }
  EXPECT_GT(by_hold, 0);
}

TEST(LookAhead, ALaterPieceIsDrawnInTheRowsThatItHadBeforeAClear) {
  const WellFile file = must(read_well("XXXXXX****\nXXXXXXXX..\n"));
  const Placement after{{{8, 18}, {9, 18}, {8, 19}, {9, 19}}};
  const std::vector<LineMove> line = before_clears(file.well, {{Piece::I, must(file.target)}, {Piece::O, after}});
  EXPECT_EQ(line[1].cells, (Placement{{{8, 17}, {9, 17}, {8, 19}, {9, 19}}}));
}

TEST(LookAhead, TheSearchOnShowEndsOnTheLineThatTheGameExpects) {
  for (const int piece : {1, 4, 9}) {
    WellModel model;
    must(model.apply(well_command::SetGame{{.attack_every = 30, .preview = 2, .hold = true, .beam = 5}}));
    must(model.apply(well_command::StartAutoplay{}));
    while (model.work()) continue;
    must(model.apply(well_command::SkipPieces{piece - 1}));
    const Flight flight = *model.flight();
    must(model.apply(well_command::OpenSearch{.look_ahead = true}));
    must(model.race(race_command::ShowSearchTree{true}));
    EXPECT_FALSE(model.race(race_command::AddRacer{}));
    model.move({Transport::Kind::End});
    while (model.work()) continue;

    // The start, five wells at each of two depths, and the best of the last.
    EXPECT_EQ(model.lanes().length(), 12);
    const std::vector<LineMove> line =
        before_clears(flight.space.well(), model.look_ahead()->line_to(model.search().moment().path.back()));
    EXPECT_EQ(line.at(0).cells, flight.target);
    EXPECT_EQ(line.at(2).cells, flight.expected.at(1).cells);
    EXPECT_EQ(model.search().search_tree()->path({12}).size(), 4U);

    Scene scene = first_scene();
    scene.get<WellState>() = std::get<WellState>(model.state());
    EXPECT_EQ(must(read_scene(write_scene(scene))).get<WellState>().document, model.document());
  }
}

}  // namespace
}  // namespace pathscope::test
