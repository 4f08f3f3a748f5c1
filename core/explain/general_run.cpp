#include "core/explain/general_run.h"

namespace pathscope {

Ranking ranking_of(General algorithm, const SearchSettings& settings) {
  if (algorithm == General::Bfs) return {.by = Ranking::By::Oldest};
  if (algorithm == General::Dfs) return {.by = Ranking::By::Newest};
  const Score score = algorithm == General::Dijkstra ? Score::G
                      : algorithm == General::Greedy ? Score::H
                                                     : Score::GPlusH;
  return {.score = score, .ties = settings.ties, .weight = settings.factor()};
}

}  // namespace pathscope
