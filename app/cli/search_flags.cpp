#include "app/cli/search_flags.h"

#include <algorithm>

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

Result<SharedProblem> read_problem(const Arguments& arguments, const Streams& streams) {
  return read_given_problem(arguments.text("MAP"), arguments, streams).map([](GridProblem problem) {
    return std::make_shared<const GridProblem>(std::move(problem));
  });
}

std::vector<Option> map_and_search_options(std::initializer_list<Option> own) {
  std::vector<Option> options{{"MAP", "", "A map file, or - for standard input"}};
  options.insert(options.end(), own);
  options.push_back(
      {"--start", "X,Y", "Overrides the map's S; 0,0 is the top left, unless --coordinates says otherwise"});
  options.push_back({"--goal", "X,Y", "Overrides the map's G"});
  return search_options(with_reading_options(std::move(options)));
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
