// bench [--quick] [SECTION...] runs the named sections, or all of them. docs/performance.md gives the method.
// Exits with 1 if any answer is wrong.
#include <fmt/format.h>

#include <cstdio>
#include <span>

#include "tests/bench/bench.h"

namespace pathscope::bench {
namespace {

struct Section {
  std::string_view name;
  void (*run)(Bench&);
};

int run_sections(std::span<char*> arguments) {
  const std::vector<Section> sections{
      // Those that weigh a child process come first, while this one is small.
      {"reading", reading_section},
      {"graph", graph_section},
      {"timeline", timeline_section},
      {"grid", grid_section},
      {"graph-search", graph_search_section},
      {"released", released_section},
      {"drive", drive_section},
      {"well", well_section},
      {"steps", steps_section},
      {"window", window_section},
      {"graph-window", graph_window_section},
  };

  bool quick = false;
  std::vector<Section> chosen;
  for (const std::string_view argument : arguments) {
    if (const auto named = std::ranges::find(sections, argument, &Section::name); named != sections.end()) {
      chosen.push_back(*named);
    } else if (argument == "--quick") {
      quick = true;
    } else {
      fmt::print(stderr, "usage: bench [--quick]");
      for (const Section& section : sections) fmt::print(stderr, " [{}]", section.name);
      fmt::print(stderr, "\n");
      return argument == "--help" ? 0 : 2;
    }
  }

  Bench bench(quick);
  for (const Section& section : chosen.empty() ? sections : chosen) {
    fmt::print("== {}\n", section.name);
    section.run(bench);
    fmt::print("\n");
  }
  if (bench.wrong_answers() > 0) fmt::print("Wrong answers: {}\n", bench.wrong_answers());
  return bench.wrong_answers() > 0 ? 1 : 0;
}

}  // namespace
}  // namespace pathscope::bench

int main(int argc, char** argv) try {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  return pathscope::bench::run_sections(std::span(argv + 1, argv + argc));
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 2;
}
