#include "app/cli/space_input.h"

#include <algorithm>
#include <ranges>

#include "app/cli/graph_flags.h"
#include "app/cli/queue_names.h"
#include "app/cli/search_flags.h"
#include "app/cli/setting_flags.h"
#include "app/cli/well_flags.h"
#include "core/base/catalogue.h"
#include "core/graph/search/graph_space.h"
#include "core/grid/search/grid_space.h"
#include "core/tetris/files/fumen_text.h"
#include "core/tetris/search/well_space.h"

namespace pathscope::cli {
namespace {

/// Gives a problem that has been read its settings, from the flags and a value of --algo.
using SpaceMaker = std::function<Result<SharedSpace>(std::string_view algorithm)>;

struct SpaceKind {
  std::string_view pane;  ///< Its name for --pane.
  /// The message for a flag of each other kind, in the order of kSpaceKinds.
  std::array<std::string_view, 3> foreign_flag;
  bool (*recognises)(const Arguments&, const Streams&);
  /// Its flags. Every kind also has --algo and the engine's settings.
  std::vector<Option> (*options)();
  Result<SpaceMaker> (*read)(const Arguments&, const Streams&);
};

Result<SpaceMaker> read_grid_space(const Arguments& arguments, const Streams& streams) {
  return read_problem(arguments, streams).map([&](SharedProblem problem) -> SpaceMaker {
    return [arguments, &streams, problem = std::move(problem)](std::string_view algorithm) {
      return read_settings(arguments, algorithm)
          .and_then([&](GridSettings settings) { return with_paint_flags(std::move(settings), arguments, *problem); })
          .map([&](GridSettings settings) {
            remark_on_drive_flags(settings, arguments, streams);
            return grid_space(problem, std::move(settings));
          });
    };
  });
}

bool is_readable(const Arguments& arguments, const Streams& streams) {
  return read_input(arguments.text("MAP"), streams).has_value();
}

bool names_a_well(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("MAP");
  const Result<std::string> bytes = read_input(name, streams);
  if (!bytes) return name == "empty" || fumen::has_mark(name);
  // A well's rows also make a map once they are given both ends, as a scene's grid always is.
  if (arguments.has("--start") && arguments.has("--goal")) return false;
  return lower_case(name).ends_with(".well") || fumen::has_mark(*bytes) || is_field_file(*bytes);
}

std::vector<Option> well_space_options() {
  std::vector<Option> options = joined({piece_options(), target_options(), {prefer_option()}});
  std::erase_if(options, [](const Option& option) { return option.name == "WELL" || option.name == "--kind"; });
  for (Option& option : options) option.help = paragraph({tr("For a well."), option.help});
  return options;
}

Result<SpaceMaker> read_well_space(const Arguments& arguments, const Streams& streams) {
  WellSearch search;
  if (const Result<void> read = arguments.read("--prefer", search.prefer, parse_name<Prefer>); !read)
    return error_of(read);
  Arguments as_well = arguments;
  as_well.add("WELL", {arguments.text("MAP")});
  const Result<GivenPiece> given = read_given_piece(as_well, streams);
  if (!given) return error_of(given);
  const Result<Placement> target = marked_target(*given);
  if (!target) return fail("{}", in_file(given->well.name, target.error()));
  return [arguments,
          space = well_space(given->problem(*target), search)](std::string_view algorithm) -> Result<SharedSpace> {
    const Result<SharedSpace> chosen =
        arguments.has("--algo") ? space->with("algo", split(algorithm, ':').front()) : space;
    if (!chosen) return fail("--algo: {}", chosen.error());
    return with_setting_flags(*chosen, engine_options(), arguments, algorithm);
  };
}

Result<SpaceMaker> read_graph_space(const Arguments& arguments, const Streams& streams) {
  return read_graph_problem(arguments.text("MAP"), arguments, streams).map([&](SharedGraph problem) -> SpaceMaker {
    return [arguments, problem = std::move(problem)](std::string_view algorithm) {
      return read_graph_settings(arguments, algorithm).map([&](const GraphSettings& settings) {
        return graph_space(problem, settings);
      });
    };
  });
}

/// A file is of the first kind that recognises it. The last takes any that can be read.
constexpr std::array kSpaceKinds{
    SpaceKind{
        "graph",
        {"", tr_noop("{flag} is for a well, and this is a graph"), tr_noop("{flag} is for a map, and this is a graph")},
        [](const Arguments& arguments, const Streams& streams) {
          return names_a_graph(arguments.text("MAP"), arguments, streams);
        },
        [] { return joined({graph_reading_options(), graph_search_options()}); },
        read_graph_space},
    SpaceKind{
        "well",
        {tr_noop("{flag} is for a graph, and this is a well"), "", tr_noop("{flag} is for a map, and this is a well")},
        names_a_well,
        well_space_options,
        read_well_space},
    SpaceKind{"grid",
              {tr_noop("{flag} is for a graph, and this looks like a map; --pane graph reads it as a graph"),
               tr_noop("{flag} is for a well, and this is a map"), ""},
              is_readable,
              [] { return map_and_search_options({}); },
              read_grid_space},
};

std::vector<std::string_view> pane_names() {
  std::vector<std::string_view> panes(kSpaceKinds.size());
  std::ranges::transform(kSpaceKinds, panes.rbegin(), &SpaceKind::pane);
  return panes;
}

Result<const SpaceKind*> kind_of(const Arguments& arguments, const Streams& streams) {
  if (!arguments.has("--pane")) {
    for (const SpaceKind& kind : kSpaceKinds) {
      if (kind.recognises(arguments, streams)) return &kind;
    }
    const std::string name = arguments.text("MAP");
    return fail("{}", in_file(name, read_input(name, streams).error()));
  }
  const std::vector<std::string_view> panes = pane_names();
  const Result<std::size_t> chosen = parse_choice(arguments.text("--pane"), panes);
  if (!chosen) return fail("--pane: {}", chosen.error());
  return std::ranges::find(kSpaceKinds, panes[*chosen], &SpaceKind::pane);
}

}  // namespace

Result<void> refuse_foreign_flags(std::string_view pane, const Arguments& arguments) {
  const SpaceKind& kind = *std::ranges::find(kSpaceKinds, pane, &SpaceKind::pane);
  const std::vector<Option> own = joined({kind.options(), engine_options(), {Option{"MAP"}, Option{"--algo"}}});
  for (std::size_t other = kSpaceKinds.size(); other-- > 0;) {
    for (const Option& option : kSpaceKinds[other].options()) {
      if (arguments.has(option.name) && std::ranges::count(own, option.name, &Option::name) == 0)
        return refuse(kind.foreign_flag[other], {{"flag", option.name}});
    }
  }
  return {};
}

std::vector<Option> space_options(std::initializer_list<Option> own) {
  std::vector<Option> options{
      {"MAP", "", tr("A map, a graph, a scene or a well (a .well or field file, or a fumen); - for standard input")}};
  options.insert(options.end(), own);
  options.push_back(queue_names_option());
  options.push_back({"--pane", one_of(pane_names()),
                     tr("Which pane of a scene, by default its grid, or its graph if that is in use; of any other "
                        "file, what to read it as")});
  for (const SpaceKind& kind : std::views::reverse(std::span(kSpaceKinds).subspan(1))) {
    for (Option& option : kind.options()) {
      if (std::ranges::count(options, option.name, &Option::name) == 0) options.push_back(std::move(option));
    }
  }
  return with_graph_options(std::move(options), kSpaceKinds.front().options());
}

Result<std::vector<SharedSpace>> read_spaces(const Arguments& arguments, const Streams& streams,
                                             std::span<const std::string> algorithms) {
  const Result<SpaceMaker> make = kind_of(arguments, streams).and_then([&](const SpaceKind* kind) {
    return refuse_foreign_flags(kind->pane, arguments).and_then([&] { return kind->read(arguments, streams); });
  });
  if (!make) return error_of(make);
  std::vector<SharedSpace> spaces;
  for (const std::string& algorithm : algorithms) {
    Result<Task<SharedSpace>> preparing = (*make)(algorithm).and_then(
        [&](const SharedSpace& space) { return space->prepare(spaces.empty() ? nullptr : spaces.back().get()); });
    if (!preparing) return error_of(preparing);
    spaces.push_back(preparing->finish());
  }
  return spaces;
}

Result<SharedSpace> read_space(const Arguments& arguments, const Streams& streams) {
  return read_spaces(arguments, streams, std::array{arguments.text("--algo")})
      .map([](const std::vector<SharedSpace>& spaces) { return spaces.front(); });
}

}  // namespace pathscope::cli
