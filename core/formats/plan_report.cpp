#include "core/formats/plan_report.h"

#include <nlohmann/json.hpp>

#include "core/formats/well_file.h"

namespace pathscope {
namespace {

Json to_json(const Plan& plan) {
  Json json{{"cells", Json::array()}, {"inputs", Json::array()}, {"waypoints", Json::array()}};
  for (const Square cell : plan.cells) json["cells"].push_back({cell.x, cell.y});
  for (const Input input : plan.inputs) json["inputs"].push_back(name_of(input));
  for (const auto& [aim, horizontal_first] : plan.waypoints) {
    json["waypoints"].push_back(
        {{"x", aim.x}, {"y", aim.y}, {"turn", name_of(aim.turn)}, {"horizontal_first", horizontal_first}});
  }
  return json;
}

std::string totals(std::size_t inputs, std::size_t waypoints) {
  return fmt::format("{}, {}", counted(static_cast<std::int64_t>(inputs), "input"),
                     counted(static_cast<std::int64_t>(waypoints), "waypoint"));
}

}  // namespace

Json plans_json(std::span<const Plan> plans) {
  Json list = Json::array();
  for (const Plan& plan : plans) list.push_back(to_json(plan));
  return {{"plans", list}};
}

std::string plan_text(const Well& well, const Plan& plan) {
  const std::string picture = write_well({well, plan.cells});
  const std::vector<std::string_view> rows = words(picture, "\n");
  std::string text = "    0123456789\n";
  for (int y = kBottomRow + 1 - static_cast<int>(rows.size()); const std::string_view row : rows)
    text += fmt::format("{:3} {}\n", y++, row);
  text += fmt::format("\n{}\n\n  #  aim    turn  first\n", totals(plan.inputs.size(), plan.waypoints.size()));
  for (int number = 1; const auto& [aim, horizontal_first] : plan.waypoints) {
    text += fmt::format("{:3}  {:6} {:5} {}\n", number++, fmt::format("{},{}", aim.x, aim.y), name_of(aim.turn),
                        horizontal_first ? "horizontal" : "vertical");
  }
  return text + fmt::format("\n{}\n", summarise(plan.inputs));
}

std::string plans_table(std::span<const Plan> plans) {
  std::string text = fmt::format("{:20}  inputs  waypoints  route\n", "cells");
  std::size_t inputs = 0;
  std::size_t waypoints = 0;
  for (const Plan& plan : plans) {
    std::string cells;
    for (const Square cell : plan.cells) cells += fmt::format("{},{} ", cell.x, cell.y);
    text += fmt::format("{:20}  {:6}  {:9}  {}\n", cells, plan.inputs.size(), plan.waypoints.size(),
                        summarise(plan.inputs));
    inputs += plan.inputs.size();
    waypoints += plan.waypoints.size();
  }
  return text + fmt::format("\n{}, {}\n", counted(static_cast<std::int64_t>(plans.size()), "placement"),
                            totals(inputs, waypoints));
}

}  // namespace pathscope
