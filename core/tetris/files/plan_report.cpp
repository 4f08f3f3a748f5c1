#include "core/tetris/files/plan_report.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/tetris/files/key_report.h"
#include "core/tetris/files/well_report.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

Json route_json(std::span<const Input> inputs, std::span<const Waypoint> waypoints) {
  Json json{{"inputs", Json::array()}, {"waypoints", waypoints_json(waypoints)}};
  for (const Input input : inputs) json["inputs"].push_back(name_of(input));
  return json;
}

std::string totals(std::size_t inputs, std::size_t waypoints) {
  return fmt::format("{}, {}", tr_n("{count} input", "{count} inputs", static_cast<std::int64_t>(inputs)),
                     tr_n("{count} waypoint", "{count} waypoints", static_cast<std::int64_t>(waypoints)));
}

std::string waypoint_table(std::span<const Waypoint> waypoints) {
  std::string text = fmt::format("  #  {:6} {:5} {}\n", tr("aim"), tr("turn"), tr("first"));
  for (int number = 1; const auto& [aim, horizontal_first] : waypoints) {
    text += fmt::format("{:3}  {:6} {:5} {}\n", number++, fmt::format("{},{}", aim.x, aim.y), name_of(aim.turn),
                        horizontal_first ? tr("horizontal") : tr("vertical"));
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
      text += tr("tick {tick}, turn from {pose}: {tries}",
                 {{"tick", i + 1}, {"pose", to_text(ticks[i].before)}, {"tries", join(tries, "; ")}}) +
              "\n";
  }
  return text.empty() ? text : fmt::format("\n{}\n{}", tr("kicks, with y up"), text);
}

}  // namespace

Json waypoints_json(std::span<const Waypoint> waypoints) {
  Json list = Json::array();
  for (const auto& [aim, horizontal_first] : waypoints)
    list.push_back({{"x", aim.x}, {"y", aim.y}, {"turn", name_of(aim.turn)}, {"horizontal_first", horizontal_first}});
  return list;
}

Json plan_json(const PoseSpace& space, Pose from, const Plan& plan) {
  Json json{{"cells", cells_json(plan.cells)}};
  json.update(route_json(plan.inputs, plan.waypoints));
  json.update(facts_json(facts_of(space, from, plan)));
  return json;
}

Json plans_json(const PoseSpace& space, Pose from, std::span<const Plan> plans) {
  Json list = Json::array();
  for (const Plan& plan : plans) list.push_back(plan_json(space, from, plan));
  return {{"plans", list}};
}

std::string plan_text(const WellProblem& problem, const Colours& colours, const Plan& plan) {
  constexpr auto kKinds = names(tr_noop("a drop"), tr_noop("a tuck"), tr_noop("a twist"));
  const PoseSpace& space = problem.space;
  const PlanFacts facts = facts_of(space, problem.from, plan);
  const bool spins = facts.spin != Spin::None;
  return fmt::format(
      "{}\n{}: {}\n{}\n\n{}\n{}\n{}: {}\n{}",
      spins ? spin_picture(problem, colours) : well_picture({space.well(), plan.cells, colours}),
      spins ? tr("a spin") : tr(kKinds[static_cast<std::size_t>(Approaches(space, problem.from).to(plan.cells))]),
      totals(plan.inputs.size(), plan.waypoints.size()), result_of(facts.spin, facts.lines),
      waypoint_table(plan.waypoints), summarise(plan.inputs), count_text(facts.keys), summarise(facts.keys),
      kick_lines(space, dry_run(space, problem.from, Player(plan.waypoints))));
}

std::string plans_table(const PoseSpace& space, Pose from, std::span<const Plan> plans, Prefer prefer) {
  const Approaches approaches(space, from);
  constexpr std::string_view kRow = "{:20}  {:5}  {:>6}  {:>9}  {:>4}  {:4}  {:>5}  {}\n";
  std::string text = fmt::format(kRow, tr("cells"), tr("kind"), tr("inputs"), tr("waypoints"), tr("keys"), tr("spin"),
                                 tr("lines"), tr("route"));
  std::size_t inputs = 0;
  std::size_t waypoints = 0;
  std::int64_t keys = 0;
  for (const Plan& plan : plans) {
    const PlanFacts facts = facts_of(space, from, plan);
    text += fmt::format(kRow, cells_text(plan.cells), label_of(approaches.to(plan.cells)), plan.inputs.size(),
                        plan.waypoints.size(), facts.keys.size(), short_label(facts.spin), facts.lines,
                        prefer == Prefer::Keys ? summarise(facts.keys) : summarise(plan.inputs));
    inputs += plan.inputs.size();
    waypoints += plan.waypoints.size();
    keys += std::ssize(facts.keys);
  }
  return text + fmt::format("\n{}, {}, {}\n", tr_n("{count} placement", "{count} placements", std::ssize(plans)),
                            totals(inputs, waypoints), tr_n("{count} key", "{count} keys", keys));
}

// Programs read this, so it is not translated, and keeps its wording whatever the window comes to say.
std::string reason_json(const Tick& tick, std::span<const Waypoint> waypoints) {
  const Pose aim = waypoints[tick.waypoint].aim;
  const std::size_t number = tick.waypoint + 1;
  std::string hit = "nothing";
  if (const std::optional<Square> cell = tick.obstacle) {
    hit = cell->y > kBottomRow ? "the floor" : cell->y < kTopRow ? "the ceiling" : "the wall";
    if (Well::contains(*cell)) hit = fmt::format("the cell at {},{}", cell->x, cell->y);
  }
  switch (tick.action) {
    case Action::FourTurns:
      return fmt::format("four turns without reaching turn {} of waypoint {}, blocked by {}", name_of(aim.turn), number,
                         hit);
    case Action::Blocked:
      return fmt::format("the move {} to waypoint {} is blocked by {}", name_of(tick.input.value_or(Input::Down)),
                         number, hit);
    case Action::AimAbove:
      return fmt::format("waypoint {} is in row {}, above the piece in row {}", number, aim.y, tick.before.y);
    case Action::Locked: return fmt::format("the piece locks at {}, which is not the target", to_text(tick.after));
    default: break;
  }
  if (tick.obstacle) return fmt::format("the piece would land on {}, short of waypoint {}", hit, number);
  return fmt::format("the piece would not come to rest on waypoint {} at {}", number, to_text(aim));
}

Json check_json(const WellProblem& problem, std::span<const Waypoint> waypoints, std::span<const Tick> ticks) {
  const bool lands = locks_on(problem.target, problem.space.piece(), ticks);
  Json json{{"lands", lands}};
  json.update(route_json(inputs_made(ticks), waypoints));
  json["spin"] = name_of(spin_of(problem.space, problem.from, inputs_made(ticks)));
  const Tick& last = ticks.back();
  json["failure"] = lands ? Json()
                          : Json{{"tick", ticks.size()},
                                 {"state", name_of(last.state)},
                                 {"waypoint", last.waypoint + 1},
                                 {"pose", to_text(last.after)},
                                 {"cell", last.obstacle ? Json{last.obstacle->x, last.obstacle->y} : Json()},
                                 {"reason", reason_json(last, waypoints)}};
  return json;
}

std::string check_text(const WellProblem& problem, const Colours& colours, std::span<const Waypoint> waypoints,
                       std::span<const Tick> ticks, const std::optional<Plan>& best) {
  const PoseSpace& space = problem.space;
  const std::vector<Input> inputs = inputs_made(ticks);
  const std::optional<Placement> drawn =
      space.well().fits(problem.target) ? std::optional(problem.target) : std::nullopt;
  std::string text = well_picture({space.well(), drawn, colours}) + "\n";
  if (locks_on(problem.target, space.piece(), ticks)) {
    text += fmt::format("{}\n\n{}\n{}\n",
                        tr("yours: lands with {totals}", {{"totals", totals(inputs.size(), waypoints.size())}}),
                        waypoint_table(waypoints), summarise(inputs));
  } else {
    text += fmt::format(
        "{}\n{}\n\n{}",
        tr("yours: fails at tick {tick}, in state '{state}', with the piece at {pose}:",
           {{"tick", ticks.size()}, {"state", label_of(ticks.back().state)}, {"pose", to_text(ticks.back().after)}}),
        failure_of(ticks.back(), waypoints), waypoint_table(waypoints));
  }
  text += kick_lines(space, ticks);
  if (!best) return text + fmt::format("\n{}\n", tr("best: none, as no inputs bring the piece to rest on the target"));
  return text + fmt::format("\n{}\n\n{}\n{}\n",
                            tr("best: {totals}", {{"totals", totals(best->inputs.size(), best->waypoints.size())}}),
                            waypoint_table(best->waypoints), summarise(best->inputs));
}

}  // namespace pathscope
