#include "core/formats/race_report.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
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

std::string plans_line(std::string_view racer, const PagedArray<PlanRecord>& plans) {
  constexpr std::size_t kMostListed = 200;
  std::vector<std::string> counts(std::min(plans.size(), kMostListed));
  for (std::size_t i = 0; i < counts.size(); ++i) counts[i] = std::to_string(plans[i].expanded);
  if (plans.size() > kMostListed)
    counts.push_back(tr("and {count} more (--json lists all)", {{"count", plans.size() - kMostListed}}));
  return report_line(tr("plans"), tr("{racer} expanded {counts}", {{"racer", racer}, {"counts", join(counts, " ")}}));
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
    return fmt::format("{1:{0}}  {2:11}  {3:>8}  {4:>16}  {5:>8}  {6:>7}  {7}\n", width, cells...);
  };
  std::string text =
      line("", tr("outcome"), tr("expanded"), tr("largest {Start}"), tr("cost"), tr("excess"), tr("{Start} over time"));
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Finisher& racer = result.finishers[i];
    const Vocabulary words = racers[i]->words();
    text += line(names[i], label_of(racer.outcome), racer.expanded, racer.start_sizes.largest(),
                 racer.cost ? words.figure(*racer.cost) : "-",
                 racer.cost && racer.excess ? words.excess_figure(*racer.cost, *racer.excess) : "-",
                 bars(racer, longest, largest));
  }
  text += fmt::format("\n{}\n\n", result.first_difference
                                      ? tr("They first differ at step {step}.", {{"step", *result.first_difference}})
                                      : tr("They take the same nodes in the same order."));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!result.finishers[i].plans.empty()) text += plans_line(names[i], result.finishers[i].plans);
  }
  for (const SharedSpace& racer : racers) text += report_line(tr("settings"), to_flags(*racer));
  return text;
}

}  // namespace pathscope
