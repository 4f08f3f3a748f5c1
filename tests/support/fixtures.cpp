#include "tests/support/fixtures.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "app/cli/cli.h"
#include "core/formats/text_file.h"
#include "core/grid/files/text_map.h"

namespace pathscope::test {

std::string mock_bot(std::string_view manner, std::string_view log) {
  return fmt::format("python3 -S '{}/tests/fixtures/mock_bot.py' {} {}", PATHSCOPE_SOURCE, manner, log);
}

std::string example_path(std::string_view name) { return fmt::format("{}/examples/{}", PATHSCOPE_SOURCE, name); }

std::optional<std::filesystem::path> data_path(std::string_view name) {
  const char* folder = std::getenv("PATHSCOPE_DATA");
  if (folder == nullptr) return std::nullopt;
  return std::filesystem::path(folder) / name;
}

GridProblem problem_of(std::string map) {
  if (map.ends_with(".txt")) map = must(read_file(example_path(map)));
  std::ranges::replace(map, '/', '\n');
  return must(read_text_map(map).and_then(make_problem));
}

WellFile well_example(std::string_view name) { return must(read_file(example_path(name)).and_then(read_well)); }

GridSettings settings_of(std::string_view text) {
  GridSettings settings;
  for (const std::string_view word : words(text)) {
    const std::vector<std::string_view> parts = split(word, '=');
    if (parts.size() == 1) {
      settings.algorithm = word;
      continue;
    }
    const auto setting = std::ranges::find(grid_settings(), parts[0], &Setting::name);
    if (setting == grid_settings().end()) throw std::runtime_error("no such setting");
    must(setting->set(settings, parts[1]));
  }
  return settings;
}

std::unique_ptr<Run> fresh_run(const GridProblem& problem, std::string_view settings) {
  return must(make_run(std::make_shared<const GridProblem>(problem), settings_of(settings)));
}

std::unique_ptr<Run> solved(const GridProblem& problem, std::string_view settings) {
  std::unique_ptr<Run> run = fresh_run(problem, settings);
  run->advance(kNoLimit);
  return run;
}

SharedSpace space_of(const GridProblem& problem, std::string_view settings) {
  return grid_space(std::make_shared<const GridProblem>(problem), settings_of(settings));
}

std::string listed(const std::vector<Cell>& cells) {
  std::vector<std::string> parts(cells.size());
  std::ranges::transform(cells, parts.begin(), [](Cell cell) { return to_text(cell); });
  return join(parts, " ");
}

GridProblem random_problem(Random& random, int largest_side, bool weights) {
  Grid grid(random.between(1, largest_side), random.between(1, largest_side));
  const int walls = random.between(0, 45);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (weights && random.percent(40)) grid.set({x, y}, {static_cast<std::uint8_t>(random.between(2, 9))});
      if (random.percent(walls)) grid.set({x, y}, kWall);
    }
  }
  const Cell start{random.below(grid.width()), random.below(grid.height())};
  const Cell goal{random.below(grid.width()), random.below(grid.height())};
  grid.set(start, kFree);
  grid.set(goal, kFree);
  return {grid, start, goal};
}

std::string random_movement(Random& random) {
  const auto corners = static_cast<Corners>(random.below(3));
  return fmt::format("moves={} corners={}", random.percent(30) ? 4 : 8, name_of(corners));
}

Well random_well(Random& random) {
  Well well;
  const int filled = random.between(15, 65);
  for (int y = random.between(4, kBottomRow); y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) well.set({x, y}, random.percent(filled));
    well.set({random.below(kWellWidth), y}, false);
  }
  return well;
}

TempFolder::TempFolder() {
  std::string name = (std::filesystem::temp_directory_path() / "pathscope-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
  must(write_file(path_ / name, bytes));
  return (path_ / name).string();
}

CliResult run_cli(std::vector<std::string> arguments, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const auto exit = std::get<cli::Exit>(cli::run(std::move(arguments), {&in, &out, &err}));
  return {static_cast<int>(exit), out.str(), err.str()};
}

}  // namespace pathscope::test
