// What a graph costs to open, search and draw at two sizes, what refusing one past a limit costs, and its A*
// against Boost.Graph's.

#include <fmt/format.h>

#include "app/model/graph/graph_model.h"
#include "app/model/workspace.h"
#include "tests/bench/bench.h"
#include "tests/bench/child.h"
#include "tests/bench/grid_baseline.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive_graph.h"

namespace pathscope::bench {
namespace {

/// Opens a file, lays it out, solves it and finds its traps, as the window does. `cause` is part of the error that is
/// expected, if one is.
ChildCost cost_of_graph(const std::function<std::string()>& bytes, std::string_view cause = "") {
  const test::TempFolder folder;
  in_child([&] { return !folder.write("file", bytes()).empty(); });
  const ChildCost idle = in_child([] { return !Workspace().closed(); });
  ChildCost least{1e9};
  for (int round = 0; round < (cause.empty() ? 3 : 1); ++round) {
    const ChildCost cost = in_child([&] {
      Workspace workspace;
      workspace.apply(command::OpenFile{folder.path() / "file"});
      while (workspace.work()) continue;
      if (!cause.empty()) return workspace.notice() && workspace.notice()->text.find(cause) != std::string::npos;
      const auto& model = workspace.pane<GraphModel>();
      return model.graph().vertices.size() > 20 && model.placed() != nullptr &&
             model.search().timeline().scout().outcome() == Outcome::Found;
    });
    if (cost.seconds < least.seconds) least = cost;
  }
  return {least.seconds - idle.seconds, least.mebibytes - idle.mebibytes, least.succeeded};
}

/// The mesh as a road map: an edge costs up to half as much again as its line, and h is the line to the goal.
Graph as_roads(Graph graph) {
  const auto line = [&](NodeId one, NodeId other) {
    const Location from = graph[one].location.value_or(Location());
    const Location to = graph[other].location.value_or(Location());
    return static_cast<Cost>(std::hypot(from.x - to.x, from.y - to.y));
  };
  Random random(2);
  for (GraphEdge& edge : graph.edges)
    edge.cost = (line(edge.from, edge.to) * (100 + random.below(50)) / 100 + 2) * kGraphUnit;
  const NodeId goal = graph.goals().at(0);
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) graph.vertices[i].h = line(node_at(i), goal) * kGraphUnit;
  return graph;
}

/// A* as `solve` runs it, as a multiple of Boost's speed.
double race_on(Bench& bench, std::string_view name, const Graph& graph) {
  const SharedSpace space = graph_space(must(GraphProblem::make(graph)), {});
  BoostGraphAStar boost(graph);
  std::vector<NodeId> path;
  std::optional<Cost> optimum;
  std::unique_ptr<Run> run;
  const std::vector<double> seconds = best_seconds(
      15, [&] { optimum = boost.solve(path); },
      [&] {
        run = must(space->make_run());
        run->advance(kNoLimit);
        path = run->path();
      });
  bench.check(optimum && std::abs(space->length(run->cost()) * kGraphUnit - static_cast<double>(*optimum)) < 1, name);
  fmt::print("{:<24}{:>8} expansions, Boost {:.1f} ms, {:.2f} times its speed\n", name, run->steps(), seconds[0] * 1e3,
             seconds[0] / seconds[1]);
  return seconds[0] / seconds[1];
}

}  // namespace

void graph_search_section(Bench& bench) {
  const Graph mesh = test::mesh_graph(bench.quick() ? 10'000 : 100'000, 5, true);
  const double product =
      race_on(bench, "costs of 1 to 9, no h", mesh) * race_on(bench, "roads, with h", as_roads(mesh));
  Bench::at_least("astar on a graph, times Boost's speed (geometric mean)", std::sqrt(product), 1.5);
}

void graph_section(Bench& bench) {
  const int large = bench.quick() ? 10'000 : 100'000;
  fmt::print("{} nodes and about {} edges, against a tenth of each\n", large, 5 * large);
  for (const GraphFormat format : {GraphFormat::Dot, GraphFormat::EdgeList}) {
    const auto cost_at = [&](int nodes) {
      return cost_of_graph([&] { return write_graph(test::mesh_graph(nodes, 5, true), format).bytes; });
    };
    const ChildCost tenth = cost_at(large / 10);
    const ChildCost whole = cost_at(large);
    bench.check(tenth.succeeded && whole.succeeded, name_of(format));
    fmt::print("{:<6} {:.2f} s ({:.1f}x) {:4.0f} MiB ({:.1f}x)\n", name_of(format), whole.seconds,
               whole.seconds / tenth.seconds, whole.mebibytes, whole.mebibytes / tenth.mebibytes);
  }
  if (bench.quick()) return;
  const auto refused = [&](std::string_view what, std::size_t lines, auto line_of) {
    const ChildCost cost = cost_of_graph(
        [&] {
          std::string text;
          for (std::size_t i = 0; i < lines; ++i) text += line_of(i);
          return text;
        },
        "at most");
    bench.check(cost.succeeded, what);
    fmt::print("too many {} refused in {:.2f} s, {:4.0f} MiB\n", what, cost.seconds, cost.mebibytes);
  };
  refused("nodes", kMostVertices, [](std::size_t i) { return fmt::format("a{0} -> b{0} 1\n", i); });
  refused("edges", kMostGraphEdges + 10, [](std::size_t /*line*/) { return "S -> G 1\n"; });
}

}  // namespace pathscope::bench
