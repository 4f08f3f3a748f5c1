#include <gmock/gmock.h>

#include "core/grid/drive/drive_run.h"
#include "core/grid/files/text_map.h"
#include "core/grid/generators.h"
#include "core/timeline/timeline.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

/// Walls, free ground and weights, so that costs both rise and fall.
MapChanges random_changes(Random& random, const Grid& grid) {
  MapChanges changes;
  Step moves = 0;
  for (int count = random.below(12); count > 0; --count) {
    moves += random.below(2);
    const int weight = random.percent(60) ? random.below(2) : 2 + random.below(8);
    MapChange change{moves, random.percent(50) ? kNoLimit : random.below(8), {static_cast<std::uint8_t>(weight)}};
    for (int cells = 1 + random.below(8); cells > 0; --cells)
      change.cells.push_back({random.below(grid.width()), random.below(grid.height())});
    changes = must(changes.with(changes.size(), change));
  }
  return changes;
}

GridSettings random_drive(Random& random, const Grid& grid, std::string_view algorithm) {
  GridSettings settings = settings_of(fmt::format("{} {}", algorithm, random_movement(random)));
  if (random.percent(60)) settings.sense = 1 + random.below(3);
  settings.changes = random_changes(random, grid);
  return settings;
}

/// The agent's own map, kept by looking at every cell in range after every step.
void look_around(const Drive& drive, Grid& known) {
  const int range = drive.rules().range.value_or(kMaxSide);
  for (Cell cell; cell.y < known.height(); ++cell.y) {
    for (cell.x = 0; cell.x < known.width(); ++cell.x) {
      const Cell gap = cell - drive.position();
      if (std::abs(gap.x) <= range && std::abs(gap.y) <= range) known.set(cell, drive.world().grid.at(cell));
    }
  }
}

struct DriveTally {
  int rises = 0;
  int falls = 0;
  int kept = 0;
  int stopped = 0;
};

void check_plan(const Drive& drive, const Grid& known, DriveTally& tally) {
  const GridProblem believed{known, drive.position(), drive.world().goal};
  const PlanRecord& plan = drive.plans().back();
  const std::optional<double> least = naive_optimum(believed, drive.rules().movement);
  ASSERT_EQ(plan.moves, drive.moves());
  ASSERT_EQ(plan.cost.has_value(), least.has_value());
  tally.kept += static_cast<int>(plan.kept);
  if (!least) return;
  ASSERT_NEAR(to_length(must(plan.cost)), *least, 1e-6);
  const std::vector<Cell> ahead = cells_of({drive.ahead().begin(), drive.ahead().end()});
  ASSERT_NEAR(must(naive_length(believed, drive.rules().movement, ahead)), *least, 1e-6);
  const PlanRecord& last = drive.plans()[std::max<std::size_t>(drive.plans().size(), 2) - 2];
  if (last.moves == plan.moves && last.cost)
    (plan.cost > last.cost ? tally.rises : tally.falls) += plan.cost != last.cost;
}

void check_drive(const GridProblem& problem, const GridSettings& settings, DriveTally& tally) {
  const std::unique_ptr<pathscope::Run> run = must(make_run(std::make_shared<const GridProblem>(problem), settings));
  const Drive& drive = *drive_in(*run);
  Grid known(problem.grid.width(), problem.grid.height());
  look_around(drive, known);
  double paid = 0;
  Step expansions = 0;
  for (bool owes_a_plan = true; !run->finished();) {
    ASSERT_LT(run->steps(), 100'000) << "it oscillates";
    const Cell from = drive.position();
    const Grid world = drive.world().grid;
    const Grid known_before = known;
    const std::vector<Event> events = run->step();
    const auto did = [&](EventKind kind) { return std::ranges::count(events, kind, &Event::kind) > 0; };
    expansions += static_cast<Step>(did(EventKind::Taken));
    if (drive.position() != from) {
      ASSERT_FALSE(owes_a_plan);
      paid += must(naive_move(world, settings.movement(), from, drive.position()));
    }
    look_around(drive, known);
    ASSERT_EQ(known, drive.belief().grid());
    owes_a_plan |= known != known_before;
    if (!did(EventKind::Planned) && !did(EventKind::Kept)) continue;
    ASSERT_TRUE(std::exchange(owes_a_plan, false));
    ASSERT_NO_FATAL_FAILURE(check_plan(drive, known, tally));
  }
  EXPECT_NEAR(to_length(run->cost()), paid, 1e-6);
  EXPECT_EQ(run->expansions(), expansions);
  EXPECT_EQ(run->outcome() == Outcome::Found, drive.position() == problem.goal);
  EXPECT_EQ(run->outcome() == Outcome::Unreachable, !drive.plans().back().cost);
  tally.stopped += static_cast<int>(run->outcome() == Outcome::Unreachable);
}

TEST(Drives, EveryPlanIsTheCheapestOnWhatIsKnown) {
  for (const char* algorithm : {"astar-drive", "dstar-lite"}) {
    Random random(19);
    DriveTally tally;
    for (int round = 0; round < 1000; ++round) {
      const GridProblem problem = random_problem(random, 14, round % 2 == 0);
      SCOPED_TRACE(fmt::format("{}, round {}\n{}", algorithm, round, write_text_map(problem)));
      ASSERT_NO_FATAL_FAILURE(check_drive(problem, random_drive(random, problem.grid, algorithm), tally));
    }
    EXPECT_THAT((std::array{tally.rises, tally.falls, tally.kept, tally.stopped}), testing::Each(testing::Gt(30)));
  }
}

TEST(Drives, DStarLitesStartHoldsJustTheCellsWhoseGIsNotTheirRhs) {
  Random random(20);
  for (int round = 0; round < 60; ++round) {
    const GridProblem problem = random_problem(random, 9, true);
    const GridSettings settings = random_drive(random, problem.grid, "dstar-lite");
    const auto run = must(make_run(std::make_shared<const GridProblem>(problem), settings));
    for (; !run->finished(); run->advance(1)) {
      const Grid& known = drive_in(*run)->belief().grid();
      std::vector<NodeId> differing;
      for (int i = 0; i < known.width() * known.height(); ++i) {
        const Cell cell{i % known.width(), i / known.width()};
        const Row row = run->row_of(id_of(cell));
        double rhs = cell == problem.goal ? 0 : to_length(kInfiniteCost);
        for (const Cell offset : kOffsets) {
          if (const auto move =
                  known.is_free(cell) ? naive_move(known, settings.movement(), cell, cell + offset) : std::nullopt)
            rhs = std::min(rhs, *move + to_length(run->row_of(id_of(cell + offset)).g));
        }
        ASSERT_NEAR(to_length(must(row.rhs)), rhs, 1e-6);
        ASSERT_EQ(run->nodes()[index_of(row.node)].mark == Mark::Start, row.g != row.rhs);
        if (row.g != row.rhs) differing.push_back(row.node);
      }
      std::vector<NodeId> listed;
      for (const Row& row : run->start_rows(0, run->start_count())) listed.push_back(row.node);
      ASSERT_THAT(listed, testing::UnorderedElementsAreArray(differing));
    }
  }
}

TEST(Drives, ALongOneSweepsItsQueueAndStaysRight) {
  const GridProblem problem = must(make_problem(generate({MapKind::Noise, 160, 160, 3}).finish()));
  const auto run = fresh_run(problem, "dstar-lite sense=2");
  const Drive& drive = *drive_in(*run);
  int checked = 0;
  for (std::size_t next = 1; !run->finished(); run->advance(1)) {
    if (drive.is_planning() || drive.plans().size() < next) continue;
    next += 15;
    ++checked;
    const auto dijkstra = solved({drive.belief().grid(), drive.position(), problem.goal}, "dijkstra");
    ASSERT_EQ(drive.plans().back().cost, dijkstra->cost());
  }
  EXPECT_GT(checked, 8);
}

TEST(Drives, ATimelineThatTakesOverFromAnotherEqualsOneMadeAfresh) {
  Random random(21);
  const auto problem =
      std::make_shared<const GridProblem>(must(make_problem(generate({MapKind::Rooms, 48, 48, 2}).finish())));
  for (int round = 0; round < 24; ++round) {
    GridSettings settings = random_drive(random, problem->grid, round % 2 == 0 ? "astar-drive" : "dstar-lite");
    Timeline earlier(must(make_run(problem, settings)));
    while (!earlier.idle()) earlier.work(4096);
    // What is on show may be before the new change or after it, as in another racer's lane.
    for (int seek = 0; seek < 2; ++seek) {
      earlier.seek({random.below(static_cast<int>(earlier.scout().steps()))});
      earlier.arrive();
      if (seek > 0) break;
      const Drive& drive = *drive_in(*earlier.moment()->run);
      const MapChange wall{
          drive.moves(), drive.waited(), kWall, {drive.ahead().size() > 2 ? cell_of(drive.ahead()[1]) : Cell{20, 20}}};
      settings.changes = must(settings.changes.with(drive.changes_made(), wall));
      if (round % 4 < 2) break;
    }
    Timeline later(must(make_run(problem, settings)));
    later.take_over(earlier);
    for (const Step step : {earlier.target().step + 1, Step{random.below(3000)}, kNoLimit}) {
      const auto afresh = must(make_run(problem, settings));
      afresh->advance(step);
      later.seek({step});
      later.arrive();
      const pathscope::Run& shown = *later.moment()->run;
      ASSERT_EQ(shown.steps(), afresh->steps());
      ASSERT_EQ(shown.path(), afresh->path());
      ASSERT_EQ(shown.start_rows(0, 20), afresh->start_rows(0, 20));
      ASSERT_EQ(drive_in(shown)->world(), drive_in(*afresh)->world());
    }
  }
}

}  // namespace
}  // namespace pathscope::test
