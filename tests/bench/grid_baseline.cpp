#include "tests/bench/grid_baseline.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "core/grid/heuristic.h"

namespace pathscope::bench {
namespace {

// The engine's integer costs: with doubles, Boost would reopen vertices that are no cheaper.
struct Arc {
  Cost cost;
};
using Vertex = std::uint32_t;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc, boost::no_property, Vertex, Vertex>;

/// Throwing from the visitor is how Boost's manual stops a search.
struct Arrived {};

struct Visitor : boost::default_astar_visitor {
  void discover_vertex(Vertex vertex, const Graph& /*graph*/) const { touched->push_back(vertex); }
  void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
    if (vertex == goal) throw Arrived();
  }

  Vertex goal;
  std::vector<Vertex>* touched;
};

}  // namespace

struct BoostAStar::State {
  Vertex& vertex(Cell cell) { return vertices[static_cast<std::size_t>(cell.y * width + cell.x)]; }

  int width = 0;
  std::vector<Vertex> vertices;  ///< By cell. Only free cells have one.
  std::vector<Cell> cells;
  Graph graph;
  std::vector<Vertex> parent;
  std::vector<Cost> g;
  std::vector<Cost> f;
  std::vector<boost::default_color_type> colour;
  std::vector<Vertex> touched;
};

BoostAStar::BoostAStar(const Grid& grid) : state_(std::make_shared<State>()) {
  State& state = *state_;
  state.width = grid.width();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      state.vertices.push_back(static_cast<Vertex>(state.cells.size()));
      if (grid.is_free({x, y})) state.cells.push_back({x, y});
    }
  }
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Arc> arcs;
  for (const Cell from : state.cells) {
    for (const Cell step : kOffsets) {
      const Cell to = from + step;
      if (!grid.is_free(to) || !grid.is_free({from.x, to.y}) || !grid.is_free({to.x, from.y})) continue;
      ends.emplace_back(state.vertex(from), state.vertex(to));
      arcs.push_back({step.x != 0 && step.y != 0 ? kDiagonalCost : kStraightCost});
    }
  }
  const std::size_t count = state.cells.size();
  state.graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(), static_cast<Vertex>(count));
  state.parent.resize(count);
  state.g.assign(count, kInfiniteCost);
  state.f.assign(count, kInfiniteCost);
  state.colour.assign(count, boost::white_color);
}

std::optional<double> BoostAStar::solve(Cell start, Cell goal, std::vector<Cell>& path) {
  State& state = *state_;
  for (const Vertex vertex : state.touched) {
    state.g[vertex] = state.f[vertex] = kInfiniteCost;
    state.colour[vertex] = boost::white_color;
  }
  state.touched.clear();

  const Vertex from = state.vertex(start);
  const Vertex to = state.vertex(goal);
  const auto octile = [cells = state.cells.data(), goal](Vertex vertex) {
    return distance(Heuristic::Octile, cells[vertex], goal);
  };
  state.g[from] = 0;
  state.f[from] = octile(from);
  path.clear();
  try {
    boost::astar_search_no_init(state.graph, from, octile, Visitor{{}, to, &state.touched}, state.parent.data(),
                                state.f.data(), state.g.data(), get(&Arc::cost, state.graph), state.colour.data(),
                                get(boost::vertex_index, state.graph), std::less<>(), std::plus<>(), kInfiniteCost,
                                Cost{0});
  } catch (const Arrived&) {
    for (Vertex at = to; at != from; at = state.parent[at]) path.push_back(state.cells[at]);
    path.push_back(start);
    std::ranges::reverse(path);
    return to_length(state.g[to]);
  }
  return std::nullopt;
}

}  // namespace pathscope::bench
