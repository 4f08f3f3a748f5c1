#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/scene_input.h"
#include "app/cli/search_flags.h"
#include "app/cli/teach_commands.h"
#include "core/formats/solution.h"
#include "core/formats/text_map.h"
#include "core/teach/hunter.h"
#include "core/tetris/piece_queue.h"

namespace pathscope::cli {
namespace {

Result<Hunter> make_hunter(const Arguments& arguments, const Streams& streams, const GridSettings& settings) {
  std::uint64_t seed = 1;
  if (const Result<void> read = arguments.read("--seed", seed, parse_seed); !read) return error_of(read);
  if (!arguments.has("--shrink")) return Hunter::among_random_maps(settings, seed);
  Arguments own = arguments;
  own.add("MAP", {arguments.text("--shrink")});
  Streams own_streams = streams;
  return unpack_scene(own, own_streams)
      .and_then([&] { return read_problem(own, own_streams); })
      .and_then([&](const SharedProblem& problem) {
        return Hunter::from_map(settings, *problem).map_error([&](const std::string& error) {
          return in_file(own.text("MAP"), error);
        });
      });
}

Result<Exit> hunt(const Arguments& arguments, const Streams& streams) {
  const Result<GridSettings> settings = read_settings(arguments, arguments.text("--algo"));
  if (!settings) return error_of(settings);
  Result<Hunter> hunter = make_hunter(arguments, streams, *settings);
  if (!hunter) return error_of(hunter);
  while (!hunter->done()) hunter->step();

  const std::string map = hunter->found() ? write_text_map(*hunter->found()) : "";
  if (arguments.has("--json")) {
    *streams.out << Json{{"rows", map.empty() ? Json() : Json(words(map, "\n"))},
                         {"tried", hunter->maps_tried()},
                         {"sentence", hunter->sentence()},
                         {"settings", to_json(*settings)}}
                 << '\n';
  } else {
    *streams.out << map << (map.empty() ? "" : "\n") << hunter->sentence() << '\n' << to_flags(*settings) << '\n';
  }
  return Exit::Answered;
}

}  // namespace

Subcommand hunt_command() {
  return {"hunt", "Find the smallest map on which a search misses the optimum or never arrives",
          "--algo greedy --moves 4 --seed 7",
          search_options({{"--seed", "S", "The same seed finds the same map; 1 by default"},
                          {"--shrink", "MAP", "Shrink this map instead of looking for one"},
                          json_option()}),
          hunt};
}

}  // namespace pathscope::cli
