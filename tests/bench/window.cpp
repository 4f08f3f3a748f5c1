// The window section: the real window at 1920 by 1080 on an X server of its own, timed by the clock on the wall.
#include "app/platform/window.h"
#include "app/ui/grid/grid_pane.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "app/model/hunt_job.h"
#include "app/model/scene/scene_export.h"
#include "app/model/teach_jobs.h"
#include "app/model/trace_job.h"
#include "app/ui/graph/graph_pane.h"
#include "core/formats/file.h"
#include "core/grid/teach/grid_exercises.h"
#include "tests/bench/bench.h"
#include "tests/bench/grid_maps.h"
#include "tests/support/fixtures.h"
#include "tests/support/indirect_maps.h"
#include "tests/support/naive_graph.h"
#include "tests/window/x_server.h"

namespace pathscope::bench {
namespace {

namespace x_server = test::x_server;
using Kind = Transport::Kind;
using Clock = std::chrono::steady_clock;

/// In milliseconds.
struct TurnTime {
  double wall = 0;
  double own = 0;  ///< This thread's processor time: all but Mesa's filling of pixels, the X server and other programs.
};

class TimedWindow {
 public:
  TimedWindow() {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    x_server::start();
    window_ = must(Window::open(workspace_, Cell{1920, 1080}).map_error(&WindowError::message));
    glfwSetWindowPos(window_->handle(), 0, 0);
    settle();
  }

  const Workspace& workspace() const { return workspace_; }
  void post(Command command) { window_->post(std::move(command)); }
  void move(Transport transport) { post(command::Move{Pane::Grid, transport}); }

  void show(const SharedProblem& problem, const char* algorithm) {
    post(command::Show{GridState{{problem, {.algorithm = algorithm}}}});
    settle();
  }

  TurnTime frame() {
    x_server::flush();
    glfwGetWindowPos(window_->handle(), nullptr, nullptr);  // A round trip, so that every event has arrived.
    post(command::Focus{workspace_.active()});              // So that a frame is owed.
    return timed_turn();
  }

  /// Draws until nothing is left to do or the time is up, and returns the time of each turn of the loop.
  std::vector<TurnTime> settle(double most_seconds = 600) {
    const Clock::time_point began = Clock::now();
    std::vector<TurnTime> frames{frame()};
    while (window_->busy() && Clock::now() - began < std::chrono::duration<double>(most_seconds))
      frames.push_back(timed_turn());
    return frames;
  }

  /// Round and round the middle of the map.
  void circle_pointer(int count) const {
    const Grid& grid = workspace_.pane<GridModel>().problem().grid;
    const ImVec2 middle = dynamic_cast<const ui::GridPane&>(window_->shell().view().pane(Pane::Grid))
                              .view()
                              .centre({grid.width() / 2, grid.height() / 2});
    x_server::move_pointer(static_cast<int>(middle.x + 150 * std::cos(count * 0.1)),
                           static_cast<int>(middle.y + 150 * std::sin(count * 0.1)));
  }

 private:
  TurnTime timed_turn() {
    const double used = cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    const Clock::time_point began = Clock::now();
    window_->turn(0);
    return {std::chrono::duration<double, std::milli>(Clock::now() - began).count(),
            (cpu_seconds(CLOCK_THREAD_CPUTIME_ID) - used) * 1e3};
  }

  Workspace workspace_;
  std::unique_ptr<Window> window_;
};

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

/// The median frame while playing, panning and painting, from half-way through a flood.
std::array<double, 3> frame_costs(Bench& bench, TimedWindow& window, int side) {
  constexpr int kFrames = 50;
  const auto timed = [&](unsigned button) {
    window.circle_pointer(0);
    if (button != 0) x_server::button(button, true);
    std::vector<double> frames;
    for (int count = 1; count <= kFrames; ++count) {
      frames.push_back(window.frame().wall);
      if (button != 0) window.circle_pointer(count % 25);
    }
    if (button != 0) x_server::button(button, false);
    return median_of(frames);
  };
  const GridModel& grid = window.workspace().pane<GridModel>();
  const SharedProblem problem = sealed_problem(side, 10);
  window.show(problem, "dijkstra");
  const Step half = Step{side} * side / 2;
  window.move({Kind::Seek, half});
  window.move({Kind::Speed, 60});
  window.settle();
  window.move({Kind::TogglePlay});
  const double playing = timed(0);
  bench.check(grid.search().moment().position.step > half, "playing moves the run");
  window.move({Kind::Stop});
  const double panning = timed(2);
  window.move({Kind::End});  // So that every stroke has it solved again.
  window.settle();
  const double painting = timed(1);
  bench.check(grid.problem() != *problem, "painting changes the map");
  window.frame();
  x_server::key("f", true);
  x_server::key("f", false);
  window.move({Kind::Stop});
  return {playing, panning, painting};
}

void report_frames(Bench& bench, TimedWindow& window, int side) {
  const std::array small = frame_costs(bench, window, 32);
  const std::array large = frame_costs(bench, window, side);
  fmt::print("{:<34}{:>10}{:>10}\n", "The median frame, ms", 32, side);
  double worst = 0;
  for (std::size_t i = 0; const char* doing : {"playing", "panning", "painting"}) {
    fmt::print("{:<34}{:>10.1f}{:>10.1f}\n", doing, small.at(i), large.at(i));
    worst = std::max(worst, large.at(i) / small.at(i));
    ++i;
  }
  Bench::at_most("The large map's frame, times the small one's", worst, 1.5);
}

/// Prints a row of the table, and returns the longest turn.
double report_turns(std::string_view name, const std::vector<TurnTime>& turns) {
  const double longest = std::ranges::max(turns, {}, &TurnTime::wall).wall;
  fmt::print("{:<34}{:>10}{:>10}{:>10.1f}{:>10.1f}\n", name, turns.size(),
             std::ranges::count_if(turns, [](TurnTime turn) { return turn.wall > 50; }), longest,
             std::ranges::max(turns, {}, &TurnTime::own).own);
  return longest;
}

void report_actions(Bench& bench, TimedWindow& window, int side) {
  using namespace grid_command;
  fmt::print("\n{:<34}{:>10}{:>10}{:>10}{:>10}\n", "Turns during an action, ms", "count", "over 50", "longest", "own");
  double longest = 0;
  const Workspace& workspace = window.workspace();
  // One that outlasts its time is cancelled, and the cancelling is timed with it.
  const auto time = [&](std::string_view name, std::initializer_list<Command> commands) {
    for (const Command& command : commands) window.post(command);
    std::vector<TurnTime> frames = window.settle(bench.quick() ? 1 : 10);
    if (workspace.job()) window.post(command::CancelJob{});
    frames.push_back(window.frame());
    longest = std::max(longest, report_turns(name, frames));
    if (const auto& notice = workspace.notice(); notice && notice->is_error) fmt::print("  {}\n", notice->text);
    window.post(command::Tell{});
  };
  const Command solve = command::Move{Pane::Grid, {Kind::End}};
  const test::TempFolder folder;

  window.show(sealed_problem(32, 10), "astar");
  // What the machine does to frames that have no work in them: about as many as the actions draw.
  std::vector<TurnTime> idle(bench.quick() ? 50 : 1500);
  std::ranges::generate(idle, [&] { return window.frame(); });
  report_turns("(none, on 32 by 32)", idle);
  for (const MapKind kind : {MapKind::Maze, MapKind::Terrain, MapKind::Caves, MapKind::Noise, MapKind::Rooms})
    time(fmt::format("generate {}", name_of(kind)), {Generate{{kind, side, side}}});
  for (const char* algorithm : {"jps", "waypoint-graph", "astar"})
    time(fmt::format("solve with {}", algorithm), {Configure{{.algorithm = algorithm}}, solve});
  time("seek", {command::Move{Pane::Grid, {Kind::Scrub, 0, 0.6}}});
  for (const char* file : {"a.png", "a.svg", "a.gif"}) {
    time(fmt::format("export {}", file),
         {command::StartJob{picture_job(slide_of(workspace.scene()), {}, folder.path() / file)}});
  }
  time("export a trace",
       {command::StartJob{trace_job(workspace.pane<GridModel>(), TraceFormat::Csv, folder.path() / "a.csv")}});
  for (const char* file : {"a.txt", "a.png", "a.pathscope"}) {
    const std::filesystem::path path = folder.path() / (std::string("saved-") + file);
    const bool scene = path.extension() == ".pathscope";
    time(fmt::format("save {}", file),
         {scene ? Command(command::SaveScene{path}) : command::SaveFile{Pane::Grid, path}});
    time(fmt::format("open {}", file), {command::OpenFile{path}});
  }
  for (const std::filesystem::path& path : test::write_indirect_maps(folder, side))
    time(fmt::format("open {}", path.filename().string()), {command::OpenFile{path}});
  // These two have the dearest steps.
  window.show(sealed_problem(side, 0), "astar");
  for (const char* algorithm : {"rotating-scan", "iddfs"})
    time(fmt::format("solve with {}", algorithm), {Configure{{.algorithm = algorithm}}, solve});
  window.move({Kind::Home});
  const int fog_side = std::min(side, 512);
  window.show(sealed_problem(32, 10), "astar");
  time("generate a map to drive on", {Generate{{MapKind::Caves, fog_side, fog_side}}});
  for (const char* planner : {"astar-drive", "dstar-lite"}) {
    time(fmt::format("{} in fog", planner), {Configure{{.algorithm = planner, .sense = 3}}, solve});
    time("seek half-way through it", {command::Move{Pane::Grid, {Kind::Scrub, 0, 0.5}}});
    time("and paint there", {Paint{{{0, fog_side / 2}, {fog_side / 2, fog_side / 2}}, kWall, 2}});
  }
  window.move({Kind::Home});
  window.show(sealed_problem(side, 10), "astar");
  time("find traps", {solve, command::Race{Pane::Grid, race_command::FindTraps{}}});
  time("race", {command::Race{Pane::Grid, race_command::AddRacer{}}, solve});
  time("resize", {command::Race{Pane::Grid, race_command::EndRace{}}, Resize{side - 1, side - 1}});
  const GridSettings greedy{.algorithm = "greedy"};
  time("hunt", {command::StartJob{hunt_job(hunt_at_random(grid_exercises(greedy), 1), greedy)}});
  Bench::at_most("The longest frame, in milliseconds", longest, 50);
}

/// The median frame of each thing that is done on a graph.
void report_graph_frames(Bench& bench, TimedWindow& window) {
  const test::TempFolder folder;
  const GraphModel& model = window.workspace().pane<GraphModel>();
  const auto open = [&](int nodes, int edges_a_node) {
    window.post(command::OpenFile{
        folder.write("a.dot", write_graph(test::mesh_graph(nodes, edges_a_node, true), GraphFormat::Dot).bytes)});
    std::vector<TurnTime> turns = window.settle();
    if (window.workspace().question()) window.post(command::Answer{Choice::Discard});
    window.post(command::Tell{});
    window.settle();
    bench.check(std::ssize(model.graph().vertices) == nodes, "the graph opens");
    return turns;
  };
  const auto median = [&](std::string_view doing, const std::function<void(int)>& act) {
    std::vector<double> frames;
    for (int count = 0; count < 50; ++count) {
      act(count);
      frames.push_back(window.frame().wall);
    }
    fmt::print("{:<34}{:>10.1f}\n", doing, median_of(frames));
  };
  const auto step = [&](int /*count*/) { window.post(command::Move{Pane::Graph, {Kind::Steps, 1}}); };
  const auto pan = [](int count) {
    x_server::move_pointer(500 + 4 * (count % 10), 400);
    if (count == 0 || count == 49) x_server::button(2, count == 0);
  };
  fmt::print("\nThe median frame on a graph, ms\n");
  open(5, 2);
  median("5 nodes, at rest", [](int /*count*/) {});
  open(200, 3);
  median("200 nodes, dragging one", [&](int count) {
    window.post(GraphCommand(graph_command::MoveNode{node_at(70), {1650.0 + count % 9, 350}}));
  });
  const int large = bench.quick() ? 10'000 : 100'000;
  const std::vector<TurnTime> opening = open(large, 5);
  window.post(command::Move{Pane::Graph, {Kind::Seek, large / 2}});
  window.settle();
  median(fmt::format("{} nodes, stepping", large), step);
  median(fmt::format("{} nodes, panning", large), pan);
  fmt::print("\n{:<34}{:>10}{:>10}{:>10}{:>10}\n", "Turns during an action, ms", "count", "over 50", "longest", "own");
  report_turns("open that graph", opening);
}

}  // namespace

void window_section(Bench& bench) {
  TimedWindow window;
  const int side = bench.quick() ? 256 : kMaxSide;
  report_frames(bench, window, side);
  report_actions(bench, window, side);
}

void graph_window_section(Bench& bench) {
  TimedWindow window;
  report_graph_frames(bench, window);
}

}  // namespace pathscope::bench
