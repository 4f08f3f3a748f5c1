#include "core/formats/posthoc.h"

#include <nlohmann/json.hpp>

#include "core/formats/run_report.h"

namespace pathscope {
namespace {

/// Posthoc takes an id of 0 for no id at all.
std::int64_t number_of(NodeId node) { return static_cast<std::int64_t>(index_of(node)) + 1; }

std::string_view colour_of(std::string_view type) {
  if (type == "generating" || type == "updating") return "#F6C667";
  if (type == "closing") return "#A9D6F2";
  return type == "destination" || type == "end" ? "#009E73" : "#0072B2";
}

std::string_view type_of(EventKind kind) {
  switch (kind) {
    case EventKind::Taken:
    case EventKind::Moved:
    case EventKind::Retreated: return "expanding";
    case EventKind::Added:
    case EventKind::Chosen: return "generating";
    case EventKind::Updated:
    case EventKind::Revised:
    case EventKind::Reopened: return "updating";
    case EventKind::Lowered:
    case EventKind::Closed: return "closing";
    case EventKind::Found: return "end";
    default: return "";
  }
}

Json views_of(const FloorPlan& plan) {
  Json walls = Json::array();
  for (int y = plan.top; y < plan.top + plan.height; ++y) {
    for (int x = 0; x < plan.width; ++x) {
      const int first = x;
      while (x < plan.width && plan.is_wall(x, y)) ++x;
      if (x > first)
        walls.push_back(
            {{"$", "rect"}, {"x", first}, {"y", y}, {"width", x - first}, {"height", 1}, {"fill", "#2B3442"}});
    }
  }
  const Json node{{"$", "rect"}, {"x", "${{ $.x }}"}, {"y", "${{ $.y }}"},
                  {"width", 1},  {"height", 1},       {"fill", "${{ $.colour }}"}};
  const Json walls_once{{"$", "walls"}, {"$if", "${{ $.type === 'source' }}"}};
  return {{"main", Json::array({node, walls_once})}, {"walls", walls}};
}

}  // namespace

Json PosthocWriter::event_at(std::string_view type, NodeId node) const {
  Json json{{"type", type}, {"id", number_of(node)}};
  if (plan_) {
    const auto [x, y] = plan_->place(node);
    json["x"] = x;
    json["y"] = y;
  }
  if (!plan_ || plan_->places_are_shared) json["name"] = space_->words().name(node);
  json["colour"] = colour_of(type);
  return json;
}

std::string PosthocWriter::opening() const {
  Json head{{"version", "1.4.0"}, {"settings", settings_json(*space_)}};
  if (plan_) {
    head["views"] = views_of(*plan_);
    head["pivot"] = {{"x", "${{ $.x + 0.5 }}"}, {"y", "${{ $.y + 0.5 }}"}, {"scale", 1}};
  }
  std::string text = head.dump();
  text.pop_back();
  text += ",\"events\":[\n" + event_at("source", space_->start()).dump();
  if (const NodeId goal = space_->only_goal(); goal != NodeId::None)
    text += ",\n" + event_at("destination", goal).dump();
  return text;
}

std::string PosthocWriter::step(const std::vector<Event>& events, const Run& after) const {
  std::string text;
  for (const Event& event : events) {
    if (type_of(event.kind).empty() || event.node == NodeId::None) continue;
    Json json = event_at(type_of(event.kind), event.node);
    const bool from_parent = event.from != NodeId::None && event.kind != EventKind::Retreated;
    const NodeId parent = from_parent ? event.from : after.nodes()[index_of(event.node)].parent;
    if (parent != NodeId::None) json["pId"] = number_of(parent);
    if (event.kind != EventKind::Chosen && event.g < kInfiniteCost) json["g"] = space_->length(event.g);
    if (const Row row = after.row_of(event.node); row.h && row.f) {
      json["h"] = space_->length(*row.h);
      json["f"] = space_->length(*row.f);
    }
    text += ",\n" + json.dump();
  }
  return text;
}

}  // namespace pathscope
