#include <gtest/gtest.h>

#include "app/model/scene/scene_file.h"
#include "app/model/workspace.h"
#include "core/grid/files/map_file.h"
#include "core/tetris/files/fumen.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_commands.h"

namespace pathscope::test {
namespace {

Map walls_of(Map map) {
  for (int y = 0; y < map.grid.height(); ++y) {
    for (int x = 0; x < map.grid.width(); ++x) map.grid.set({x, y}, map.grid.is_free({x, y}) ? kFree : kWall);
  }
  return {map.grid, {}, {}};
}

std::vector<GridSettings> settings_in_force(const GridState& state) {
  std::vector<GridSettings> racers = state.document.racers();
  for (GridSettings& racer : racers) racer = with_defaults(racer);
  return racers;
}

TEST(RoundTrip, AMapComesBackWholeExactlyWhenNoLossIsReported) {
  Random random(61);
  for (int round = 0; round < 1500; ++round) {
    const GridProblem problem = random_problem(random, round % 2 == 0 ? 4 : 30, random.percent(50));
    Map map{problem.grid, problem.start, problem.goal};
    if (random.percent(30)) map.start.reset();
    if (random.percent(30)) map.goal.reset();
    if (map.start && random.percent(10)) map.grid.set(*map.start, {5});
    for (const MapFormat format : {MapFormat::Text, MapFormat::Csv, MapFormat::MovingAi, MapFormat::Png}) {
      const WrittenMap written = write_map(map, format);
      const Result<Map> again = read_map(written.bytes);
      ASSERT_TRUE(again) << again.error() << '\n' << written.bytes;
      ASSERT_EQ(*again == map, written.loss.empty()) << written.bytes;
      ASSERT_EQ(walls_of(*again), walls_of(map)) << written.bytes;
    }
  }
}

TEST(RoundTrip, AWellComesBack) {
  Random random(62);
  for (int round = 0; round < 500; ++round) {
    WellFile file{random_well(random), {}, {}};
    const int x = random.below(kWellWidth - 1);
    if (random.percent(50)) file.target = Placement{{{x, 0}, {x + 1, 0}, {x, 1}, {x + 1, 1}}};
    for (int column = 0; column < kWellWidth; ++column) {
      if (file.well.is_filled({column, kBottomRow}))
        file.colours.set({column, kBottomRow}, static_cast<Piece>(random.below(7)));
    }
    ASSERT_EQ(must(read_well_pages(write_well(file, Lettering::Coloured))).front().file, file);
  }
}

TEST(RoundTrip, AnySceneThatCanBeReachedComesBack) {
  Random random(63);
  Workspace workspace;
  for (int round = 0; round < 2000; ++round) {
    workspace.apply(random_command(random, workspace));
    for (int slice = 0; slice < 3 && workspace.work(); ++slice) {
    }
    const Scene scene = workspace.scene();
    const std::string bytes = write_scene(scene);
    const Result<Scene> again = read_scene(bytes);
    ASSERT_TRUE(again) << again.error() << '\n' << bytes;
    ASSERT_EQ(write_scene(*again), bytes);
    ASSERT_EQ(*again->get<GridState>().document.problem, *scene.get<GridState>().document.problem) << bytes;
    ASSERT_EQ(settings_in_force(again->get<GridState>()), settings_in_force(scene.get<GridState>())) << bytes;
    ASSERT_EQ(again->get<GridState>().place, scene.get<GridState>().place) << bytes;
    WellDocument well = again->get<WellState>().document;
    well.fumen = scene.get<WellState>().document.fumen;  // A pointer; its text was compared with the bytes.
    ASSERT_EQ(well, scene.get<WellState>().document) << bytes;
    ASSERT_EQ(again->get<WellState>().place, scene.get<WellState>().place) << bytes;
    ASSERT_EQ(again->lesson.notes, scene.lesson.notes);
    ASSERT_EQ(again->lesson.stops.size(), scene.lesson.stops.size());
  }
}

}  // namespace
}  // namespace pathscope::test
