#include "app/cli/search_flags.h"

#include <algorithm>

#include "core/formats/map_file.h"

namespace pathscope::cli {
namespace {

std::string flag_of(const Setting& setting) { return fmt::format("--{}", setting.name); }

/// Applies "weight=2".
Result<void> assign(GridSettings& settings, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const std::string name = lower_case(trim(assignment.substr(0, equals)));
  const auto setting = std::ranges::find(grid_settings(), name, &Setting::name);
  if (equals == std::string_view::npos || setting == grid_settings().end())
    return fail("{} is not a setting and its value, such as weight=2", excerpt(assignment));
  if (!algorithm_of(settings).heeds(name)) return fail("{} has no setting {}", settings.algorithm, name);
  return setting->set(settings, assignment.substr(equals + 1));
}

}  // namespace

Option coordinates_option() {
  return {
      "--coordinates", one_of(kNames<Coordinates>),
      "How cells are typed and shown; y-up counts from the bottom left. JSON cells are always [x,y] from the top left"};
}

Result<Coordinates> read_coordinates(const Arguments& arguments) {
  Coordinates coordinates = Coordinates::Xy;
  return arguments.read("--coordinates", coordinates, parse_name<Coordinates>).map([&] { return coordinates; });
}

Result<GridSettings> read_settings(const Arguments& arguments, std::string_view algorithm,
                                   GridSettings (*adapt)(GridSettings)) {
  GridSettings settings;
  const std::vector<std::string_view> parts = split(algorithm, ':');
  if (arguments.has("--algo")) {
    const Result<const GridAlgorithm*> found = find_algorithm(parts.front());
    if (!found) return fail("--algo: {}", found.error());
    settings.algorithm = (*found)->name;
  }
  const Result<Coordinates> coordinates = read_coordinates(arguments);
  if (!coordinates) return error_of(coordinates);
  settings.coordinates = *coordinates;
  Preset preset = Preset::Default;
  if (const Result<void> read = arguments.read("--preset", preset, parse_name<Preset>); !read) return error_of(read);
  settings = with_preset(settings, preset);
  if (adapt != nullptr && !arguments.has("--preset")) settings = adapt(settings);
  for (const Setting& setting : grid_settings()) {
    const std::string flag = flag_of(setting);
    if (!arguments.has(flag)) continue;
    if (const Result<void> set = setting.set(settings, arguments.text(flag)); !set)
      return fail("{}: {}", flag, set.error());
  }
  for (const std::string_view assignment : std::span(parts).subspan(1)) {
    if (const Result<void> set = assign(settings, assignment); !set) return fail("--algo: {}", set.error());
  }
  return settings;
}

Result<Map> read_given_map(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("MAP");
  Result<Map> map = read_input(name, streams).and_then(read_map);
  if (!map) return fail("{}", in_file(name, map.error()));
  const Result<Coordinates> coordinates = read_coordinates(arguments);
  if (!coordinates) return error_of(coordinates);
  const auto parse = [&](std::string_view text) { return Notation{*coordinates, map->grid.height()}.parse(text); };
  const Result<void> moved =
      first_error({arguments.read("--start", map->start, parse), arguments.read("--goal", map->goal, parse)});
  if (!moved) return error_of(moved);
  return map;
}

Result<SharedProblem> read_problem(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("MAP");
  const Result<Map> map = read_given_map(arguments, streams);
  if (!map) return error_of(map);
  const Coordinates coordinates = read_coordinates(arguments).value();
  Result<GridProblem> problem = make_problem_in(*map, coordinates);
  if (!problem) {
    const std::string hint = fmt::format("; mark it, or give --start {0} and --goal {0}",
                                         coordinates == Coordinates::RowColumn ? "ROW,COLUMN" : "X,Y");
    return fail("{}{}", in_file(name, problem.error()), map->start && map->goal ? "" : hint);
  }
  return std::make_shared<const GridProblem>(std::move(*problem));
}

std::vector<Option> map_and_search_options(std::initializer_list<Option> own) {
  std::vector<Option> options{{"MAP", "", "A map file, or - for standard input"}};
  options.insert(options.end(), own);
  options.push_back(
      {"--start", "X,Y", "Overrides the map's S; 0,0 is the top left, unless --coordinates says otherwise"});
  options.push_back({"--goal", "X,Y", "Overrides the map's G"});
  return search_options(std::move(options));
}

std::vector<Option> search_options(std::vector<Option> own) {
  std::vector<std::string> algorithms;
  for (const GridAlgorithm& algorithm : grid_algorithms()) algorithms.emplace_back(algorithm.name);
  std::vector<Option> options = std::move(own);
  options.push_back(
      {"--algo", "NAME",
       fmt::format("One of {}; astar by default. Settings may follow, as in astar:weight=2", join(algorithms, ", "))});
  options.push_back({"--preset", one_of(kNames<Preset>), "Whose conventions to start from; other flags overrule it"});
  for (const Setting& setting : grid_settings()) {
    options.push_back(
        {flag_of(setting), setting.choices.empty() ? "VALUE" : one_of(setting.choices), std::string(setting.help)});
  }
  options.push_back(coordinates_option());
  return options;
}

Result<GridTask> read_grid_task(const Arguments& arguments, const Streams& streams) {
  const Result<GridSettings> settings = read_settings(arguments, arguments.text("--algo"));
  if (!settings) return error_of(settings);
  const Result<SharedProblem> problem = read_problem(arguments, streams);
  if (!problem) return error_of(problem);
  Result<std::unique_ptr<Run>> run = make_run(*problem, *settings);
  if (!run) return error_of(run);
  return GridTask{*problem, *settings, std::move(*run)};
}

}  // namespace pathscope::cli
