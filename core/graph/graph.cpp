#include "core/graph/graph.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/base/catalogue.h"
#include "core/base/text.h"

namespace pathscope {
namespace {

constexpr bool is_numeral(char letter) { return letter >= '0' && letter <= '9'; }

constexpr unsigned char folded(char letter) {
  return static_cast<unsigned char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/// Takes a run of digits off the front, and returns it without its leading zeros.
std::string_view take_numerals(std::string_view& text) {
  while (text.size() > 1 && text[0] == '0' && is_numeral(text[1])) text.remove_prefix(1);
  const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, is_numeral) - text.begin());
  const std::string_view number = text.substr(0, count);
  text.remove_prefix(count);
  return number;
}

}  // namespace

bool name_before(std::string_view one, std::string_view other) {
  std::string_view a = one;
  std::string_view b = other;
  while (!a.empty() && !b.empty()) {
    if (is_numeral(a[0]) && is_numeral(b[0])) {
      const std::string_view first = take_numerals(a);
      const std::string_view second = take_numerals(b);
      if (first != second) return first.size() != second.size() ? first.size() < second.size() : first < second;
    } else if (folded(a[0]) != folded(b[0])) {
      return folded(a[0]) < folded(b[0]);
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.size() != b.size() ? a.size() < b.size() : one < other;
}

NodeId Graph::find(std::string_view name) const {
  const auto found = std::ranges::lower_bound(vertices, name, name_before, &Vertex::name);
  return found != vertices.end() && found->name == name ? node_at(found - vertices.begin()) : NodeId::None;
}

Result<NodeId> Graph::named(std::string_view name) const {
  name = trim(name);
  if (const NodeId exact = find(name); exact != NodeId::None) return exact;
  if (const std::string plain = narrowed(name); plain != name && find(plain) != NodeId::None) return find(plain);
  NodeId alike = NodeId::None;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (!std::ranges::equal(vertices[i].name, name, {}, folded, folded)) continue;
    if (alike != NodeId::None) {
      return refuse(
          "{text} could be {one} or {other}",
          {{"text", excerpt(name)}, {"one", excerpt((*this)[alike].name)}, {"other", excerpt(vertices[i].name)}});
    }
    alike = node_at(i);
  }
  if (alike == NodeId::None) return refuse("the graph has no node {text}", {{"text", excerpt(name)}});
  return alike;
}

std::vector<NodeId> Graph::goals() const {
  std::vector<NodeId> all;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (vertices[i].goal) all.push_back(node_at(i));
  }
  return all;
}

std::string Graph::name_of(const GraphEdge& edge) const {
  return fmt::format("{} {} {}", (*this)[edge.from].name, edge.directed ? "→" : "–", (*this)[edge.to].name);
}

std::vector<NodeId> sort_vertices(Graph& graph) {
  std::vector<std::uint32_t> order(graph.vertices.size());
  std::iota(order.begin(), order.end(), 0);
  const auto name = [&](std::uint32_t index) -> std::string_view { return graph.vertices[index].name; };
  // After an edit all but the last few are in order already.
  const auto unsorted = std::ranges::is_sorted_until(order, name_before, name);
  std::ranges::stable_sort(unsorted, order.end(), name_before, name);
  std::ranges::inplace_merge(order, unsorted, name_before, name);

  std::vector<NodeId> ids(order.size());
  std::vector<Vertex> sorted;
  sorted.reserve(order.size());
  for (const std::uint32_t old : order) {
    ids[old] = node_at(sorted.size());
    sorted.push_back(std::move(graph.vertices[old]));
  }
  graph.vertices = std::move(sorted);
  for (GraphEdge& edge : graph.edges) {
    edge.from = ids[index_of(edge.from)];
    edge.to = ids[index_of(edge.to)];
  }
  if (graph.start != NodeId::None) graph.start = ids[index_of(graph.start)];
  return ids;
}

Result<std::string> parse_vertex_name(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
  std::string name(plain ? text : printable(text));
  // A no-break space looks like any other, and must not make a second node.
  for (std::size_t at = 0; !plain && (at = name.find("\u00A0", at)) != std::string::npos;) name.erase(at, 1)[at] = ' ';
  name = std::string(trim(name));
  if (name.empty()) return refuse("a node has no name");
  if (name.size() > kLongestVertexName)
    return refuse("the name {text} is over the limit of {most} bytes",
                  {{"text", excerpt(name)}, {"most", kLongestVertexName}});
  return name;
}

Result<Cost> parse_graph_cost(std::string_view text, bool* rounded) {
  constexpr double kAny = std::numeric_limits<double>::max();
  const Result<double> number = parse_number(text, -kAny, kAny);
  if (!number) return refuse("{text} is not a number", {{"text", excerpt(text)}});
  if (*number < 0)
    return refuse("{text} is negative, and these searches are right only if no cost or h is",
                  {{"text", excerpt(trim(text))}});
  // A double has digits enough for every millionth up to the limit.
  const double millionths = *number * kGraphUnit;
  if (millionths > kLargestGraphCost)
    return refuse("{text} is over the limit of {most}",
                  {{"text", excerpt(trim(text))}, {"most", kLargestGraphCost / kGraphUnit}});
  const Cost cost = std::llround(millionths);
  if (rounded != nullptr && static_cast<double>(cost) / kGraphUnit != *number) *rounded = true;
  return cost;
}

std::string graph_cost_text(Cost cost) {
  if (cost < 0) return '-' + graph_cost_text(-cost);
  if (cost % kGraphUnit == 0) return std::to_string(cost / kGraphUnit);
  std::string text = fmt::format("{}.{:06}", cost / kGraphUnit, cost % kGraphUnit);
  text.erase(text.find_last_not_of('0') + 1);
  return text;
}

Result<NodeId> GraphBuilder::vertex(std::string_view name) {
  Result<std::string> kept = parse_vertex_name(name);
  if (!kept) return error_of(kept);
  if (const auto known = ids_.find(*kept); known != ids_.end()) return known->second;
  if (ids_.size() == kMostVertices) return refuse("a graph may have at most {most} nodes", {{"most", kMostVertices}});
  const NodeId node = node_at(ids_.size());
  ids_.emplace(*kept, node);
  graph_.vertices.push_back({std::move(*kept)});
  return node;
}

Result<void> GraphBuilder::add_edge(const GraphEdge& edge) {
  if (graph_.edges.size() == kMostGraphEdges)
    return refuse("a graph may have at most {most} edges", {{"most", kMostGraphEdges}});
  graph_.edges.push_back(edge);
  return {};
}

Result<void> GraphBuilder::set_start(NodeId node) {
  if (graph_.start != NodeId::None && graph_.start != node)
    return refuse("both {one} and {other} are marked as the start, and a search has only one",
                  {{"one", excerpt(graph_[graph_.start].name)}, {"other", excerpt(graph_[node].name)}});
  graph_.start = node;
  return {};
}

Graph GraphBuilder::finish() && {
  sort_vertices(graph_);
  return std::move(graph_);
}

}  // namespace pathscope
