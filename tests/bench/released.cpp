// The released section: commands of this build's program against those of an earlier one, taking turns.
#include <fmt/format.h>
#include <sys/resource.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "app/model/program.h"
#include "core/formats/file.h"
#include "tests/bench/bench.h"

namespace pathscope::bench {
namespace {

/// The processor time of the command and all that it starts.
double seconds_of_command(const std::string& command) {
  const auto used = [] {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
  };
  const double before = used();
  must(run_program(command, "", {.seconds = 600, .output_bytes = kMaxFileBytes}).finish());
  return used() - before;
}

/// Only its searching, by its own account, which leaves out the reading of the map.
double seconds_of_search(const std::string& command) {
  const std::string report =
      must(run_program(command + " --json", "", {.seconds = 600, .output_bytes = kMaxFileBytes}).finish());
  return Json::parse(report).at("seconds").get<double>();
}

double speed_up(const char* earlier, const std::string& arguments, double (*seconds_of)(const std::string&)) {
  double theirs = std::numeric_limits<double>::infinity();
  double ours = theirs;
  for (int round = 0; round < 25; ++round) {
    theirs = std::min(theirs, seconds_of(fmt::format("'{}' {}", earlier, arguments)));
    ours = std::min(ours, seconds_of(fmt::format("'{}' {}", PATHSCOPE_PROGRAM, arguments)));
  }
  return theirs / ours;
}

}  // namespace

void released_section(Bench& /*bench*/) {
  const char* earlier = std::getenv("PATHSCOPE_RELEASED");
  if (earlier == nullptr)
    return fmt::print("Skipped: PATHSCOPE_RELEASED does not name an earlier release's program.\n");
  Bench::at_least("perft empty IOLJSZ, times the release's speed",
                  speed_up(earlier, "perft empty IOLJSZ", seconds_of_command), 2.2);
  const auto folder = Bench::data("movingai");
  if (!folder) return;
  const auto scen = [&](std::string_view map, std::string_view flags) {
    return speed_up(earlier, fmt::format("scen '{}' {}", (*folder / map).string(), flags), seconds_of_search);
  };
  Bench::at_least("scen with least-rise, times the release's speed", scen("Berlin_0_256.map.scen", "--ties least-rise"),
                  1);
  Bench::at_least("scen with jps, times the release's speed", scen("16room_000.map.scen", "--algo jps"), 1);
}

}  // namespace pathscope::bench
