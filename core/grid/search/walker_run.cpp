#include "core/grid/search/walker_run.h"

#include <algorithm>

#include "core/grid/search/grid_words.h"
#include "core/timeline/search_run.h"

namespace pathscope {
namespace {

std::vector<CodeLine> walker_code(const WalkerRules& rules) {
  using enum EventKind;
  std::vector<CodeLine> code{{0, "until the walker is on G", {Found, Looped}}};
  if (rules.sight) code.push_back({1, "if G is in sight: go straight", {SightClear, SightBlocked}});
  code.push_back({1, "if G is a neighbour: X ← G", {GoalAdjacent, NotGoal}});
  code.push_back({1, fmt::format("scan the neighbours from {}", rules.rotation ? "Y" : "0"), {Blocked, InSearched}});
  code.push_back({2, rules.memory ? "X ← the first free, new one" : "X ← the first free one", {Chosen}});
  if (rules.rotation) code.push_back({2, "Y ← the one scanned before X", {Rotated}});
  code.push_back({1, rules.memory ? "if no X: walk back one cell" : "if no X: give up", {Retreated, Exhausted, Stuck}});
  code.push_back({1, rules.memory ? "step on X; add it to Searched" : "step on X", {Moved}});
  return code;
}

std::string compass(Direction direction) { return fmt::format("{} ({})", direction, kDirectionNames[direction]); }

std::string why_it_loops(const Walker& walker, const Vocabulary& words) {
  const std::size_t length = walker.trail().size() - 1 - walker.cycle_start().value_or(0);
  return fmt::format(
      "Looped: it is on {} again, about to scan from {} again. With no memory that is all it knows, so it repeats "
      "these {} moves for ever.",
      words.place(id_of(walker.position())), walker.first_direction(), length);
}

/// What the scan passed over, as "3 blocked and 1 in Searched".
std::string passed_over(std::span<const Event> events) {
  std::vector<std::string> parts;
  if (const auto count = std::ranges::count(events, EventKind::Blocked, &Event::kind))
    parts.push_back(fmt::format("{} blocked", counted(count, "neighbour")));
  if (const auto count = std::ranges::count(events, EventKind::InSearched, &Event::kind))
    parts.push_back(fmt::format("{} in Searched", count));
  return join(parts, " and ");
}

class WalkerNarrator final : public Narrator {
 public:
  WalkerNarrator(Notation notation, const WalkerRules& rules)
      : Narrator(grid_words(notation), walker_code(rules)), rules_(rules) {}

  std::string opening(const Run& /*run*/) const override {
    return fmt::format(
        "The walker stands on S. It scans its neighbours {} from 0 (north) and steps on the first free one.",
        rules_.turn == Rotation::Clockwise ? "clockwise" : "counter-clockwise");
  }

  std::string sentence(const Event& event, const Run& /*before*/, const Run& after) const override {
    const std::string cell = event.node != NodeId::None ? words().place(event.node) : "off the map";
    const Walker& walker = *walker_in(after);
    switch (event.kind) {
      case EventKind::SightClear: return "Nothing is in the way on the line to G, so the walker follows it.";
      case EventKind::SightBlocked:
        return fmt::format("The line to G is cut at {}, so it cannot go straight there.", cell);
      case EventKind::GoalAdjacent: return "G is a neighbour, so there is no need to scan.";
      case EventKind::NotGoal: return "G is not a neighbour that it can step on, so it scans.";
      case EventKind::Blocked: return fmt::format("Neighbour {} {}.", compass(event.move), describe(event.obstacle));
      case EventKind::InSearched:
        return fmt::format("Neighbour {} is in Searched, so the scan goes on.", compass(event.move));
      case EventKind::Chosen: return fmt::format("Neighbour {} is free, so X is {}.", compass(event.move), cell);
      case EventKind::Rotated:
        return fmt::format("Y, the cell scanned just before X, is {}: the next scan starts there, at {}.", cell,
                           compass(event.move));
      case EventKind::Moved: return fmt::format("The walker steps {} to {}.", kDirectionNames[event.move], cell);
      case EventKind::Retreated:
        return fmt::format("Every neighbour of {} is blocked or in Searched, so the walker backs up to {}.",
                           words().place(event.from), cell);
      case EventKind::Found:
        return fmt::format("The walker is on G after {}; its path costs {}.",
                           counted(static_cast<std::int64_t>(walker.trail().size()) - 1, "move"),
                           words().figure(event.g));
      case EventKind::Exhausted: return "The walker is on S with nothing left to try: G cannot be reached.";
      case EventKind::Stuck: return "Stuck: every neighbour is blocked, so the walker cannot move at all.";
      case EventKind::Looped: return why_it_loops(walker, words());
      default: return "";
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    const Event& last = events.back();
    if (last.kind != EventKind::Moved) return sentence(last, before, after);
    const std::string step = fmt::format("Stepped {} to {}", kDirectionNames[last.move], words().place(last.node));
    if (events.front().kind == EventKind::SightClear) return step + ": nothing is in the way on the line to G.";
    const std::string passed = passed_over(events);
    const Direction next = walker_in(after)->first_direction();
    return fmt::format("{}: neighbour {} was the first free one in a scan from {}{}.{}", step, last.move,
                       walker_in(before)->first_direction(), passed.empty() ? "" : ", after " + passed,
                       rules_.rotation ? fmt::format(" The next scan starts at Y, {}.", compass(next)) : "");
  }

 private:
  WalkerRules rules_;
};

}  // namespace

std::unique_ptr<Run> make_walker_run(std::shared_ptr<const GridProblem> problem, const WalkerRules& rules,
                                     std::shared_ptr<const Baseline> baseline, Coordinates coordinates) {
  const Notation notation{coordinates, problem->grid.height()};
  return std::make_unique<SearchRun<Walker>>(Walker(std::move(problem), rules),
                                             std::make_shared<const WalkerNarrator>(notation, rules), std::nullopt,
                                             std::move(baseline));
}

const Walker* walker_in(const Run& run) { return search_in<Walker>(run); }

}  // namespace pathscope
