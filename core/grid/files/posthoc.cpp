#include "core/grid/files/posthoc.h"

#include <nlohmann/json.hpp>

#include "core/grid/files/solution.h"

namespace pathscope::posthoc {
namespace {

/// Posthoc takes an id of 0 for no id at all.
std::int64_t number_of(NodeId node) { return static_cast<std::int64_t>(index_of(node)) + 1; }

std::string_view colour_of(std::string_view type) {
  if (type == "generating" || type == "updating") return "#F6C667";
  if (type == "closing") return "#A9D6F2";
  return type == "destination" || type == "end" ? "#009E73" : "#0072B2";
}

Json event_at(std::string_view type, NodeId node) {
  return {{"type", type},
          {"id", number_of(node)},
          {"x", cell_of(node).x},
          {"y", cell_of(node).y},
          {"colour", colour_of(type)}};
}

std::string_view type_of(EventKind kind) {
  switch (kind) {
    case EventKind::Taken:
    case EventKind::Moved:
    case EventKind::Retreated: return "expanding";
    case EventKind::Added:
    case EventKind::Chosen: return "generating";
    case EventKind::Updated:
    case EventKind::Reopened: return "updating";
    case EventKind::Closed: return "closing";
    case EventKind::Found: return "end";
    default: return "";
  }
}

Json walls_view(const Grid& grid) {
  Json walls = Json::array();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const int first = x;
      while (x < grid.width() && grid.at({x, y}) == kWall) ++x;
      if (x > first)
        walls.push_back(
            {{"$", "rect"}, {"x", first}, {"y", y}, {"width", x - first}, {"height", 1}, {"fill", "#2B3442"}});
    }
  }
  return walls;
}

}  // namespace

std::string opening(const GridProblem& problem, const GridSettings& settings) {
  const Json cell{{"$", "rect"}, {"x", "${{ $.x }}"}, {"y", "${{ $.y }}"},
                  {"width", 1},  {"height", 1},       {"fill", "${{ $.colour }}"}};
  const Json map{{"$", "walls"}, {"$if", "${{ $.type === 'source' }}"}};
  const Json head{{"version", "1.4.0"},
                  {"settings", to_json(settings)},
                  {"views", {{"main", Json::array({cell, map})}, {"walls", walls_view(problem.grid)}}},
                  {"pivot", {{"x", "${{ $.x + 0.5 }}"}, {"y", "${{ $.y + 0.5 }}"}, {"scale", 1}}}};
  std::string text = head.dump();
  text.pop_back();
  return fmt::format("{},\"events\":[\n{},\n{}", text, event_at("source", id_of(problem.start)).dump(),
                     event_at("destination", id_of(problem.goal)).dump());
}

std::string step(const std::vector<Event>& events, const Run& after) {
  std::string text;
  for (const Event& event : events) {
    if (type_of(event.kind).empty() || event.node == NodeId::None) continue;
    Json json = event_at(type_of(event.kind), event.node);
    const bool from_parent = event.from != NodeId::None && event.kind != EventKind::Retreated;
    const NodeId parent = from_parent ? event.from : after.nodes()[index_of(event.node)].parent;
    if (parent != NodeId::None) json["pId"] = number_of(parent);
    if (event.kind != EventKind::Chosen) json["g"] = to_length(event.g);
    if (const Row row = after.row_of(event.node); row.h && row.f) {
      json["h"] = to_length(*row.h);
      json["f"] = to_length(*row.f);
    }
    text += ",\n" + json.dump();
  }
  return text;
}

std::string closing() { return "\n]}\n"; }

}  // namespace pathscope::posthoc
