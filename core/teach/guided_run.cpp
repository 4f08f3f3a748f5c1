#include "core/teach/guided_run.h"

#include <set>

#include "core/grid/grid_domain.h"
#include "core/search/rise_frontier.h"
#include "core/timeline/best_first_run.h"
#include "core/timeline/grid_words.h"

namespace pathscope {
namespace {

template <Frontier F>
class GuidedFrontier {
 public:
  GuidedFrontier(F inner, std::shared_ptr<const Guide> guide, bool tree)
      : inner_(std::move(inner)), guide_(std::move(guide)), tree_(tree) {}

  void push(Entry entry, Cost g, Cost h) { inner_.push(entry, g, h); }
  Entry pop() {
    if (guide_->next == NodeId::None) {
      Entry entry = inner_.pop();
      while (taken_early_.contains(entry.ticket)) entry = inner_.pop();
      return entry;
    }
    // A node's live entry is its newest, except in a tree search, where all are live.
    Entry chosen;
    list([&](Entry entry) {
      if (entry.node == guide_->next && entry.ticket >= chosen.ticket) chosen = entry;
      return !tree_ || chosen.node == NodeId::None;
    });
    taken_early_.insert(chosen.ticket);
    return chosen;
  }
  template <class Visit>
  void list(Visit visit) const {
    inner_.list([&](Entry entry) { return taken_early_.contains(entry.ticket) || visit(entry); });
  }
  std::size_t copy_bytes() const { return inner_.copy_bytes(); }

 private:
  F inner_;
  std::shared_ptr<const Guide> guide_;
  bool tree_;
  std::set<Ticket> taken_early_;
};

/// The twin of a fresh run, if its frontier is a `Theirs`.
template <Frontier F, Frontier Theirs = F>
std::unique_ptr<Run> guided(const Run& fresh, F frontier, Ranking ranking, std::shared_ptr<const Guide> guide) {
  const auto* search = search_in<BestFirst<GridDomain, Theirs>>(fresh);
  if (search == nullptr) return nullptr;
  const SearchRules& rules = search->rules();
  BestFirst twin(search->domain(), GuidedFrontier(std::move(frontier), std::move(guide), rules.seen == Seen::Tree),
                 rules);
  return std::make_unique<SearchRun<decltype(twin)>>(
      std::move(twin), std::make_shared<const BestFirstNarrator>(kGridWords, ranking, rules),
      ranking.by == Ranking::By::Score ? std::optional(ranking.score) : std::nullopt);
}

}  // namespace

std::unique_ptr<Run> make_guided_run(const Run& fresh, const std::shared_ptr<const Guide>& guide) {
  const auto* narrator = dynamic_cast<const BestFirstNarrator*>(&fresh.narrator());
  if (narrator == nullptr) return nullptr;
  const Ranking ranking = narrator->ranking();
  if (ranking.by == Ranking::By::Oldest) return guided(fresh, QueueFrontier{}, ranking, guide);
  if (ranking.by == Ranking::By::Newest) return guided(fresh, StackFrontier{}, ranking, guide);
  // A RiseFrontier has to see every X leave, so its twin is a heap too.
  const HeapFrontier heap(ranking.score, ranking.ties);
  if (auto twin = guided<HeapFrontier, RiseFrontier<kOctileRises>>(fresh, heap, ranking, guide)) return twin;
  return guided(fresh, heap, ranking, guide);
}

}  // namespace pathscope
