#include "app/model/grid/grid_document.h"

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

GridSettings chosen_settings(const GridDocument& document, const TakeOver& taken) {
  GridSettings settings = document.racer(taken.racer);
  settings.algorithm = taken.chosen;
  return settings;
}

std::string take_over_sentence(const GridDocument& document, const TakeOver& taken) {
  const GridSettings chosen = chosen_settings(document, taken);
  const std::string& title = tr(algorithm_of(chosen).title);
  if (const auto index = index_map(document.problem->grid, chosen); !index)
    return tr("A* is running in place of {algorithm}: {reason}.", {{"algorithm", title}, {"reason", index.error()}});
  if (taken.cause == TakeOver::Cause::Cancelled)
    return tr("A* is running in place of {algorithm}, because preparing the map was cancelled.",
              {{"algorithm", title}});
  return tr("A* is running in place of {algorithm}, because a map always opens with A*.", {{"algorithm", title}});
}

}  // namespace

Result<void> serves(const GridDocument& document, const Grid& grid) {
  for (const GridSettings& racer : document.racers()) {
    if (const auto index = index_map(grid, racer); !index)
      return refuse("Not done: {reason}.", {{"reason", index.error()}});
  }
  return {};
}

Result<void> serves(const GridDocument& document, Terrain ink) {
  Grid sample(1, 1);
  sample.set({}, ink);
  return serves(document, sample);
}

void fall_back_to_astar(GridDocument& document) {
  for (std::size_t i = 0; i < document.racer_count(); ++i) {
    if (index_map(document.problem->grid, document.racer(i))) continue;
    document.take_overs.push_back({i, std::exchange(document.racer(i).algorithm, "astar")});
  }
}

void drop_past_take_overs(GridDocument& document) {
  std::erase_if(document.take_overs, [&](const TakeOver& taken) {
    if (taken.racer >= document.racer_count() || document.racer(taken.racer).algorithm != "astar") return true;
    return taken.cause == TakeOver::Cause::CannotServe &&
           index_map(document.problem->grid, chosen_settings(document, taken)).has_value();
  });
}

std::string take_over_note(const GridDocument& document) {
  std::vector<std::string> sentences;
  sentences.reserve(document.take_overs.size());
  for (const TakeOver& taken : document.take_overs) sentences.push_back(take_over_sentence(document, taken));
  return paragraph_of(sentences);
}

}  // namespace pathscope
