#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/graph_flags.h"
#include "app/cli/grid_commands.h"
#include "app/cli/search_flags.h"
#include "app/cli/setting_flags.h"
#include "core/base/catalogue.h"
#include "core/formats/run_report.h"
#include "core/grid/search/grid_space.h"

namespace pathscope::cli {
namespace {

// The names of algorithms and flags are not translated.
constexpr auto kPlanners = names("astar", "dstar-lite");
constexpr auto kDriveSettings = names("--moves", "--corners", "--ties", "--sense");

Result<Exit> drive(const Arguments& given, const Streams& streams) {
  // Here "astar" is the drive that plans with it.
  const std::string chosen = given.has("--algo") ? given.text("--algo") : "astar";
  const std::string_view name = split(chosen, ':').front();
  const Result<std::size_t> planner = parse_choice(name == kAStarDrive ? "astar" : name, kPlanners);
  if (!planner) return fail("--algo: {}", planner.error());
  Arguments arguments = given;
  arguments.add("--algo",
                {fmt::format("{}{}", *planner == 0 ? kAStarDrive : kPlanners[1], chosen.substr(name.size()))});

  if (names_a_graph(given.text("MAP"), given, streams)) return refuse("a drive needs a map, and this is a graph");
  const Result<GridTask> task = read_grid_task(arguments, streams);
  if (!task) return error_of(task);
  const GridSpace space(task->problem, task->settings);
  const Result<std::string> report =
      arguments.has("--json")
          ? solution_json(space, Traps::Skip).map([](const Json& json) { return json.dump() + '\n'; })
          : solution_text(space, Traps::Skip);
  if (!report) return error_of(report);
  *streams.out << *report;
  return Exit::Answered;
}

}  // namespace

Subcommand drive_command() {
  std::vector<Option> options = map_and_search_options({json_option()});
  std::erase_if(options, [](const Option& option) {
    const auto is_its_flag = [&](const Setting& setting) { return flag_of(setting) == option.name; };
    return option.name == "--preset" ||
           (std::ranges::any_of(grid_settings(), is_its_flag) && std::ranges::count(kDriveSettings, option.name) == 0);
  });
  *std::ranges::find(options, "--algo", &Option::name) = {
      "--algo", one_of(kPlanners), tr("astar, the default, plans afresh each time; dstar-lite repairs its last plan")};
  return {"drive", tr("Walk an agent from S to G, planning again whenever what it knows changes"),
          "examples/cup.txt --algo dstar-lite --sense 2", options, drive};
}

}  // namespace pathscope::cli
