#include "core/explain/best_first_narrator.h"

#include <algorithm>

namespace pathscope {
namespace {

constexpr std::size_t kMostTiesCounted = 100;

}  // namespace

std::string best_of(Ranking ranking) {
  if (ranking.by == Ranking::By::Oldest) return "the oldest";
  if (ranking.by == Ranking::By::Newest) return "the newest";
  if (ranking.weight != 1) return fmt::format("the lowest g + {} × h", ranking.weight);
  constexpr auto kByScore = names("the lowest g", "the lowest h", "the lowest g + h");
  return std::string(kByScore[static_cast<std::size_t>(ranking.score)]);
}

std::vector<CodeLine> best_first_code(const Vocabulary& words, Ranking ranking, SearchRules rules) {
  using enum EventKind;
  const bool tree = rules.seen == Seen::Tree;
  const bool test_late = rules.goal_test == GoalTest::Expansion;
  std::vector<CodeLine> code{{0, "while Start is not empty", {Exhausted, OutOfBudget}},
                             {1, fmt::format("X ← {} in Start", best_of(ranking)), {Taken}}};
  if (test_late) code.push_back({1, fmt::format("if X is {}: return the path", words.goal), {NotGoal, Found}});
  code.push_back({1, "for each neighbour n of X", {Blocked, InStart, InSearched}});
  code.push_back({2, tree ? "add n to Start, seen or not" : "new: add n to Start", {Added}});
  if (!tree && rules.requeue) {
    code.push_back({2, "in Start: move n to the top", {Updated}});
  } else if (!tree && rules.seen != Seen::Ignore) {
    code.push_back({2, "cheaper, in Start: update n", {Updated}});
  }
  if (rules.seen == Seen::Reopen) code.push_back({2, "cheaper, in Searched: reopen n", {Reopened}});
  if (!test_late) code.push_back({2, fmt::format("if n is {}: return the path", words.goal), {Found}});
  code.push_back({1, "add X to Searched", {Closed}});
  return code;
}

std::string changes(std::span<const Event> events) {
  std::vector<std::string> parts;
  for (const EventKind kind : {EventKind::Added, EventKind::Updated, EventKind::Reopened}) {
    const auto count = std::ranges::count(events, kind, &Event::kind);
    if (count > 0) parts.push_back(fmt::format("{} {}", count, name_of(kind)));
  }
  return parts.empty() ? "nothing new" : join(parts, ", ");
}

BestFirstNarrator::BestFirstNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules)
    : BestFirstNarrator(words, ranking, rules, best_first_code(words, ranking, rules)) {}

BestFirstNarrator::BestFirstNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules,
                                     std::vector<CodeLine> code)
    : Narrator(words, std::move(code)), ranking_(ranking), rules_(rules) {}

std::string BestFirstNarrator::opening(const Run& run) const {
  return fmt::format("Start holds only the first {}, {}. Each step takes {} in Start and looks at its neighbours.",
                     words().noun, words().place(run.start_rows(0, 1).front().node), best_of(ranking_));
}

std::string BestFirstNarrator::reason(const Run& before) const {
  if (before.start_count() == 1) return fmt::format("it was the only {} in Start", words().noun);
  if (ranking_.by == Ranking::By::Oldest) return "it had waited longest in Start";
  if (ranking_.by == Ranking::By::Newest) return "it was the newest in Start";

  const std::vector<Row> rows = before.start_rows(0, kMostTiesCounted + 1);
  return fmt::format("its {} was the lowest in Start{}", score(rows.front()), tie(rows));
}

std::string BestFirstNarrator::score(const Row& row) const {
  const auto figure = words().figure;
  const std::string f = figure(row.f.value_or(0));
  if (ranking_.score != Score::GPlusH) return fmt::format("{} = {}", ranking_.score == Score::G ? "g" : "h", f);
  const Cost h = row.h.value_or(0);
  if (ranking_.weight == 1 || h == 0) return fmt::format("f = {} + {} = {}", figure(row.g), figure(h), f);
  return fmt::format("f = {} + {} × {} = {}", figure(row.g), ranking_.weight,
                     figure(static_cast<Cost>(static_cast<double>(h) / ranking_.weight)), f);
}

std::string BestFirstNarrator::tie(std::span<const Row> rows) const {
  const auto rivals = static_cast<std::size_t>(std::ranges::count(rows, rows[0].f, &Row::f)) - 1;
  if (rivals == 0) return "";
  const std::string who = rivals == 1
                              ? words().place(rows[1].node)
                              : fmt::format("{}{} others", rivals, rivals == kMostTiesCounted ? " or more" : "");
  constexpr auto kRules = names("larger g", "smaller g", "the oldest", "the newest");
  if (ranking_.ties == Ties::LeastRise)
    return fmt::format(", tied with {} (the least rise in f wins; then the oldest, or with no rise the newest)", who);
  const bool by_g = ranking_.ties == Ties::LargerG || ranking_.ties == Ties::SmallerG;
  if (by_g && rows[1].g == rows[0].g) {
    const bool g_mattered = rows[rivals].g != rows[0].g;
    return g_mattered ? fmt::format(", tied with {} ({}, then the oldest, wins)", who,
                                    kRules[static_cast<std::size_t>(ranking_.ties)])
                      : fmt::format(", tied with {} (g is equal too, so the oldest wins)", who);
  }
  return fmt::format(", tied with {} ({} wins)", who, kRules[static_cast<std::size_t>(ranking_.ties)]);
}

std::string BestFirstNarrator::left_alone(const Event& event) const {
  const std::string_view queue = event.kind == EventKind::InStart ? "Start" : "Searched";
  const std::string known =
      fmt::format("{} is already in {} with g = {}", words().place(event.node), queue, words().figure(event.old_g));
  if (event.g >= event.old_g) return fmt::format("{}, and {} this way is no cheaper.", known, words().figure(event.g));
  return fmt::format("{}; {} this way is cheaper, but this search leaves it be.", known, words().figure(event.g));
}

std::string BestFirstNarrator::sentence(const Event& event, const Run& before, const Run& after) const {
  const auto figure = words().figure;
  const std::string node = event.node != NodeId::None ? words().place(event.node) : "";
  switch (event.kind) {
    case EventKind::Taken: return fmt::format("X is {}: {}.", node, reason(before));
    case EventKind::NotGoal: return fmt::format("{} is not {}, so its neighbours come next.", node, words().goal);
    case EventKind::Blocked: return fmt::format("The move {} {}.", words().move(event.move), describe(event.obstacle));
    case EventKind::Added:
      return fmt::format("The move {} leads to {}, which joins Start with g = {}.", words().move(event.move), node,
                         figure(event.g));
    case EventKind::Updated:
      if (rules_.requeue)
        return fmt::format("{} is already in Start; it moves to the top, with X as its parent.", node);
      return fmt::format("{} is in Start and cheaper through X: its g falls from {} to {}.", node, figure(event.old_g),
                         figure(event.g));
    case EventKind::Reopened:
      return fmt::format(
          "{} is in Searched but cheaper through X: its g falls from {} to {}, and it goes back to Start.", node,
          figure(event.old_g), figure(event.g));
    case EventKind::InStart:
    case EventKind::InSearched: return left_alone(event);
    case EventKind::Closed: return fmt::format("{} has no neighbours left to look at, and joins Searched.", node);
    case EventKind::Found:
      return fmt::format("{} is {}: the path costs {}, found in {}.", node, words().goal, figure(after.cost()),
                         counted(after.steps(), "expansion"));
    case EventKind::Exhausted:
      return fmt::format("Start has run dry after {}: no {} that can be reached is {}.",
                         counted(after.steps(), "expansion"), words().noun, words().goal);
    case EventKind::OutOfBudget:
      return fmt::format("The budget of {} is spent with {} still in Start, so there may yet be a path.",
                         counted(after.steps(), "expansion"), after.start_count());
    default: return "";
  }
}

std::string BestFirstNarrator::summary(std::span<const Event> events, const Run& before, const Run& after) const {
  if (after.finished()) return sentence(events.back(), before, after);
  return fmt::format("Expanded {}: {}; {}. Next is {}.", words().place(events.front().node), reason(before),
                     changes(events), words().place(after.start_rows(0, 1).front().node));
}

}  // namespace pathscope
