#include "core/formats/race_report.h"

#include <nlohmann/json.hpp>

#include "core/formats/run_report.h"

namespace pathscope {
namespace {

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

}  // namespace

Result<Json> race_json(std::span<const SharedSpace> racers, const RaceResult& result) {
  const std::vector<std::string> names = racer_names(racers);
  Json runs = Json::array();
  for (std::size_t i = 0; i < names.size(); ++i) {
    Result<Json> solution = solution_json(*racers[i]);
    if (!solution) return solution;
    Json& json = *solution;
    const Finisher& finisher = result.finishers[i];
    json["name"] = names[i];
    json["largest_start"] = finisher.start_sizes.largest();
    json["excess"] = finisher.excess ? Json(racers[i]->length(*finisher.excess)) : Json();
    json["start_sizes"] = {{"every", finisher.start_sizes.stride()}, {"largest", finisher.start_sizes.points()}};
    runs.push_back(std::move(json));
  }
  return Json{{"runs", runs}, {"first_difference", result.first_difference ? Json(*result.first_difference) : Json()}};
}

std::string race_text(std::span<const SharedSpace> racers, const RaceResult& result) {
  const std::vector<std::string> names = racer_names(racers);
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
  std::string text = line("", "outcome", "expanded", "largest Start", "cost", "excess", "Start over time");
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Finisher& racer = result.finishers[i];
    const auto figure = [&](std::optional<Cost> cost) { return cost ? racers[i]->words().figure(*cost) : "-"; };
    text += line(names[i], name_of(racer.outcome), racer.steps, racer.start_sizes.largest(), figure(racer.cost),
                 figure(racer.excess), bars(racer, longest, largest));
  }
  text += result.first_difference
              ? fmt::format("\nThey first differ at step {}.\n\n", *result.first_difference)
              : fmt::format("\nThey take the same {}s in the same order.\n\n", racers.front()->words().noun);
  for (const SharedSpace& racer : racers) text += fmt::format("settings  {}\n", to_flags(*racer));
  return text;
}

}  // namespace pathscope
