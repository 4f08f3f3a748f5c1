#include "core/formats/posthoc.h"

#include <nlohmann/json.hpp>

#include "core/formats/run_report.h"

namespace pathscope {
namespace {

/// Posthoc takes an id of 0 for no id at all.
std::int64_t number_of(NodeId node) { return static_cast<std::int64_t>(index_of(node)) + 1; }
/// A state's first arrival has its number for an id. A drive's planning has those plus this, and all others come after.
constexpr std::int64_t kStateIds = std::int64_t{1} << 32U;

std::string_view colour_of(std::string_view type) {
  if (type == "generating" || type == "updating") return "#F6C667";
  if (type == "closing") return "#A9D6F2";
  return type == "destination" || type == "path" || type == "end" ? "#009E73" : "#0072B2";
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

PosthocWriter::PosthocWriter(SharedSpace space, const Run& fresh)
    : space_(std::move(space)), plan_(space_->floor_plan()), tree_(fresh), last_id_(2 * kStateIds) {
  name_new_nodes({});
}

Json PosthocWriter::event_at(std::string_view type, NodeId node, Id id) const {
  Json json{{"type", type}, {"id", id}};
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
  text += ",\"events\":[\n" + event_at("source", space_->start(), number_of(space_->start())).dump();
  if (const NodeId goal = space_->only_goal(); goal != NodeId::None)
    text += ",\n" + event_at("destination", goal, number_of(goal)).dump();
  return text;
}

void PosthocWriter::add_figures(Json& json, Cost g, std::optional<Cost> h) const {
  if (g >= kInfiniteCost) return;
  json["g"] = space_->length(g);
  if (!h) return;
  json["h"] = space_->length(*h);
  json["f"] = space_->length(tree_.ranks_by_h() ? *h : g + *h);
}

void PosthocWriter::name_new_nodes(std::optional<Id> inherited) {
  for (const TreeNode& node : std::span(tree_.tree().nodes).subspan(ids_.size())) {
    const bool first = !node.row.backward && node.was_queued() && reached_.insert(node.row.node).second;
    ids_.push_back(inherited ? *inherited : first ? number_of(node.row.node) : ++last_id_);
  }
}

Json PosthocWriter::tree_event(std::string_view type, TreeIndex index) const {
  const TreeNode& node = tree_.tree().nodes[index];
  Json json = event_at(type, node.row.node, ids_[index]);
  if (node.parent != kNoTreeNode) json["pId"] = ids_[node.parent];
  add_figures(json, node.row.g, node.row.h);
  return json;
}

Json PosthocWriter::planning_event(const Event& event, const Run& run) const {
  Json json = event_at(type_of(event.kind), event.node, kStateIds + number_of(event.node));
  const NodeId parent = event.from != NodeId::None ? event.from : run.nodes()[index_of(event.node)].parent;
  if (parent != NodeId::None) json["pId"] = kStateIds + number_of(parent);
  add_figures(json, event.g, run.row_of(event.node).h);
  return json;
}

std::vector<Json> PosthocWriter::joined_path() {
  const SearchTree& tree = tree_.tree();
  const TreeNode& behind = tree.nodes[tree.ends.back()];
  const Cost whole = tree.nodes[tree.ends.front()].row.g + behind.row.g;
  std::vector<Json> events{tree_event("path", tree.ends.front())};
  for (TreeIndex at = behind.parent; at != kNoTreeNode; at = tree.nodes[at].parent) {
    Json json = event_at("path", tree.nodes[at].row.node, ++last_id_);
    json["pId"] = events.back()["id"];
    add_figures(json, whole - tree.nodes[at].row.g, {});
    events.push_back(std::move(json));
  }
  events.back()["type"] = "end";
  return events;
}

std::vector<Json> PosthocWriter::events_for(const Event& event, const Run& run) {
  using enum EventKind;
  const SearchTree& tree = tree_.tree();
  const std::string_view type = type_of(event.kind);
  const auto only = [](const Json& json) { return std::vector<Json>(1, json); };
  tree_.note(event, run);
  // A node that is updated in Start has no children yet, so it can keep its id.
  const TreeIndex replaced =
      event.kind == Updated && tree.nodes.size() > ids_.size() ? tree_.superseded() : kNoTreeNode;
  name_new_nodes(replaced != kNoTreeNode ? std::optional(ids_[replaced]) : std::nullopt);
  if (type.empty() || event.node == NodeId::None) return {};
  if (event.kind == Found) return tree.ends.size() > 1 ? joined_path() : only(tree_event(type, tree.ends.front()));
  if (run.plans() != nullptr && event.kind != Moved) return only(planning_event(event, run));
  if (event.kind != Chosen)
    return only(tree_event(type, is_visit(event) || event.kind == Closed ? tree.visits.back().node
                                                                         : static_cast<TreeIndex>(ids_.size() - 1)));
  // A walker's choice is in the tree only once it has been stepped on.
  Json json = event_at(type, event.node, reached_.contains(event.node) ? ++last_id_ : number_of(event.node));
  json["pId"] = ids_[tree.visits.back().node];
  return only(json);
}

std::string PosthocWriter::step(Run& run) {
  std::string text;
  run.watch(1, [&](const Event& event) {
    for (const Json& json : events_for(event, run)) text += ",\n" + json.dump();
  });
  return text;
}

}  // namespace pathscope
