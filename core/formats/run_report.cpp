#include "core/formats/run_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/explain/traps.h"

namespace pathscope {
namespace {

struct Solution {
  std::unique_ptr<Run> run;
  Diagnosis diagnosis;
};

Result<Solution> solve(const Space& space, Traps traps) {
  return space.make_run().map([&](std::unique_ptr<Run> run) {
    Diagnosis diagnosis = traps == Traps::Find ? diagnose(run->clone()).finish() : Diagnosis();
    run->advance(kNoLimit);
    return Solution{std::move(run), std::move(diagnosis)};
  });
}

Json trap_json(const Space& space, const Trap& trap, const Solution& solution) {
  Json json{
      {"kind", name_of(trap.kind)}, {"sentence", trap.sentence}, {"first_step", trap.first}, {"last_step", trap.last}};
  if (trap.kind == TrapKind::Detour || trap.kind == TrapKind::EarlyGoal || trap.kind == TrapKind::NotReopened) {
    json["excess"] = space.length(solution.run->cost() - solution.diagnosis.optimal_cost);
    json["optimal_path"] = nodes_json(space, solution.diagnosis.optimum);
  } else if (trap.kind == TrapKind::BadEstimate) {
    json["overestimated"] = trap.overestimated;
    json["inconsistent"] = trap.inconsistent;
    json["reopenings"] = trap.wasted.size();
  } else {
    json["expansions"] = trap.wasted_by(trap.last);
  }
  add_region(json, space, trap.nodes);
  return json;
}

Json plans_json(const Space& space, const PagedArray<PlanRecord>& plans) {
  Json list = Json::array();
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const PlanRecord& plan = plans[i];
    list.push_back({{"moves", plan.moves},
                    {"cost", plan.cost ? Json(space.length(*plan.cost)) : Json()},
                    {"expanded", plan.expanded},
                    {"kept", plan.kept}});
  }
  return list;
}

/// A row for each.
std::string plans_text(const PagedArray<PlanRecord>& plans, const Vocabulary& words) {
  constexpr std::size_t kMostRows = 50;
  const auto row = [](std::string_view label, const auto&... cells) {
    return report_line(label, fmt::format("{:>5}  {:>8}  {:>8}  {}", cells...));
  };
  std::string text = row(tr("plans"), tr("moves"), tr("cost"), tr("expanded"), tr("verdict"));
  for (std::size_t i = 0; i < std::min(plans.size(), kMostRows); ++i) {
    const PlanRecord& plan = plans[i];
    const std::string& verdict = !plan.cost  ? tr("no way")
                                 : plan.kept ? tr("kept")
                                 : i > 0     ? tr("replanned")
                                             : tr("planned");
    text += row("", plan.moves, plan.cost ? words.figure(*plan.cost) : "-", plan.expanded, verdict);
  }
  if (plans.size() <= kMostRows) return text;
  return text + report_line("", tr("and {count} more (--json lists all)", {{"count", plans.size() - kMostRows}}));
}

}  // namespace

Json nodes_json(const Space& space, std::span<const NodeId> nodes) {
  Json list = Json::array();
  for (const NodeId node : nodes) list.push_back(space.node_json(node));
  return list;
}

void add_region(Json& json, const Space& space, const NodeSet& region) {
  constexpr std::size_t kMostListed = 10'000;
  const std::string key(space.naming().node_key);
  json[key + "_count"] = region.size();
  json[key + "s"] = nodes_json(space, region.list(kMostListed));
}

Json settings_json(const Space& space) {
  Json json{{"algo", space.algorithm().name}};
  for (const SettingInForce& setting : space.settings()) json[std::string(setting.label.name)] = setting.value;
  return json;
}

Json run_json(const Space& space, const Run& finished) {
  const bool found = finished.outcome() == Outcome::Found;
  Json json{{"outcome", name_of(finished.outcome())},
            {"cost", found ? Json(space.length(finished.cost())) : Json()},
            {"path", nodes_json(space, found ? finished.path() : std::vector<NodeId>())}};
  space.add_to_report(json, ReportPart::Path, finished);
  json["expanded"] = finished.expansions();
  if (finished.plans() != nullptr) json["plans"] = plans_json(space, *finished.plans());
  space.add_to_report(json, ReportPart::Search, finished);
  json["settings"] = settings_json(space);
  if (const std::optional<std::string> caution = space.caution()) json["caution"] = *caution;
  return json;
}

Result<Json> solution_json(const Space& space, Traps traps) {
  const Result<Solution> solution = solve(space, traps);
  if (!solution) return error_of(solution);
  Json json = run_json(space, *solution->run);
  if (traps == Traps::Skip) return json;
  const Diagnosis& diagnosis = solution->diagnosis;
  json["optimum"] = diagnosis.optimum.empty() ? Json() : Json(space.length(diagnosis.optimal_cost));
  if (const Route& smoothed = diagnosis.smoothed; !smoothed.nodes.empty())
    json["smoothed"] = {{"cost", space.length(smoothed.cost)}, {"path", nodes_json(space, smoothed.nodes)}};
  json["traps"] = Json::array();
  for (const Trap& trap : diagnosis.traps) json["traps"].push_back(trap_json(space, trap, *solution));
  if (diagnosis.more_dead_ends > 0) json["more_dead_ends"] = diagnosis.more_dead_ends;
  space.add_to_report(json, ReportPart::Diagnosis, *solution->run);
  return json;
}

std::string report_line(std::string_view label, std::string_view value) {
  return fmt::format("{:9} {}\n", label, value);
}

std::string nodes_line(std::string_view label, std::span<const NodeId> nodes, const Vocabulary& words) {
  constexpr std::size_t kMostListed = 200;
  std::string text = fmt::format("{:9}", label);
  const std::span<const NodeId> listed = nodes.first(std::min(nodes.size(), kMostListed));
  const bool needs_brackets =
      std::ranges::any_of(listed, [&](NodeId node) { return words.name(node).find(' ') != std::string::npos; });
  for (const NodeId node : listed)
    text += fmt::format(" {}", needs_brackets ? '(' + words.name(node) + ')' : words.name(node));
  if (nodes.size() > kMostListed)
    text += fmt::format(" {}", tr("and {count} more (--json lists all)", {{"count", nodes.size() - kMostListed}}));
  return text + "\n";
}

Result<std::string> solution_text(const Space& space, Traps traps) {
  const Result<Solution> solution = solve(space, traps);
  if (!solution) return error_of(solution);
  const auto& [run, diagnosis] = *solution;
  const auto [drawing, details] = space.describe(*run, traps);
  std::string text = drawing + "\n" + report_line(tr("settings"), to_flags(space)) +
                     report_line(tr("outcome"), label_of(run->outcome()));
  if (run->outcome() == Outcome::Found) {
    const std::vector<NodeId> path = run->path();
    text += report_line(tr("cost"), tr_n("{cost} in {count} move", "{cost} in {count} moves", std::ssize(path) - 1,
                                         {{"cost", space.words().figure(run->cost())}}));
    text += nodes_line(tr("path"), path, space.words());
  }
  if (!diagnosis.smoothed.nodes.empty()) {
    text += report_line(tr("A*"), tr("{cost}, or {smoothed} when smoothed",
                                     {{"cost", space.words().figure(diagnosis.optimal_cost)},
                                      {"smoothed", space.words().figure(diagnosis.smoothed.cost)}}));
  }
  if (run->plans() != nullptr) text += plans_text(*run->plans(), space.words());
  text += details + report_line(tr("expanded"), std::to_string(run->expansions()));
  if (const std::optional<std::string> caution = space.caution()) text += report_line(tr("caution"), *caution);
  for (const Trap& trap : diagnosis.traps)
    text += report_line(tr("trap"), paragraph({tr("step {step}.", {{"step", trap.first}}), trap.sentence}));
  if (diagnosis.more_dead_ends > 0)
    text += report_line(tr("trap"), tr_n("and {count} smaller dead end", "and {count} smaller dead ends",
                                         static_cast<Step>(diagnosis.more_dead_ends)));
  return text;
}

}  // namespace pathscope
