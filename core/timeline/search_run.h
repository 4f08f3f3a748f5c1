#pragma once

#include <memory>
#include <utility>

#include "core/search/rules.h"
#include "core/timeline/narrated_run.h"
#include "core/timeline/path_trace.h"

namespace pathscope {

// What a search may offer beyond stepping and listing its queues.

template <class S>
concept HasTies = requires(S search, NodeId node) { search.prefer(node); };
template <class S>
concept CanBeOverruled = requires(S search, NodeId node) { search.overrule(node); };
template <class S>
concept HasBudget = requires(const S search) { search.rules().budget; };
template <class S>
concept HasDearSteps = requires(const S search) { search.effort(); };
template <class S>
concept HasDomain = requires(const S search) { search.domain(); };
/// Its moves pass over nodes, which a whole path must have too.
template <class S>
concept Jumps = requires(const S search) { search.domain().filled_in(search.path()); };
/// Its path is the chain of parents from the latest node.
template <class S>
concept FollowsParents = requires(const S search) { search.latest(); };
template <class S>
concept TwoSided = requires(const S search, NodeId node) { search.is_backward(node); };
/// It holds its path as a list, and can give just the end of it.
template <class S>
concept KeepsItsPath = requires(const S search, std::size_t most) { search.path(most); };
template <class S>
concept CanLoop = requires(const S search) { search.cycle_start(); };

/// Puts a search value behind the Run interface.
template <class Search>
class SearchRun final : public NarratedRun {
 public:
  /// `score` says what f is, for a search that has one.
  SearchRun(Search search, std::shared_ptr<const Narrator> narrator, std::optional<Score> score = {},
            std::shared_ptr<const Baseline> baseline = {})
      : NarratedRun(std::move(narrator), score, std::move(baseline)), search_(std::move(search)) {}

  const Search& search() const { return search_; }

  std::unique_ptr<Run> clone() const override { return std::make_unique<SearchRun>(*this); }

  [[gnu::flatten]] void advance(Step count) override { make_steps(search_, count); }

  void watch(Step count, const std::function<void(const Event&)>& tell) override { make_steps(search_, count, tell); }

  bool prefer([[maybe_unused]] NodeId node) override {
    if constexpr (HasTies<Search>) return !finished() && search_.prefer(node);
    return false;
  }

  bool overrule([[maybe_unused]] NodeId node) override {
    if constexpr (CanBeOverruled<Search>) return !finished() && search_.overrule(node);
    return false;
  }

  Outcome outcome() const override { return search_.outcome(); }
  Step steps() const override { return search_.steps(); }
  Step budget() const override {
    if constexpr (HasBudget<Search>) return search_.rules().budget;
    return kNoLimit;
  }
  Step effort() const override {
    if constexpr (HasDearSteps<Search>) return search_.effort();
    return 1;
  }
  const NodeTable& nodes() const override { return search_.nodes(); }
  std::vector<NodeId> path() const override {
    if constexpr (Jumps<Search>) {
      return search_.domain().filled_in(search_.path());
    } else {
      return search_.path();
    }
  }
  Task<std::vector<NodeId>> trace(std::size_t most) const override {
    ParentChains chains;
    if constexpr (FollowsParents<Search>) {
      if (search_.rules().seen != Seen::Tree) chains = {search_.latest(), &nodes()};
    } else if constexpr (TwoSided<Search>) {
      const Queued end = search_.path_end();
      chains = {end.node, &search_.nodes_of(end.backward),
                outcome() == Outcome::Found ? &search_.nodes_of(true) : nullptr};
    } else if constexpr (KeepsItsPath<Search>) {
      return at_once(search_.path(most));
    }
    // The others have a budget, which keeps their paths short.
    if (chains.back == nullptr || steps() == 0) return at_once(path());
    if constexpr (Jumps<Search>)
      chains.fill_in = [this](const std::vector<NodeId>& jumps) { return search_.domain().filled_in(jumps); };
    return trace_chains(std::move(chains), most);
  }
  Cost cost() const override { return search_.cost(); }

  std::size_t start_count() const override { return search_.start_count(); }
  std::size_t searched_count() const override { return search_.searched_count(); }
  std::vector<Row> start_rows(std::size_t first, std::size_t count) const override {
    return scored(search_.list_start(first, count));
  }
  std::vector<Row> searched_rows(std::size_t first, std::size_t count) const override {
    return scored(search_.list_searched(first, count));
  }
  Row row_of(NodeId node) const override {
    Queued queued{node, nodes()[index_of(node)].g};
    if constexpr (TwoSided<Search>) queued.backward = search_.is_backward(node);
    return scored(queued);
  }

  std::optional<std::size_t> cycle_start() const override {
    if constexpr (CanLoop<Search>) return search_.cycle_start();
    return std::nullopt;
  }
  std::size_t bytes_beside(const Run& later) const override {
    // A search with two sides keeps each node in its side's table as well.
    constexpr std::size_t kTables = TwoSided<Search> ? 2 : 1;
    return search_.copy_bytes() + kTables * nodes().bytes_not_shared_with(later.nodes());
  }

 private:
  Cost estimate([[maybe_unused]] Queued queued) const override {
    if constexpr (TwoSided<Search>) {
      return search_.heuristic(queued);
    } else if constexpr (HasDomain<Search>) {
      return search_.domain().heuristic(queued.node);
    }
    return 0;
  }

  Search search_;
};

/// The search inside a run, if it is of this type: for drawing what only one kind of search has.
template <class Search>
const Search* search_in(const Run& run) {
  const auto* typed = dynamic_cast<const SearchRun<Search>*>(&run);
  return typed != nullptr ? &typed->search() : nullptr;
}

}  // namespace pathscope
