#include "core/tetris/search/well_space.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/run_report.h"
#include "core/tetris/files/plan_report.h"
#include "core/tetris/files/well_report.h"
#include "core/tetris/labels.h"

namespace pathscope {

SharedSpace well_space(const WellProblem& problem, WellSearch search) {
  return std::make_shared<const WellSpace>(problem, search);
}

std::vector<const Algorithm*> WellSpace::algorithms() const {
  // Kicks make a turn impossible to undo, so a well cannot be searched from its target.
  return one_way_algorithms();
}

std::vector<SettingInForce> WellSpace::settings() const {
  static constexpr auto kPreferLabels = names(tr_noop("inputs"), tr_noop("waypoints"), tr_noop("keys"));
  std::vector<SettingInForce> in_force{
      {{"rules", tr_noop("Turns"), tr_noop("The rotation system"), kNames<TurnRules>, kRuleLabels},
       std::string(name_of(problem_.space.rules())),
       true}};
  if (weighs_costs(search_.algorithm)) {
    in_force.push_back(
        {{"prefer", tr_noop("Fewest"), tr_noop("What a route should have fewest of"), kNames<Prefer>, kPreferLabels},
         std::string(name_of(search_.prefer)),
         true});
  }
  std::ranges::copy(settings_in_force(search_.settings, algorithm()), std::back_inserter(in_force));
  return in_force;
}

Result<SharedSpace> WellSpace::with(std::string_view setting, std::string_view value) const {
  WellSearch search = search_;
  TurnRules rules = problem_.space.rules();
  const Result<void> set =
      setting == "algo"     ? parse_name<WellAlgorithm>(value).map([&](WellAlgorithm one) { search.algorithm = one; })
      : setting == "prefer" ? parse_name<Prefer>(value).map([&](Prefer one) { search.prefer = one; })
      : setting == "rules"  ? parse_name<TurnRules>(value).map([&](TurnRules one) { rules = one; })
                            : set_by_name(search.settings, setting, value);
  return set.map([&] {
    WellProblem problem = problem_;
    problem.space = problem.space.with(rules);
    return well_space(problem, search);
  });
}

Result<NodeId> WellSpace::node_named(std::string_view name) const {
  std::vector<std::string_view> parts = pathscope::words(name, " ,()[]\"'");
  const Result<Spin> spin = parse_name<Spin>(parts.size() > 3 && problem_.spin ? parts.back() : "");
  if (spin) parts.pop_back();
  Leg leg = Leg::Fresh;
  if (parts.size() == 4 && counting_of(search_) == WellCost::WaypointsThenInputs) {
    const auto* found = std::ranges::find(kLegLetters, parts.back());
    if (found == kLegLetters.end())
      return refuse("{text} is not the legs of a waypoint, such as hv", {{"text", excerpt(parts.back())}});
    leg = static_cast<Leg>(found - kLegLetters.begin());
    parts.pop_back();
  }
  return parse_pose(join(std::vector<std::string>(parts.begin(), parts.end()), ","))
      .and_then([&](Pose pose) -> Result<NodeId> {
        if (problem_.space.fits(pose)) return id_of(pose, leg, spin.value_or(Spin::None));
        return refuse("the piece does not fit at ({pose})", {{"pose", to_text(pose)}});
      });
}

Naming WellSpace::naming() const {
  const auto in_bounds = [](std::string_view name) {
    const Result<Pose> pose = parse_pose(name.substr(0, name.find(' ')));
    return pose && PoseSet::has_column(pose->x) && pose->y >= PoseSet::kLeastY && pose->y <= kBottomRow;
  };
  const auto json = [](std::string_view name) {
    const Result<Pose> pose = parse_pose(name);
    return pose ? Json{pose->x, pose->y, name_of(pose->turn)} : Json(name);
  };
  return {.node_key = "pose",
          .problem = "well",
          .choices = {{}, {}, kNames<Turn>},
          .negative_numbers = true,
          .in_bounds = in_bounds,
          .json = json};
}

Json WellSpace::node_json(NodeId node) const {
  const Pose pose = pose_of(node);
  Json json{pose.x, pose.y, name_of(pose.turn)};
  if (leg_of(node) != Leg::Fresh) json.push_back(kLegLetters[static_cast<std::size_t>(leg_of(node))]);
  if (spin_of(node) != Spin::None) json.push_back(name_of(spin_of(node)));
  return json;
}

double WellSpace::length(Cost cost) const {
  const WellCost counting = counting_of(search_);
  if (counting == WellCost::WaypointsThenInputs) cost -= cost % kWellUnit;
  if (counting == WellCost::DownsThenKeys) cost %= kDownCost;
  return static_cast<double>(cost) / kWellUnit;
}

std::vector<Plan> WellSpace::plans_of(const Run& finished) const {
  if (finished.outcome() != Outcome::Found) return {};
  return {WellDomain(problem_, counting_of(search_)).plan_along(finished.path())};
}

void WellSpace::add_to_report(Json& report, ReportPart part, const Run& finished) const {
  if (part == ReportPart::Path) report.update(plans_json(problem_.space, problem_.from, plans_of(finished)));
}

RunDescription WellSpace::describe(const Run& finished, Traps /*traps*/) const {
  RunDescription description{well_picture(WellFile{problem_.space.well(), problem_.target})};
  for (const Plan& plan : plans_of(finished)) {
    std::string inputs;
    for (const Input input : plan.inputs) inputs.append(label_of(input)).append(" ");
    description.details = report_line(tr("inputs"), inputs + tr("drop"));
    const PlanFacts facts = facts_of(problem_.space, problem_.from, plan);
    description.details += report_line(tr("keys"), summarise(facts.keys));
    description.details += report_line(tr("result"), result_of(facts.spin, facts.lines));
  }
  return description;
}

std::optional<FloorPlan> WellSpace::floor_plan() const {
  return FloorPlan{.width = kWellWidth,
                   .top = kTopRow,
                   .height = kWellRows,
                   .is_wall = [well = problem_.space.well()](int x, int y) { return well.is_filled({x, y}); },
                   .place = [](NodeId node) { return std::array{pose_of(node).x, pose_of(node).y}; },
                   .places_are_shared = true};
}

}  // namespace pathscope
