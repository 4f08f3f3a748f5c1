#include "app/cli/search_flags.h"

#include "app/cli/setting_flags.h"
#include "core/base/catalogue.h"
#include "core/grid/search/grid_space.h"

namespace pathscope::cli {
namespace {

std::vector<Option> grid_setting_options() {
  std::vector<Option> options;
  for (const Setting& setting : grid_settings()) options.push_back(option_of(setting));
  return options;
}

}  // namespace

Result<GridSettings> read_settings(const Arguments& arguments, std::string_view algorithm,
                                   GridSettings (*adapt)(GridSettings)) {
  GridSettings settings;
  if (arguments.has("--algo")) {
    const Result<const GridAlgorithm*> found = find_algorithm(split(algorithm, ':').front());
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
  // Settings do not depend on the map.
  return with_setting_flags(grid_space(nullptr, settings), grid_setting_options(), arguments, algorithm)
      .map([](const SharedSpace& space) { return dynamic_cast<const GridSpace&>(*space).grid_settings(); });
}

Result<GridSettings> with_paint_flags(GridSettings settings, const Arguments& arguments, const GridProblem& problem) {
  const Notation notation = settings.notation(problem.grid);
  std::vector<MapChange> changes;
  for (const std::string& text : arguments.all("--paint")) {
    const Result<MapChange> change = parse_change(text, notation);
    const Result<void> fits =
        change.and_then([&](const MapChange& one) { return check_change(one, problem.grid, notation); });
    if (!fits) return fail("--paint: {}", fits.error());
    changes.push_back(*change);
  }
  std::ranges::stable_sort(changes, {}, &MapChange::moves);
  for (MapChange& change : changes) {
    Result<MapChanges> more = settings.changes.with(settings.changes.size(), std::move(change));
    if (!more) return fail("--paint: {}", more.error());
    settings.changes = std::move(*more);
  }
  return settings;
}

void remark_on_drive_flags(const GridSettings& settings, const Arguments& arguments, const Streams& streams) {
  const GridAlgorithm& algorithm = algorithm_of(settings);
  if (algorithm.drives || streams.remark == nullptr) return;
  const auto remark = [&](std::string_view flag) {
    if (!streams.remark->empty()) *streams.remark += "; ";
    *streams.remark += tr("{algorithm} ignores {flag}, which is for astar-drive and dstar-lite",
                          {{"algorithm", algorithm.name}, {"flag", flag}});
  };
  // A walker is blind already, and the report of a single run has a caution about painting.
  if (settings.sense && !algorithm.heeds("sight")) remark("--sense");
  if (!settings.changes.empty() && arguments.all("--algo").size() > 1) remark("--paint");
}

Result<SharedProblem> read_problem(const Arguments& arguments, const Streams& streams) {
  return read_given_problem(arguments.text("MAP"), arguments, streams).map([](GridProblem problem) {
    return std::make_shared<const GridProblem>(std::move(problem));
  });
}

std::vector<Option> map_and_search_options(std::initializer_list<Option> own) {
  std::vector<Option> options{{"MAP", "", tr("A map file, or - for standard input")}};
  options.insert(options.end(), own);
  options.push_back(
      {"--start", "X,Y", tr("Overrides the map's S; 0,0 is the top left, unless --coordinates says otherwise")});
  options.push_back({"--goal", "X,Y", tr("Overrides the map's G")});
  options.push_back({"--paint", "MOVES:X,Y",
                     tr("In a drive, paints a wall after so many moves; may be repeated. More cells follow a /, and "
                        "other ground an =, as in 3:2,0/2,1=free")});
  return search_options(with_reading_options(std::move(options)));
}

std::vector<Option> search_options(std::vector<Option> own) {
  std::vector<std::string> algorithms;
  for (const GridAlgorithm& algorithm : grid_algorithms()) algorithms.emplace_back(algorithm.name);
  std::vector<Option> options = std::move(own);
  options.push_back(
      {"--algo", "NAME",
       tr("One of {names}; astar by default, and ucs means dijkstra. Settings may follow, as in astar:weight=2",
          {{"names", join(algorithms, ", ")}})});
  options.push_back(preset_option());
  for (Option& option : grid_setting_options()) options.push_back(std::move(option));
  options.push_back(coordinates_option());
  return options;
}

Result<GridTask> read_grid_task(const Arguments& arguments, const Streams& streams) {
  Result<GridSettings> settings = read_settings(arguments, arguments.text("--algo"));
  if (!settings) return error_of(settings);
  const Result<SharedProblem> problem = read_problem(arguments, streams);
  if (!problem) return error_of(problem);
  settings = with_paint_flags(*settings, arguments, **problem);
  if (!settings) return error_of(settings);
  remark_on_drive_flags(*settings, arguments, streams);
  Result<std::unique_ptr<Run>> run = make_run(*problem, *settings);
  if (!run) return error_of(run);
  return GridTask{*problem, *settings, std::move(*run)};
}

}  // namespace pathscope::cli
