#include "core/graph/graph_problem.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

/// The slack keeps a line of just 5 from coming out as 4.999999.
Cost millionths_within(double distance) {
  return static_cast<Cost>(std::min(distance * kGraphUnit + 1e-3, static_cast<double>(kInfiniteCost)));
}

}  // namespace

Adjacency::Adjacency(const Graph& graph, EdgeOrder order, Direction direction, Cost grain)
    : first_(graph.vertices.size() + 2) {
  const auto each_arc = [&](auto visit) {
    for (std::uint32_t i = 0; i < graph.edges.size(); ++i) {
      const GraphEdge& edge = graph.edges[i];
      const bool both_ways = !edge.directed && edge.from != edge.to;
      if (both_ways || direction == Direction::Forward) visit(edge.from, Arc{edge.to, i, edge.cost / grain});
      if (both_ways || direction == Direction::Backward) visit(edge.to, Arc{edge.from, i, edge.cost / grain});
    }
  };
  // A counting sort. The counts stand two places on, so that filling moves each start into its own place.
  each_arc([&](NodeId from, Arc /*arc*/) { ++first_[index_of(from) + 2]; });
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  arcs_.resize(first_.back());
  each_arc([&](NodeId from, Arc arc) { arcs_[first_[index_of(from) + 1]++] = arc; });
  first_.pop_back();
  merge_parallel_arcs(graph);
  if (order == EdgeOrder::File) return;
  for (std::size_t node = 0; node < graph.vertices.size(); ++node)
    std::ranges::sort(arcs_.begin() + first_[node], arcs_.begin() + first_[node + 1], {}, &Arc::to);
}

void Adjacency::merge_parallel_arcs(const Graph& graph) {
  std::vector<std::uint32_t> place(graph.vertices.size());  // By node, where the latest arc to it was put.
  std::uint32_t kept = 0;
  for (std::size_t node = 0; node < graph.vertices.size(); ++node) {
    for (std::uint32_t i = std::exchange(first_[node], kept); i < first_[node + 1]; ++i) {
      const Arc arc = arcs_[i];
      std::uint32_t& earlier = place[index_of(arc.to)];
      if (earlier < first_[node] || earlier >= kept || arcs_[earlier].to != arc.to) {
        earlier = kept++;
        arcs_[earlier] = arc;
      } else if (arc.cost < arcs_[earlier].cost) {
        arcs_[earlier] = arc;
      }
    }
  }
  first_.back() = kept;
  arcs_.resize(kept);
}

GraphProblem::GraphProblem(Graph graph) : graph_(std::move(graph)), goals_(graph_.goals()) {
  Cost exact = kGraphUnit;  // The largest power of ten that divides every figure.
  const auto note = [&](Cost figure, double& most) {
    for (; figure % exact != 0; exact /= 10) ++decimals_;
    most = std::max(most, static_cast<double>(figure));
  };
  std::vector<double> dearest(graph_.vertices.size());
  double all_edges = 0;
  for (const GraphEdge& edge : graph_.edges) {
    note(edge.cost, dearest[index_of(edge.from)]);
    note(edge.cost, dearest[index_of(edge.to)]);
    note(edge.cost, bounds_.edge);
    all_edges += static_cast<double>(edge.cost);
  }
  bounds_.path = std::min(all_edges + bounds_.edge, std::accumulate(dearest.begin(), dearest.end(), 0.0));

  Location least{kFurthestLocation, kFurthestLocation};
  Location most{-kFurthestLocation, -kFurthestLocation};
  for (const Vertex& vertex : graph_.vertices) {
    note(vertex.h.value_or(0), bounds_.h);
    placed_ &= vertex.location.has_value();
    if (!vertex.location) continue;
    least = {std::min(least.x, vertex.location->x), std::min(least.y, vertex.location->y)};
    most = {std::max(most.x, vertex.location->x), std::max(most.y, vertex.location->y)};
    if (vertex.goal) goal_locations_.push_back(*vertex.location);
  }
  std::ranges::sort(goal_locations_, {}, &Location::x);
  if (placed_) bounds_.line = std::hypot(most.x - least.x, most.y - least.y) * kGraphUnit;
  choose_grain();
  given_h_.reserve(graph_.vertices.size());
  for (const Vertex& vertex : graph_.vertices) given_h_.push_back(vertex.h.value_or(0) / grain_);
}

void GraphProblem::choose_grain() {
  Cost exact = kGraphUnit;
  for (int i = 0; i < decimals_; ++i) exact /= 10;
  // Three decimals are kept if they can be, since a weight of h has so many. A tree search may go round and round.
  constexpr double kLongTreePath = 100'000;
  const double needed = bounds_.path + bounds_.h;
  const double wanted = needed + kLongTreePath * bounds_.edge + bounds_.line;
  while (grain_ < exact && !can_count_to(grain_ < 1000 ? 2 * wanted : needed)) grain_ *= 10;
}

bool GraphProblem::can_count_to(double sum) const {
  return sum / static_cast<double>(grain_) < static_cast<double>(kCostLimit);
}

Result<SharedGraph> GraphProblem::make(Graph graph) {
  if (graph.start == NodeId::None) return refuse("the graph has no start");
  SharedGraph problem = std::make_shared<const GraphProblem>(GraphProblem(std::move(graph)));
  if (problem->can_count_to(problem->bounds_.path + problem->bounds_.h)) return problem;
  return refuse(
      "a path here could cost over {most}, which is too much to add up exactly; use fewer decimals or a larger unit",
      {{"most", kCostLimit / (kGraphUnit / problem->grain_)}});
}

const Adjacency& GraphProblem::arcs(EdgeOrder order, Adjacency::Direction direction) const {
  std::optional<Adjacency>& kept = arcs_[2 * static_cast<std::size_t>(order) + static_cast<std::size_t>(direction)];
  if (!kept) kept.emplace(graph_, order, direction, grain_);
  return *kept;
}

Cost GraphProblem::line_between(NodeId one, NodeId other) const {
  const Location a = graph_[one].location.value_or(Location());
  const Location b = graph_[other].location.value_or(Location());
  return millionths_within(std::hypot(a.x - b.x, a.y - b.y));
}

Cost GraphProblem::line_to_goal(NodeId node) const {
  if (goal_locations_.empty()) return 0;
  const Location at = graph_[node].location.value_or(Location());
  double nearest = std::numeric_limits<double>::max();
  // Outwards from the node, for as long as x alone does not rule a goal out.
  const auto sweep = [&](auto goal, auto end) {
    for (; goal != end && std::abs(goal->x - at.x) < nearest; ++goal)
      nearest = std::min(nearest, std::hypot(goal->x - at.x, goal->y - at.y));
  };
  const auto right = std::ranges::lower_bound(goal_locations_, at.x, {}, &Location::x);
  sweep(right, goal_locations_.end());
  sweep(std::make_reverse_iterator(right), goal_locations_.rend());
  return millionths_within(nearest);
}

}  // namespace pathscope
