#include "tests/bench/grid_baseline.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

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

/// A graph that is built once, and what a search of it needs.
struct BoostSearch {
  BoostSearch(std::size_t count, const std::vector<std::pair<Vertex, Vertex>>& ends, const std::vector<Arc>& arcs)
      : graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(), static_cast<Vertex>(count)),
        parent(count),
        g(count, kInfiniteCost),
        f(count, kInfiniteCost),
        colour(count, boost::white_color) {}

  /// Returns whether there is a path, and if so visits its vertices from the last to the first.
  template <class Estimate, class Visit>
  bool solve(Vertex from, Vertex to, Estimate h, Visit visit) {
    for (const Vertex vertex : touched) {
      g[vertex] = f[vertex] = kInfiniteCost;
      colour[vertex] = boost::white_color;
    }
    touched.clear();
    g[from] = 0;
    f[from] = h(from);
    try {
      boost::astar_search_no_init(graph, from, h, Visitor{{}, to, &touched}, parent.data(), f.data(), g.data(),
                                  get(&Arc::cost, graph), colour.data(), get(boost::vertex_index, graph), std::less<>(),
                                  std::plus<>(), kInfiniteCost, Cost{0});
    } catch (const Arrived&) {
      for (Vertex at = to; at != from; at = parent[at]) visit(at);
      visit(from);
      return true;
    }
    return false;
  }

  Graph graph;
  std::vector<Vertex> parent;
  std::vector<Cost> g;
  std::vector<Cost> f;
  std::vector<boost::default_color_type> colour;
  std::vector<Vertex> touched;
};

BoostAStar::BoostAStar(const Grid& grid, Moves moves) : width_(grid.width()), heuristic_(default_heuristic(moves)) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      vertices_.push_back(static_cast<Vertex>(cells_.size()));
      if (grid.is_free({x, y})) cells_.push_back({x, y});
    }
  }
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Arc> arcs;
  for (const Cell from : cells_) {
    for (const Cell step : kOffsets) {
      const Cell to = from + step;
      if (!grid.is_free(to) || !grid.is_free({from.x, to.y}) || !grid.is_free({to.x, from.y})) continue;
      const bool diagonal = step.x != 0 && step.y != 0;
      if (diagonal && moves == Moves::Four) continue;
      ends.emplace_back(vertex(from), vertex(to));
      arcs.push_back({(diagonal ? kDiagonalCost : kStraightCost) * grid.at(to).weight});
    }
  }
  search_ = std::make_shared<BoostSearch>(cells_.size(), ends, arcs);
}

std::optional<double> BoostAStar::solve(Cell start, Cell goal, std::vector<Cell>& path) {
  const auto h = [cells = cells_.data(), goal, heuristic = heuristic_](Vertex at) {
    return distance(heuristic, cells[at], goal);
  };
  path.clear();
  if (!search_->solve(vertex(start), vertex(goal), h, [&](Vertex at) { path.push_back(cells_[at]); }))
    return std::nullopt;
  std::ranges::reverse(path);
  return to_length(search_->g[vertex(goal)]);
}

BoostGraphAStar::BoostGraphAStar(const pathscope::Graph& graph) : start_(graph.start), goal_(graph.goals().at(0)) {
  std::vector<std::pair<Vertex, Vertex>> ends;
  std::vector<Arc> arcs;
  for (const GraphEdge& edge : graph.edges) {
    ends.emplace_back(index_of(edge.from), index_of(edge.to));
    if (!edge.directed) ends.emplace_back(index_of(edge.to), index_of(edge.from));
    arcs.resize(ends.size(), {edge.cost});
  }
  h_.reserve(graph.vertices.size());
  for (const pathscope::Vertex& vertex : graph.vertices) h_.push_back(vertex.h.value_or(0));
  search_ = std::make_shared<BoostSearch>(h_.size(), ends, arcs);
}

std::optional<Cost> BoostGraphAStar::solve(std::vector<NodeId>& path) {
  path.clear();
  const auto h = [given = h_.data()](Vertex at) { return given[at]; };
  if (!search_->solve(static_cast<Vertex>(start_), static_cast<Vertex>(goal_), h,
                      [&](Vertex at) { path.push_back(NodeId{at}); }))
    return std::nullopt;
  std::ranges::reverse(path);
  return search_->g[index_of(goal_)];
}

}  // namespace pathscope::bench
