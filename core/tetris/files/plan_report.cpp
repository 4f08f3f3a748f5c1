#include "core/tetris/files/plan_report.h"

#include <nlohmann/json.hpp>

#include "core/tetris/files/well_report.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

Json route_json(std::span<const Input> inputs, std::span<const Waypoint> waypoints) {
  Json json{{"inputs", Json::array()}, {"waypoints", Json::array()}};
  for (const Input input : inputs) json["inputs"].push_back(name_of(input));
  for (const auto& [aim, horizontal_first] : waypoints) {
    json["waypoints"].push_back(
        {{"x", aim.x}, {"y", aim.y}, {"turn", name_of(aim.turn)}, {"horizontal_first", horizontal_first}});
  }
  return json;
}

std::string totals(std::size_t inputs, std::size_t waypoints) {
  return fmt::format("{}, {}", counted(static_cast<std::int64_t>(inputs), "input"),
                     counted(static_cast<std::int64_t>(waypoints), "waypoint"));
}

std::string waypoint_table(std::span<const Waypoint> waypoints) {
  std::string text = "  #  aim    turn  first\n";
  for (int number = 1; const auto& [aim, horizontal_first] : waypoints) {
    text += fmt::format("{:3}  {:6} {:5} {}\n", number++, fmt::format("{},{}", aim.x, aim.y), name_of(aim.turn),
                        horizontal_first ? "horizontal" : "vertical");
  }
  return text;
}

/// A line for each turn that needed more than one try.
std::string kick_lines(const PoseSpace& space, std::span<const Tick> ticks) {
  std::string text;
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    std::vector<std::string> tries;
    for (const KickTry& kick : kicks_tried(space, ticks[i])) tries.push_back(describe(kick));
    if (tries.size() > 1)
      text += fmt::format("tick {}, turn from {}: {}\n", i + 1, to_text(ticks[i].before), join(tries, "; "));
  }
  return text.empty() ? text : "\nkicks, with y up\n" + text;
}

}  // namespace

Json plans_json(std::span<const Plan> plans) {
  Json list = Json::array();
  for (const Plan& plan : plans) {
    list.push_back({{"cells", cells_json(plan.cells)}});
    list.back().update(route_json(plan.inputs, plan.waypoints));
  }
  return {{"plans", list}};
}

std::string plan_text(const WellProblem& problem, const Colours& colours, const Plan& plan) {
  const PoseSpace& space = problem.space;
  return fmt::format("{}\na {}: {}\n\n{}\n{}\n{}", well_picture({space.well(), plan.cells, colours}),
                     name_of(Approaches(space, problem.from).to(plan.cells)),
                     totals(plan.inputs.size(), plan.waypoints.size()), waypoint_table(plan.waypoints),
                     summarise(plan.inputs), kick_lines(space, dry_run(space, problem.from, Player(plan.waypoints))));
}

std::string plans_table(const PoseSpace& space, Pose from, std::span<const Plan> plans) {
  const Approaches approaches(space, from);
  std::string text = fmt::format("{:20}  kind  inputs  waypoints  route\n", "cells");
  std::size_t inputs = 0;
  std::size_t waypoints = 0;
  for (const Plan& plan : plans) {
    text += fmt::format("{:20}  {}  {:6}  {:9}  {}\n", cells_text(plan.cells), name_of(approaches.to(plan.cells)),
                        plan.inputs.size(), plan.waypoints.size(), summarise(plan.inputs));
    inputs += plan.inputs.size();
    waypoints += plan.waypoints.size();
  }
  return text + fmt::format("\n{}, {}\n", counted(static_cast<std::int64_t>(plans.size()), "placement"),
                            totals(inputs, waypoints));
}

Json check_json(const WellProblem& problem, std::span<const Waypoint> waypoints, std::span<const Tick> ticks) {
  const bool lands = locks_on(problem.target, problem.space.piece(), ticks);
  Json json{{"lands", lands}};
  json.update(route_json(inputs_made(ticks), waypoints));
  const Tick& last = ticks.back();
  json["failure"] = lands ? Json()
                          : Json{{"tick", ticks.size()},
                                 {"state", name_of(last.state)},
                                 {"waypoint", last.waypoint + 1},
                                 {"pose", to_text(last.after)},
                                 {"cell", last.obstacle ? Json{last.obstacle->x, last.obstacle->y} : Json()},
                                 {"reason", failure_of(last, waypoints)}};
  return json;
}

std::string check_text(const WellProblem& problem, const Colours& colours, std::span<const Waypoint> waypoints,
                       std::span<const Tick> ticks, const std::optional<Plan>& best) {
  const PoseSpace& space = problem.space;
  const std::vector<Input> inputs = inputs_made(ticks);
  const std::optional<Placement> drawn =
      space.well().fits(problem.target) ? std::optional(problem.target) : std::nullopt;
  std::string text = fmt::format("{}\nyours: ", well_picture({space.well(), drawn, colours}));
  if (locks_on(problem.target, space.piece(), ticks)) {
    text += fmt::format("lands with {}\n\n{}\n{}\n", totals(inputs.size(), waypoints.size()), waypoint_table(waypoints),
                        summarise(inputs));
  } else {
    text += fmt::format("fails at tick {}, in state '{}', with the piece at {}:\n{}\n\n{}", ticks.size(),
                        name_of(ticks.back().state), to_text(ticks.back().after), failure_of(ticks.back(), waypoints),
                        waypoint_table(waypoints));
  }
  text += kick_lines(space, ticks);
  if (!best) return text + "\nbest: none, as no inputs bring the piece to rest on the target\n";
  return text + fmt::format("\nbest: {}\n\n{}\n{}\n", totals(best->inputs.size(), best->waypoints.size()),
                            waypoint_table(best->waypoints), summarise(best->inputs));
}

}  // namespace pathscope
