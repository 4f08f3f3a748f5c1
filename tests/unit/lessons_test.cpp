#include "app/model/scene/lessons.h"

#include <gmock/gmock.h>

#include <regex>

#include "app/model/graph/graph_model.h"
#include "app/model/grid/grid_model.h"
#include "app/model/well/well_model.h"
#include "app/model/workspace.h"
#include "core/grid/search/walker_run.h"
#include "core/tetris/figure/well_figure.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"
#include "tests/support/naive_graph.h"

namespace pathscope::test {
namespace {

/// What each number in a caption is, in order, a stop after each `|`. A claim with `=` holds a statement in words.
const std::map<std::string, std::string>& claims() {
  static const std::map<std::string, std::string> all{
      {"two-walkers", "| trail here | cycle outcome=looped | here | moves | moves"},
      {"why-y-matters", "| trail outcome=looped | | moves outcome=found"},
      {"why-searched", "| cycle outcome=looped | trail | trail moves outcome=found"},
      {"by-hand",
       "open | searched:1 f:1,1 here g:1,0 | here reopened g:1,0 start:2 g:2,0 | here updated g:2,0 | cost optimum "
       "| cost"},
      {"breadth-first-floods", "optimum | steps | steps moves | steps cost=8"},
      {"depth-first-wanders", "optimum | start:0 | moves | moves"},
      {"fewest-moves", "weight:4,2 | moves cost | moves cost optimum=12 | moves cost optimum"},
      {"greedy-in-a-cup", "| steps here=(16,6) | steps cost | steps cost optimum=24.14"},
      {"overestimating", "| cost start:1 h:1,3 left:1,3 | cost optimum=5.83"},
      {"ties", "f:0,0 | steps | steps moves=18"},
      {"goal-test", "| cost steps=1 | g:1,1 | cost optimum=10"},
      {"three-waypoint-cases",
       "| waypoints inputs lines | | waypoints inputs landed=yes | | waypoints inputs landed=yes"},
      {"inputs-or-waypoints", "| inputs waypoints | | waypoints inputs"},
      {"attack", "waypoints | verdict=kept | | verdict=replanned | landed=yes"},
      {"romania", "| steps cost optimum | steps cost=418 | f:Bucharest f:Pitesti | cost steps optimum=418"},
      {"admissible-not-consistent", "h:A h:C edge:A,C | g:C | cost optimum | g:C | cost optimum=5"},
      {"tree-or-graph", "nodes | steps outcome=budget | steps outcome=found | steps"},
      {"finesse", "| inputs keys | | keys inputs | | keys"},
      {"t-spin-triple", "| hit | hit | hit | hit | hit=none | lines keys spin=full landed=yes | wins=2"},
      {"any-angle", "optimum | | length smoothed"},
      {"replanning", "ahead | work:0 verdict=kept | | work:0 ahead verdict=planned | outcome=unreachable"},
      {"fog", "ahead | moves | plans cost optimum | outcome:1=found outcome:2=looped"},
      {"dstar-lite", "work:0 | | work:0 verdict=planned | work:1 work:0 | work:1 work:0"},
  };
  return all;
}

std::string figure(double value) { return fmt::format("{:g}", std::round(value * 100) / 100); }
std::string place(NodeId node) { return fmt::format("({})", to_text(cell_of(node))); }

std::string fact_about(const GridModel& grid, std::string_view name, std::string_view of) {
  const pathscope::Run& run = *grid.search().moment().run;
  const auto cell = [&] { return must(parse_cell(of)); };
  const auto row = [&] { return run.row_of(id_of(cell())); };
  const auto index = [&] { return static_cast<std::size_t>(must(parse_integer(of, 0, 99))); };
  const std::vector<Event>& events = grid.search().moment().events;
  if (name == "steps") return std::to_string(run.steps());
  const auto racer = [&] { return grid.lanes()[of == name ? 0 : index()].moment().run; };
  if (name == "outcome") return std::string(name_of(racer()->outcome()));
  if (name == "work") return std::to_string(racer()->plans()->back().expanded);
  if (name == "ahead") return figure(to_length(must(run.plans()->back().cost)));
  if (name == "plans") return std::to_string(run.plans()->size());
  if (name == "verdict") return std::string(name_of(events.back().kind));
  if (name == "cost") return figure(must(naive_length(grid.problem(), grid.settings().movement(), path_cells(run))));
  if (name == "length") return figure(to_length(run.cost()));
  if (name == "smoothed") return figure(to_length(grid.search().diagnosis()->smoothed.cost));
  if (name == "optimum") return figure(must(naive_optimum(grid.problem(), grid.settings().movement())));
  if (name == "left")
    return figure(must(naive_optimum({grid.problem().grid, cell(), grid.problem().goal}, grid.settings().movement())));
  if (name == "moves") return std::to_string(run.path().size() - 1);
  if (name == "here") return place(run.path().back());
  if (name == "open") return std::to_string(run.start_count());
  if (name == "start") return place(run.start_rows(index(), 1).at(0).node);
  if (name == "searched") return place(run.searched_rows(index(), 1).at(0).node);
  if (name == "g") return figure(to_length(row().g));
  if (name == "h") return figure(to_length(must(row().h)));
  if (name == "f") return figure(to_length(must(row().f)));
  if (name == "weight") return std::to_string(grid.problem().grid.at(cell()).weight);
  if (name == "trail") return std::to_string(walker_in(run)->trail().size() - 1);
  if (name == "cycle") return std::to_string(walker_in(run)->trail().size() - 1 - must(walker_in(run)->cycle_start()));
  const auto event = std::ranges::find(events, must(parse_name<EventKind>(name)), &Event::kind);
  return event != events.end() ? place(event->node) : "no such event";
}

std::string fact_about(const WellModel& well, std::string_view name) {
  if (name == "wins") return std::to_string(must(must(well.analysis().why_not).near_miss).tries.size());
  if (name == "hit") {
    const KickTry kick =
        kicks_tried(well.flight()->space, must(turn_to_show(*well.game()))).at(must(well.document().kick));
    return kick.obstacle ? fmt::format("({},{})", kick.obstacle->x, kick.obstacle->y) : "none";
  }
  if (name == "keys") return std::to_string(well.analysis().facts.keys.size());
  if (name == "spin") return std::string(name_of(well.flight()->spin));
  const Plan plan = must(well.analysis().plan);
  if (name == "inputs") return std::to_string(plan.inputs.size());
  if (name == "waypoints") return std::to_string(plan.waypoints.size());
  if (name == "lines") return std::to_string(Well(well.document().well).lock(plan.cells));
  if (name == "verdict") return std::string(name_of(must(well.flight()->recheck).verdict));
  return name == "landed" && well.game()->tally().pieces == 1 && well.game()->tally().misdrops == 0 ? "yes" : "no";
}

std::string fact_about(const GraphModel& model, std::string_view name, std::string_view of) {
  const pathscope::Run& run = *model.search().moment().run;
  const Graph& graph = model.graph();
  if (name == "steps") return std::to_string(run.steps());
  if (name == "outcome") return std::string(name_of(run.outcome()));
  if (name == "nodes") return std::to_string(graph.vertices.size());
  if (name == "cost") return graph_cost_text(must(naive_path_cost(graph, run.path())));
  if (name == "optimum") return graph_cost_text(must(naive_costs_to_goal(graph)[index_of(graph.start)]));
  if (name == "edge")
    return graph_cost_text(
        must(naive_path_cost(graph, {graph.find(split(of, ',')[0]), graph.find(split(of, ',')[1])})));
  const Row row = run.row_of(must(graph.named(of)));
  return graph_cost_text(name == "g" ? row.g : must(name == "h" ? row.h : row.f));
}

std::vector<std::string> figures_in(const std::string& caption) {
  const std::regex pattern(R"(\(\d+,\d+\)|\d+(\.\d+)?)");
  return {std::sregex_token_iterator(caption.begin(), caption.end(), pattern), {}};
}

void check_stop(const Workspace& workspace, std::string_view stop_claims) {
  const std::string& caption = workspace.lesson().stops[must(workspace.stop())].caption;
  std::vector<std::string> facts;
  for (const std::string_view claim : words(stop_claims)) {
    const std::vector<std::string_view> sides = split(claim, '=');
    const std::vector<std::string_view> parts = split(sides[0], ':');
    const std::string fact =
        workspace.active() == Pane::Grid    ? fact_about(workspace.pane<GridModel>(), parts[0], parts.back())
        : workspace.active() == Pane::Graph ? fact_about(workspace.pane<GraphModel>(), parts[0], parts.back())
                                            : fact_about(workspace.pane<WellModel>(), parts[0]);
    if (sides.size() == 1) facts.push_back(fact);
    if (sides.size() > 1) {
      EXPECT_EQ(fact, sides[1]) << caption;
    }
  }
  EXPECT_EQ(figures_in(caption), facts) << caption;
}

TEST(Lessons, EveryFigureInACaptionIsTheEngines) {
  ASSERT_GE(built_in_lessons().size(), 23U);
  for (const BuiltInLesson& lesson : built_in_lessons()) {
    SCOPED_TRACE(lesson.name);
    Workspace workspace;
    must(workspace.open_file("lesson:" + lesson.name));
    const std::vector<std::string_view> stops = split(claims().at(lesson.name), '|');
    ASSERT_EQ(stops.size(), workspace.lesson().stops.size());
    EXPECT_THAT(lesson.question, testing::EndsWith("?"));
    EXPECT_THAT(figures_in(workspace.lesson().notes), testing::IsEmpty());
    for (const std::string_view stop : stops) {
      for (int frame = 0; frame < 40; ++frame) {
        workspace.pass_time(0.1);
        while (workspace.work()) {
        }
      }
      check_stop(workspace, stop);
      workspace.apply(command::Page{true});
    }
  }
}

TEST(Lessons, OpeningAnotherMapPutsTheCaptionAwayAndShowsTrapsAgain) {
  Workspace workspace;
  must(workspace.open_file("lesson:by-hand"));
  ASSERT_FALSE(workspace.pane<GridModel>().look().traps);
  must(workspace.open_file(example_path("cup.txt")));
  EXPECT_FALSE(workspace.stop());
  EXPECT_TRUE(workspace.pane<GridModel>().look().traps);
}

TEST(Lessons, TheCommandLineListsThemAndTakesThemForFiles) {
  EXPECT_THAT(run_cli({"lessons"}).out, testing::HasSubstr("10  ties "));
  EXPECT_THAT(run_cli({"lessons", "--show", "10"}).out, testing::HasSubstr("2. All 100."));
  EXPECT_THAT(run_cli({"solve", "lesson:ties"}).out, testing::HasSubstr("expanded  100"));
  EXPECT_THAT(run_cli({"solve", "lesson:ties", "--stop", "3"}).out, testing::HasSubstr("expanded  19"));
  EXPECT_THAT(run_cli({"solve", "lesson:ties", "--ties", "newest"}).out, testing::HasSubstr("expanded  19"));
  EXPECT_THAT(run_cli({"plan", "lesson:inputs-or-waypoints", "--stop", "4"}).out,
              testing::HasSubstr("28 inputs, 2 waypoints"));
  EXPECT_THAT(run_cli({"solve", "lesson:nope"}).err, testing::HasSubstr("there is no lesson 'nope'"));
}

}  // namespace
}  // namespace pathscope::test
