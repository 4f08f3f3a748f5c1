#include "app/cli/search_flags.h"

#include "core/formats/text_map.h"

namespace pathscope::cli {
namespace {

std::string flag_of(const Setting& setting) { return fmt::format("--{}", setting.name); }

Result<GridSettings> read_settings(const Arguments& arguments) {
  GridSettings settings;
  const GridAlgorithm* algorithm = &algorithm_of(settings);
  if (const Result<void> read = arguments.read("--algo", algorithm, find_algorithm); !read) return error_of(read);
  settings.algorithm = algorithm->name;
  for (const Setting& setting : grid_settings()) {
    const std::string flag = flag_of(setting);
    if (!arguments.has(flag)) continue;
    if (const Result<void> set = setting.set(settings, arguments.text(flag)); !set)
      return fail("{}: {}", flag, set.error());
  }
  return settings;
}

Result<SharedProblem> read_problem(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("MAP");
  Result<Map> map = read_input(name, streams).and_then(read_text_map);
  if (!map) return fail("{}", in_file(name, map.error()));
  const Result<void> moved =
      first_error({arguments.read("--start", map->start, parse_cell), arguments.read("--goal", map->goal, parse_cell)});
  if (!moved) return error_of(moved);
  Result<GridProblem> problem = make_problem(*map);
  if (!problem)
    return fail("{}{}", in_file(name, problem.error()),
                map->start && map->goal ? "" : "; mark it, or give --start X,Y and --goal X,Y");
  return std::make_shared<const GridProblem>(std::move(*problem));
}

}  // namespace

std::vector<Option> map_and_search_options(std::initializer_list<Option> own) {
  std::vector<std::string> algorithms;
  for (const GridAlgorithm& algorithm : grid_algorithms()) algorithms.emplace_back(algorithm.name);
  std::vector<Option> options{{"MAP", "", "A map file, or - for standard input"}};
  options.insert(options.end(), own);
  options.push_back({"--algo", "NAME", fmt::format("One of {}; astar by default", join(algorithms, ", "))});
  options.push_back({"--start", "X,Y", "Overrides the map's S; 0,0 is the top left"});
  options.push_back({"--goal", "X,Y", "Overrides the map's G"});
  for (const Setting& setting : grid_settings()) {
    options.push_back(
        {flag_of(setting), setting.choices.empty() ? "VALUE" : one_of(setting.choices), std::string(setting.help)});
  }
  return options;
}

Result<GridTask> read_grid_task(const Arguments& arguments, const Streams& streams) {
  const Result<GridSettings> settings = read_settings(arguments);
  if (!settings) return error_of(settings);
  const Result<SharedProblem> problem = read_problem(arguments, streams);
  if (!problem) return error_of(problem);
  Result<std::unique_ptr<Run>> run = make_run(*problem, *settings);
  if (!run) return error_of(run);
  return GridTask{*problem, *settings, std::move(*run)};
}

}  // namespace pathscope::cli
