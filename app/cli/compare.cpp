#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/grid_commands.h"
#include "app/cli/search_flags.h"
#include "core/grid/files/diagnosis_report.h"
#include "core/grid/files/solution.h"
#include "core/grid/search/grid_words.h"
#include "core/timeline/race.h"

namespace pathscope::cli {
namespace {

struct Field {
  SharedProblem problem;
  std::vector<GridSettings> settings;
  std::vector<std::unique_ptr<Run>> runs;
};

Result<Field> read_field(const Arguments& arguments, const Streams& streams) {
  const std::vector<std::string> entrants = arguments.all("--algo");
  if (entrants.size() < kFewestRacers || entrants.size() > kMostRacers)
    return fail("--algo: a race is between {} to {} algorithms or settings, not {}", kFewestRacers, kMostRacers,
                entrants.size());
  const Result<SharedProblem> problem = read_problem(arguments, streams);
  if (!problem) return error_of(problem);
  Field field{.problem = *problem};
  for (const std::string& entrant : entrants) {
    const Result<GridSettings> settings = read_settings(arguments, entrant);
    if (!settings) return error_of(settings);
    Result<std::unique_ptr<Run>> run = make_run(*problem, *settings);
    if (!run) return error_of(run);
    field.settings.push_back(*settings);
    field.runs.push_back(std::move(*run));
  }
  return field;
}

Json race_json(const Field& field, const RaceResult& result) {
  const std::vector<std::string> names = racer_names(field.settings);
  Json runs = Json::array();
  for (std::size_t i = 0; i < names.size(); ++i) {
    Run& run = *field.runs[i];
    const Diagnosis diagnosis = diagnose(run.clone()).finish();
    run.advance(kNoLimit);
    Json json = solution_json(run, field.settings[i]);
    add_diagnosis(json, diagnosis, run);
    add_reachable(json, find_reachable(field.problem, field.settings[i], run).finish());
    const Finisher& finisher = result.finishers[i];
    json["name"] = names[i];
    json["largest_start"] = finisher.start_sizes.largest();
    json["excess"] = finisher.excess ? Json(to_length(*finisher.excess)) : Json();
    json["start_sizes"] = {{"every", finisher.start_sizes.stride()}, {"largest", finisher.start_sizes.points()}};
    runs.push_back(std::move(json));
  }
  return {{"runs", runs}, {"first_difference", result.first_difference ? Json(*result.first_difference) : Json()}};
}

/// Start's size as a row of bars, on a scale that all racers share.
std::string bars(const Finisher& finisher, Step longest, std::size_t largest) {
  constexpr auto kBars = names("▁", "▂", "▃", "▄", "▅", "▆", "▇", "█");
  constexpr Step kColumns = 24;
  std::string text;
  const Step pitch = longest / kColumns + 1;
  for (Step step = 0; step <= finisher.steps; step += pitch) {
    const std::size_t size =
        finisher.start_sizes.points()[static_cast<std::size_t>(step / finisher.start_sizes.stride())];
    text += kBars[size * kBars.size() / (largest + 1)];
  }
  return text;
}

std::string race_text(const Field& field, const RaceResult& result) {
  const std::vector<std::string> names = racer_names(field.settings);
  std::size_t width = 0;
  std::size_t largest = 0;
  Step longest = 0;
  for (std::size_t i = 0; i < names.size(); ++i) {
    width = std::max(width, names[i].size());
    largest = std::max(largest, result.finishers[i].start_sizes.largest());
    longest = std::max(longest, result.finishers[i].steps);
  }
  const auto line = [width](const auto&... cells) {
    return fmt::format("{1:{0}}  {2:11}  {3:>8}  {4:>13}  {5:>8}  {6:>7}  {7}\n", width, cells...);
  };
  const auto figure = [](std::optional<Cost> cost) { return cost ? length_text(*cost) : "-"; };
  std::string text = line("", "outcome", "expanded", "largest Start", "cost", "excess", "Start over time");
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Finisher& racer = result.finishers[i];
    text += line(names[i], name_of(racer.outcome), racer.steps, racer.start_sizes.largest(), figure(racer.cost),
                 figure(racer.excess), bars(racer, longest, largest));
  }
  text += result.first_difference ? fmt::format("\nThey first differ at step {}.\n\n", *result.first_difference)
                                  : "\nThey take the same cells in the same order.\n\n";
  for (const GridSettings& settings : field.settings) text += fmt::format("settings  {}\n", to_flags(settings));
  return text;
}

Result<Exit> compare(const Arguments& arguments, const Streams& streams) {
  const Result<Field> field = read_field(arguments, streams);
  if (!field) return error_of(field);
  std::vector<Replay> racers;
  for (const auto& run : field->runs) racers.emplace_back(run->clone());
  const RaceResult result = race(std::move(racers)).finish();
  *streams.out << (arguments.has("--json") ? race_json(*field, result).dump() + "\n" : race_text(*field, result));
  return Exit::Answered;
}

}  // namespace

Subcommand compare_command() {
  return {"compare", "Race two to four algorithms or settings on one map",
          "examples/cup.txt --algo greedy --algo astar --algo astar:weight=2:ties=oldest",
          map_and_search_options({json_option()}), compare};
}

}  // namespace pathscope::cli
