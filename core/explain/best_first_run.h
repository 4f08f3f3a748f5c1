#pragma once

#include "core/explain/best_first_narrator.h"
#include "core/search/best_first.h"
#include "core/search/bucket_frontier.h"
#include "core/timeline/baseline.h"
#include "core/timeline/search_run.h"

namespace pathscope {

/// Buckets if the domain says how far f can rise, and otherwise a heap. The order is the same.
template <Domain D>
auto scored_frontier([[maybe_unused]] const D& domain, Ranking ranking, [[maybe_unused]] SearchRules rules) {
  if constexpr (BoundsItsRise<D>) {
    // Where f falls buckets do not help, and a tree search would put millions in one.
    const bool suits = ranking.score != Score::H && ranking.weight <= 1 && rules.seen != Seen::Tree;
    return BucketFrontier(ranking.score, ranking.ties, suits ? domain.largest_rise() : 0);
  } else {
    return HeapFrontier(ranking.score, ranking.ties);
  }
}

template <Domain D>
std::unique_ptr<Run> make_scored_run(D domain, Ranking ranking, SearchRules rules,
                                     std::shared_ptr<const Narrator> narrator,
                                     std::shared_ptr<const Baseline> baseline = {}) {
  auto frontier = scored_frontier(domain, ranking, rules);
  return std::make_unique<SearchRun<BestFirst<D, decltype(frontier)>>>(
      BestFirst(std::move(domain), std::move(frontier), rules), std::move(narrator), ranking.score,
      std::move(baseline));
}

/// Measures a run against A* on the run's own domain.
template <Domain D>
class DomainBaseline : public Baseline {
 public:
  /// `admissible` is the same domain with an h that never overestimates, if the run's own may.
  DomainBaseline(D domain, Vocabulary words, SearchTraits traits, std::optional<D> admissible = {})
      : Baseline(traits),
        admissible_(admissible.value_or(domain)),
        domain_(std::move(domain)),
        words_(std::move(words)) {}

  std::unique_ptr<Run> astar() const override { return astar_on(admissible_); }
  Cost estimate(NodeId node) const override { return domain_.heuristic(node); }
  void moves_from(NodeId node, std::vector<Edge>& edges) const override {
    edges.clear();
    domain_.successors(node, NodeId::None, [&](const Edge& edge) {
      if (edge.obstacle == Obstacle::None) edges.push_back(edge);
    });
  }

 protected:
  const D& domain() const { return domain_; }
  template <Domain Other>
  std::unique_ptr<Run> astar_on(Other other) const {
    return make_scored_run(std::move(other), {}, {},
                           std::make_shared<const BestFirstNarrator>(words_, Ranking{}, SearchRules{}));
  }

 private:
  D admissible_;
  D domain_;
  Vocabulary words_;
};

constexpr SearchTraits traits_of(Ranking ranking, SearchRules rules) {
  return {.repeats = rules.seen == Seen::Tree,
          .backtracks = ranking.by == Ranking::By::Newest && rules.seen != Seen::Tree,
          .informed = ranking.by == Ranking::By::Score && ranking.score != Score::G,
          .by_cost = ranking.by == Ranking::By::Score && ranking.score != Score::H,
          .tests_early = rules.goal_test == GoalTest::Generation};
}

/// A narrated best-first search of any domain.
template <Domain D>
std::unique_ptr<Run> make_best_first_run(D domain, const Vocabulary& words, Ranking ranking, SearchRules rules,
                                         std::shared_ptr<const Baseline> baseline = {}) {
  auto narrator = std::make_shared<const BestFirstNarrator>(words, ranking, rules);
  if (!baseline) baseline = std::make_shared<const DomainBaseline<D>>(domain, words, traits_of(ranking, rules));
  const auto with = [&]<Frontier F>(F frontier) -> std::unique_ptr<Run> {
    return std::make_unique<SearchRun<BestFirst<D, F>>>(BestFirst(std::move(domain), std::move(frontier), rules),
                                                        std::move(narrator), std::nullopt, std::move(baseline));
  };
  if (ranking.by == Ranking::By::Oldest) return with(QueueFrontier{});
  if (ranking.by == Ranking::By::Newest) return with(StackFrontier{});
  return make_scored_run(std::move(domain), ranking, rules, std::move(narrator), std::move(baseline));
}

}  // namespace pathscope
