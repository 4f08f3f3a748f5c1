// The released section: commands of this build's program against those of an earlier one, taking turns.
#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdlib>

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

double speed_up(const char* earlier, const std::string& arguments) {
  double theirs = std::numeric_limits<double>::infinity();
  double ours = theirs;
  for (int round = 0; round < 25; ++round) {
    theirs = std::min(theirs, seconds_of_command(fmt::format("'{}' {}", earlier, arguments)));
    ours = std::min(ours, seconds_of_command(fmt::format("'{}' {}", PATHSCOPE_PROGRAM, arguments)));
  }
  return theirs / ours;
}

}  // namespace

void released_section(Bench& /*bench*/) {
  const char* earlier = std::getenv("PATHSCOPE_RELEASED");
  if (earlier == nullptr)
    return fmt::print("Skipped: PATHSCOPE_RELEASED does not name an earlier release's program.\n");
  Bench::at_least("perft empty IOLJSZ, times the release's speed", speed_up(earlier, "perft empty IOLJSZ"), 2.2);
  const auto folder = Bench::data("movingai");
  if (!folder) return;
  const auto scen = [&](std::string_view map, std::string_view flags) {
    return speed_up(earlier, fmt::format("scen '{}' {}", (*folder / map).string(), flags));
  };
  Bench::at_least("scen with least-rise, times the release's speed", scen("Berlin_0_256.map.scen", "--ties least-rise"),
                  1);
  Bench::at_least("scen with jps, times the release's speed", scen("16room_000.map.scen", "--algo jps"), 1);
}

}  // namespace pathscope::bench
