#include "core/teach/prediction.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/explain/best_first_narrator.h"

namespace pathscope {
namespace {

/// Nobody ranks more than this by eye, and a huge Start should not be listed for one click.
constexpr std::size_t kMostRows = 20'000;

template <class Key>
bool is_lowest(const std::vector<Row>& rows, const Row& guess, Key key) {
  return std::ranges::none_of(rows, [&](const Row& row) { return key(row) < key(guess); });
}

Mistake mistake_in_ranking(const std::vector<Row>& rows, const Row& guess, const FirstCosts& first_costs) {
  const auto h = [](const Row& row) { return row.h.value_or(0); };
  const auto stale_f = [&](const Row& row) {
    return row.f.value_or(0) + (row.f == row.h ? 0 : first_costs.of(row) - row.g);
  };
  if (is_lowest(rows, guess, stale_f)) return Mistake::MissedUpdate;
  if (h(guess) < h(rows.front()) && is_lowest(rows, guess, h)) return Mistake::RankedByH;
  if (guess.g < rows.front().g && is_lowest(rows, guess, [](const Row& row) { return row.g; }))
    return Mistake::RankedByG;
  return Mistake::None;
}

Judgement judge_by_score(const Run& run, const std::vector<Row>& rows, const Row& guess,
                         const FirstCosts& first_costs) {
  const Vocabulary& words = run.narrator().words();
  const Row& best = rows.front();
  const std::string f = words.figure(guess.f.value_or(0));
  const std::string lowest = words.figure(best.f.value_or(0));
  return {Judgement::Kind::Wrong, best.node, mistake_in_ranking(rows, guess, first_costs),
          tr(f == lowest ? tr_noop("Not {guess}: its f rounds to {f}, but that of {node} is a little lower.")
                         : tr_noop("Not {guess}: its f is {f}; {node} has {lowest}."),
             {{"guess", words.place(guess.node)}, {"f", f}, {"node", words.place(best.node)}, {"lowest", lowest}})};
}

Judgement judge_by_arrival(const Run& run, const std::vector<Row>& rows, const Row& guess, bool queue) {
  const Vocabulary& words = run.narrator().words();
  const NodeId expected = rows.front().node;
  const auto parent = [&](NodeId id) { return run.nodes()[index_of(id)].parent; };
  const bool from_other_end = parent(guess.node) == parent(rows.back().node);
  return {Judgement::Kind::Wrong, expected,
          !from_other_end ? Mistake::None
          : queue         ? Mistake::StackForQueue
                          : Mistake::QueueForStack,
          tr(queue ? tr_noop("Not {guess}: {node} entered {Start} before it.")
                   : tr_noop("Not {guess}: {node} entered {Start} after it."),
             {{"guess", words.place(guess.node)}, {"node", words.place(expected)}})};
}

/// IDA* shows each node's f, and yet takes the newest, so the rows alone do not tell.
Ranking::By ranked_by(const Run& run) {
  const auto* narrator = dynamic_cast<const BestFirstNarrator*>(&run.narrator());
  return narrator != nullptr ? narrator->ranking().by : Ranking::By::Score;
}

}  // namespace

void FirstCosts::note(const std::vector<Event>& events) {
  for (const Event& event : events) {
    if (event.kind == EventKind::Added || event.kind == EventKind::Reopened) first_[event.node] = event.g;
  }
}

Cost FirstCosts::of(const Row& row) const {
  const auto found = first_.find(row.node);
  return found != first_.end() ? found->second : row.g;
}

NodeId visited_in(const std::vector<Event>& events) {
  const auto found = std::ranges::find_if(events, is_visit);
  return found != events.end() ? found->node : NodeId::None;
}

Judgement judge(const Run& run, NodeId guess, const FirstCosts& first_costs) {
  const Narrator& narrator = run.narrator();
  const std::unique_ptr<Run> after = run.clone();
  const std::vector<Event> events = after->step();
  const NodeId expected = visited_in(events);
  const auto taken = std::ranges::find(events, EventKind::Taken, &Event::kind);
  const std::string why =
      taken != events.end() ? narrator.sentence(*taken, run, *after) : narrator.summary(events, run, *after);
  if (guess == expected) return {Judgement::Kind::Right, expected, Mistake::None, why};

  // A walker chooses among its neighbours, not by rank.
  const std::string guessed = narrator.words().place(guess);
  const auto explained = [&](std::string_view verdict) { return paragraph({tr(verdict, {{"guess", guessed}}), why}); };
  const std::string plainly_wrong = explained(tr_noop("Not {guess}."));
  if (taken == events.end()) return {Judgement::Kind::Wrong, expected, Mistake::None, plainly_wrong};

  const Ranking::By by = ranked_by(run);
  if (run.clone()->prefer(guess)) {
    const std::string_view tie = narrator.words().keyed     ? tr_noop("{guess} has the same key.")
                                 : by == Ranking::By::Score ? tr_noop("{guess} has the same f.")
                                                            : tr_noop("{guess} entered {Start} in the same expansion.");
    return {Judgement::Kind::Tie, expected, Mistake::None, explained(tie)};
  }

  // A bidirectional search ranks only the side whose turn it is.
  std::vector<Row> rows = run.start_rows(0, kMostRows);
  const bool in_start = std::ranges::count(rows, guess, &Row::node) > 0;
  std::erase_if(rows, [&](const Row& row) { return row.backward != taken->backward; });
  const auto row = std::ranges::find(rows, guess, &Row::node);
  if (row == rows.end() && in_start) {
    return {Judgement::Kind::Wrong, expected, Mistake::None,
            explained(tr_noop("Not {guess}: it is the other side's turn."))};
  }
  if (row == rows.end()) {
    const Mark mark = index_of(guess) < run.nodes().size() ? run.nodes()[index_of(guess)].mark : Mark::Unseen;
    if (mark == Mark::Start) return {Judgement::Kind::Wrong, expected, Mistake::None, plainly_wrong};
    const bool searched = mark == Mark::Searched;
    return {Judgement::Kind::Wrong, expected, searched ? Mistake::ExpandedTwice : Mistake::NotInStart,
            explained(searched ? tr_noop("{guess} is already in {Searched}.") : tr_noop("{guess} is not in {Start}."))};
  }
  if (rows.front().node != expected || narrator.words().keyed)
    return {Judgement::Kind::Wrong, expected, Mistake::None, plainly_wrong};
  return by == Ranking::By::Score ? judge_by_score(run, rows, *row, first_costs)
                                  : judge_by_arrival(run, rows, *row, by == Ranking::By::Oldest);
}

}  // namespace pathscope
