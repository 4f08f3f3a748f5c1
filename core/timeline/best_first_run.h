#pragma once

#include "core/search/best_first.h"
#include "core/timeline/best_first_narrator.h"
#include "core/timeline/search_run.h"

namespace pathscope {

/// A narrated best-first search of any domain.
template <Domain D>
std::unique_ptr<Run> make_best_first_run(D domain, const Vocabulary& words, Ranking ranking, SearchRules rules) {
  auto narrator = std::make_shared<const BestFirstNarrator>(words, ranking, rules);
  const auto with = [&]<Frontier F>(F frontier, std::optional<Score> score) -> std::unique_ptr<Run> {
    return std::make_unique<SearchRun<BestFirst<D, F>>>(BestFirst(std::move(domain), std::move(frontier), rules),
                                                        std::move(narrator), score);
  };
  if (ranking.by == Ranking::By::Oldest) return with(QueueFrontier{}, std::nullopt);
  if (ranking.by == Ranking::By::Newest) return with(StackFrontier{}, std::nullopt);
  return with(HeapFrontier(ranking.score, ranking.ties), ranking.score);
}

}  // namespace pathscope
