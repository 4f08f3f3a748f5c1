#include "core/explain/general_narrators.h"

namespace pathscope {
namespace {

std::vector<CodeLine> bidirectional_code(Ranking ranking) {
  using enum EventKind;
  return {{0, "take turns: from S, from G", {Exhausted, OutOfBudget}},
          {1, fmt::format("X ← this side's {}", best_of(ranking).substr(4)), {Taken}},
          {1, "for each neighbour n of X", {Blocked, InStart, InSearched}},
          {2, "new or cheaper: n to Start", {Added, Updated, Reopened}},
          {2, "seen by both: update best", {Met}},
          {1, "add X to Searched", {Closed}},
          {1,
           ranking.score == Score::G ? "stop if best ≤ both lowest g's" : "stop if best ≤ a side's lowest f",
           {Unproven, Found}}};
}

std::string_view end_of(bool backward) { return backward ? "G" : "S"; }

class BidirectionalNarrator final : public BestFirstNarrator {
 public:
  BidirectionalNarrator(const Vocabulary& words, Ranking ranking)
      : BestFirstNarrator(words, ranking, {}, bidirectional_code(ranking)) {}

  std::string opening(const Run& /*run*/) const override {
    return "Two searches take turns, one from S and one from G. They stop when no path can beat their best meeting.";
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    const auto figure = words().figure;
    switch (event.kind) {
      case EventKind::Met:
        return fmt::format("Both sides have now seen {}: a path that costs {}{}.", words().place(event.node),
                           figure(event.g), event.old_g < kInfiniteCost ? ", better than " + figure(event.old_g) : "");
      case EventKind::Unproven:
        if (event.g == kInfiniteCost) return "The two sides have not met yet, so they go on.";
        return fmt::format("The best path so far costs {}, but another might cost as little as {}, so they go on.",
                           figure(event.g), figure(event.old_g));
      case EventKind::Found:
        return fmt::format("No other path can beat the one through {}: it costs {}, found in {}.",
                           words().place(event.node), figure(after.cost()), counted(after.steps(), "expansion"));
      case EventKind::Exhausted:
        return fmt::format("The side from {} has run dry after {} without meeting the other: G cannot be reached.",
                           end_of(event.backward), counted(after.steps(), "expansion"));
      default: return BestFirstNarrator::sentence(event, before, after);
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    if (after.finished()) return sentence(events.back(), before, after);
    const Event& test = events.back();
    const std::string standing = test.g == kInfiniteCost
                                     ? ""
                                     : fmt::format(" The sides have met at a cost of {}, but {} may be possible.",
                                                   words().figure(test.g), words().figure(test.old_g));
    return fmt::format("Expanded {}: {}; {}.{}", words().place(events.front().node), reason(before), changes(events),
                       standing);
  }

 protected:
  std::string reason(const Run& before) const override {
    const Row x = before.start_rows(0, 1).front();
    return fmt::format("its {} was the lowest on the side from {}", score(x), end_of(x.backward));
  }
};

}  // namespace

std::shared_ptr<const Narrator> bidirectional_narrator(const Vocabulary& words, Ranking ranking) {
  return std::make_shared<const BidirectionalNarrator>(words, ranking);
}

}  // namespace pathscope
