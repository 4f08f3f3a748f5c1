#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/model/scene/scene_file.h"
#include "app/model/well/game_export.h"
#include "app/model/well/well_model.h"
#include "app/model/workspace.h"
#include "core/formats/file.h"
#include "core/tetris/files/key_text.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using Milliseconds = HandClock::Time;

Match hand_match(const char* pieces, const char* rows = "..........", bool with_rival = false) {
  return {{.stack = must(read_well(rows)).stack(),
           .settings = {.queue = {Dealing::Typed, must(parse_pieces(pieces))}},
           .pilot = Pilot::Hand},
          with_rival};
}

std::string acts_by(HandClock& clock, Milliseconds time) {
  clock.run_until(time * 1000);
  return clock.take_acts();
}

TEST(HandClock, AHeldKeyWaitsAndThenRepeatsToTheWall) {
  HandClock clock(hand_match("O"), {.shift_delay = 100, .shift_rate = 20, .gravity = 0});
  clock.set(HandButton::Left, true, 0);
  clock.set(HandButton::Left, true, 30'000);
  EXPECT_EQ(acts_by(clock, 99), "L");
  EXPECT_EQ(acts_by(clock, 120), "ll");
  EXPECT_EQ(acts_by(clock, 5000), "l");
  clock.set(HandButton::Left, false, 5'000'000);
  clock.set(HandButton::HardDrop, true, 5'000'000);
  const Review review = must(clock.match().review());
  EXPECT_EQ(to_text(review.keys), "das-left hard-drop");
  EXPECT_EQ(review.spare(), 0);
  EXPECT_EQ(review.rank, 1);
  EXPECT_EQ(review.placements, 9);
}

TEST(HandClock, GravityLandsAPieceAndFifteenMovesPutOffItsLock) {
  HandClock clock(hand_match("O"), {.gravity = 10, .lock_delay = 500});
  EXPECT_EQ(acts_by(clock, 689), std::string(19, 'g'));
  EXPECT_EQ(acts_by(clock, 690), "x");

  Milliseconds now = 900;
  for (int move = 0; move < 16; ++move, now += 100) {
    for (const bool down : {true, false}) clock.set(HandButton::Cw, down, now * 1000);
  }
  EXPECT_EQ(clock.match().tally().pieces, 1);
  // The fifteenth was at 2300.
  EXPECT_EQ(acts_by(clock, 2799).back(), 'C');
  EXPECT_EQ(acts_by(clock, 2800), "x");
}

TEST(HandClock, APieceIsHeldOnceUntilTheNextLocks) {
  HandClock clock(hand_match("TIO"), {});
  std::string seen;
  for (const HandButton button : {HandButton::Hold, HandButton::Hold, HandButton::HardDrop, HandButton::Hold}) {
    for (const bool down : {true, false}) clock.set(button, down, 0);
    seen +=
        fmt::format("{}{} ", name_of(must(clock.match().flight()).space.piece()), name_of(must(clock.match().held())));
  }
  EXPECT_EQ(seen, "IT IT OT TO ");
}

TEST(Match, LinesAttackTheOtherWellARowAtATime) {
  HandClock clock(hand_match("O", "XXXX..XXXX\nXXXX..XXXX\n", true), {.rival_step = 100});
  const Game& rival = *clock.match().rival();  // NOLINT(bugprone-unchecked-optional-access)
  clock.set(HandButton::HardDrop, true, 0);
  for (const int attacks : {1, 2, 2}) {
    clock.run_until(Milliseconds{100'000} * (rival.steps() + 1));
    EXPECT_EQ(rival.tally().attacks, attacks);
  }
  EXPECT_EQ(rival.tally().count(Verdict::Kept), 2);
  clock.run_until(900'000);
  EXPECT_EQ(rival.tally().lines, 2);
  EXPECT_EQ(clock.match().tally().attacks, 2);
}

struct TimedPress {
  HandClock::Time time;
  HandButton button;
  bool down;
};

std::vector<TimedPress> random_presses(Random& random, int count) {
  std::vector<TimedPress> presses(static_cast<std::size_t>(count));
  for (HandClock::Time time = 0; TimedPress & press : presses)
    press = {time += random.between(1, 150'000), static_cast<HandButton>(random.below(8)), random.percent(45)};
  return presses;
}

/// Plays as the window does: a frame's time passes, and then come the keys of that frame.
void play_in_frames(WellModel& model, std::span<const TimedPress> presses, HandClock::Time frame) {
  constexpr HandClock::Time kEnd = 24'000'000;
  for (HandClock::Time now = frame; now <= kEnd; now += frame) {
    model.pass_time(static_cast<double>(frame) / 1e6);
    for (; !presses.empty() && presses.front().time <= now; presses = presses.subspan(1))
      must(model.apply(well_command::Press{presses.front().button, presses.front().down,
                                           static_cast<double>(now - presses.front().time) / 1e6}));
  }
  model.pass_time(0);
}

TEST(Match, IsTheSameAtAnyFrameRateAndReplaysFromItsScene) {
  Random random(18);
  for (int round = 0; round < 4; ++round) {
    const std::vector<TimedPress> presses = random_presses(random, 250);
    const Handling handling{random.between(0, 200), 10 * round, 15 * round, 200, 300, 60};
    std::array<WellModel, 2> models;
    for (HandClock::Time frame = 4000; WellModel & model : models) {
      must(model.apply(well_command::SetGame{{.seed = 5, .preview = round % 2, .hold = round > 1}}));
      must(model.apply(well_command::PlayByHand{well_command::PlayByHand::Kind::AgainstTheAi, false, handling}));
      play_in_frames(model, presses, std::exchange(frame, 400'000));
    }
    ASSERT_EQ(models[0].document(), models[1].document());
    const Match& played = models[0].playback()->game();
    EXPECT_GT(played.tally().pieces, 5);
    EXPECT_GT(played.tally().attacks, 0);

    Scene scene = first_scene();
    scene.get<WellState>() = std::get<WellState>(models[0].state());
    const WellState saved = must(read_scene(write_scene(scene))).get<WellState>();
    WellModel again;
    must(again.show(saved));
    again.go_to(saved.place);
    while (again.work()) continue;
    const Match& replayed = again.playback()->game();
    EXPECT_EQ(replayed.stack(), played.stack());
    EXPECT_EQ(replayed.tally(), played.tally());
    EXPECT_EQ(must(replayed.rival()).stack(), must(played.rival()).stack());
  }
}

void tap_and_drop(Workspace& workspace, std::string_view keys) {
  for (const WellKey key : must(parse_keys(keys))) workspace.apply(WellCommand(well_command::Tap{key}));
  for (const bool down : {true, false}) workspace.apply(WellCommand(well_command::Press{HandButton::HardDrop, down}));
}

TEST(Drill, ComesAgainUntilItIsDoneInTheFewestKeys) {
  Workspace workspace;
  const auto& model = workspace.pane<WellModel>();
  workspace.apply(command::Paste{".....XX...\nXXXXXX...*\nXXXXXXX.**\nXXXXXXXXX*\n"});
  workspace.apply(WellCommand(well_command::SetSpin{Spin::Mini}));
  workspace.apply(WellCommand(well_command::PlayByHand{well_command::PlayByHand::Kind::Drill}));
  tap_and_drop(workspace, "ccw das-right");
  EXPECT_THAT(model.sentence(), HasSubstr("missed"));
  EXPECT_EQ(model.game()->stack().well, model.document().well);
  tap_and_drop(workspace, "right x4 soft-drop ccw");
  EXPECT_THAT(model.sentence(), HasSubstr("3 keys to spare"));
  tap_and_drop(workspace, "das-right soft-drop ccw");
  EXPECT_EQ(model.sentence(), "Done in the fewest keys, at try 3.");
  EXPECT_EQ(must(read_scene(write_scene(workspace.scene()))).get<WellState>().document, model.document());
}

TEST(HandGame, StepsBackPlaysOnAndKeepsWhatThatReplaces) {
  Workspace workspace;
  const auto& model = workspace.pane<WellModel>();
  workspace.apply(WellCommand(well_command::PlayByHand{}));
  for (int piece = 0; piece < 40; ++piece)
    tap_and_drop(workspace, piece % 3 == 0 ? "das-left" : piece % 3 == 1 ? "das-right" : "");
  const std::int64_t all = model.game()->tally().spawned;
  ASSERT_GT(model.game()->steps(), 64);
  for (int back = 0; back < 3; ++back) workspace.apply(WellCommand(well_command::SkipPieces{-1}));
  EXPECT_EQ(model.game()->tally().spawned, all - 2);
  const Stack stack = model.game()->stack();
  workspace.apply(WellCommand(well_command::Resume{}));
  EXPECT_TRUE(model.playing_by_hand());
  EXPECT_EQ(model.game()->stack(), stack);
  EXPECT_EQ(model.playback()->length(), model.game()->steps());
  EXPECT_EQ(workspace.replaced().entries().size(), 1U);

  workspace.apply(WellCommand(well_command::OpenSearch{}));
  EXPECT_EQ(model.document().well, stack.well);
  EXPECT_TRUE(workspace.unsaved().any());
}

TEST(Moves, TheLogAndTheFumenRebuildTheGame) {
  const std::vector<std::string> flags{"play",   "--pieces", "150",      "--attack-every", "25",     "--preview", "1",
                                       "--hold", "on",       "--prefer", "keys",           "--json", "--fumen"};
  const Json game = Json::parse(run_cli(flags).out);
  const std::vector<WellPage> pages = must(read_fumen(game["fumen"].get<std::string>()));
  ASSERT_EQ(pages.size(), 150U);
  int lines = 0;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const Json& move = game["moves"][i];
    const WellFile& page = pages[i].file;
    const PoseSpace space(page.well, must(parse_name<Piece>(move["piece"].get<std::string>())), TurnRules::Srs);
    lines += move["lines"].get<int>();
    if (move["attacks"] > 0) continue;
    EXPECT_EQ(plan_of(space, {}, must(parse_keys(move["keys"].dump()))).cells, page.target) << i;
    Well next = page.well;
    next.lock(must(page.target));
    EXPECT_TRUE(i + 1 == pages.size() || game["moves"][i + 1]["attacks"] > 0 || next == pages[i + 1].file.well) << i;
  }
  EXPECT_EQ(game["lines"], lines);

  // The window writes the same.
  const TempFolder folder;
  const Job job =
      moves_job({.prefer = Prefer::Keys, .settings = {.pieces = 150, .attack_every = 25, .preview = 1, .hold = true}},
                {}, MovesFormat::Log, folder.path() / "moves.json");
  while (!job.work().result) continue;
  EXPECT_EQ(Json::parse(must(read_file(folder.path() / "moves.json")))["moves"], game["moves"]);
}

TEST(Preferences, KeepTheTimingAndTheKeys) {
  Preferences preferences;
  preferences.handling.shift_rate = 0;
  preferences.bindings = {{"J", HandButton::Left}};
  EXPECT_EQ(read_preferences(write_preferences(preferences)), preferences);
}

}  // namespace
}  // namespace pathscope::test
