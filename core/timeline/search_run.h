#pragma once

#include <memory>
#include <utility>

#include "core/search/frontier.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// Puts a search value behind the Run interface.
template <class Search>
class SearchRun final : public Run {
 public:
  /// `score` says what f is, for a search that has one.
  SearchRun(Search search, std::shared_ptr<const Narrator> narrator, std::optional<Score> score = {})
      : search_(std::move(search)), narrator_(std::move(narrator)), score_(score) {}

  const Search& search() const { return search_; }

  std::unique_ptr<Run> clone() const override { return std::make_unique<SearchRun>(*this); }

  void advance(Step count) override {
    for (; count > 0 && search_.outcome() == Outcome::Running; --count) search_.step();
  }

  std::vector<Event> step() override {
    std::vector<Event> events;
    search_.step([&](const Event& event) { events.push_back(event); });
    return events;
  }

  std::unique_ptr<const Run> part_way(std::size_t events) const override {
    SearchRun stepping = *this;
    std::unique_ptr<const Run> snapshot;
    std::size_t told = 0;
    stepping.search_.step([&](const Event& /*event*/) {
      if (++told == events) snapshot = stepping.clone();
    });
    if (snapshot) return snapshot;
    return events == 0 ? clone() : stepping.clone();
  }

  Outcome outcome() const override { return search_.outcome(); }
  Step steps() const override { return search_.steps(); }
  const NodeTable& nodes() const override { return search_.nodes(); }
  std::vector<NodeId> path() const override { return search_.path(); }
  Cost cost() const override { return search_.cost(); }

  std::size_t start_count() const override { return search_.start_count(); }
  std::size_t searched_count() const override { return search_.searched_count(); }
  std::vector<Row> start_rows(std::size_t first, std::size_t count) const override {
    return scored(search_.list_start(first, count));
  }
  std::vector<Row> searched_rows(std::size_t first, std::size_t count) const override {
    return scored(search_.list_searched(first, count));
  }
  Row row_of(NodeId node) const override { return scored(Queued{node, nodes()[index_of(node)].g}); }

  const Narrator& narrator() const override { return *narrator_; }
  std::size_t bytes_beside(const Run& later) const override {
    return search_.copy_bytes() + nodes().bytes_not_shared_with(later.nodes());
  }

 private:
  Row scored(Queued queued) const {
    Row row{queued.node, queued.g, {}, {}};
    if constexpr (requires { search_.domain(); }) {
      if (score_) {
        row.h = search_.domain().heuristic(queued.node);
        row.f = score_of(*score_, queued.g, *row.h);
      }
    }
    return row;
  }

  std::vector<Row> scored(const std::vector<Queued>& listed) const {
    std::vector<Row> rows;
    rows.reserve(listed.size());
    for (const Queued queued : listed) rows.push_back(scored(queued));
    return rows;
  }

  Search search_;
  std::shared_ptr<const Narrator> narrator_;
  std::optional<Score> score_;
};

/// The search inside a run, if it is of this type: for drawing what only one kind of search has.
template <class Search>
const Search* search_in(const Run& run) {
  const auto* typed = dynamic_cast<const SearchRun<Search>*>(&run);
  return typed != nullptr ? &typed->search() : nullptr;
}

}  // namespace pathscope
