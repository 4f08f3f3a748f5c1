#include "core/explain/heuristic_check.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/timeline/baseline.h"

namespace pathscope {
namespace {

template <class Fault>
void note_fault(std::vector<Fault>& listed, std::size_t& count, const Fault& fault) {
  if (count++ < HeuristicCheck::kMostListed) listed.push_back(fault);
}

/// Empty for a setting that the algorithm does not heed.
std::string value_in_force(const Space& space, std::string_view name) {
  for (SettingInForce& setting : space.settings()) {
    if (setting.label.name == name) return std::move(setting.value);
  }
  return "";
}

/// For an algorithm that ranks by g + h.
std::string_view promise_of(const HeuristicCheck& check, const Space& space, double weight) {
  const std::string seen = value_in_force(space, "seen");
  if (value_in_force(space, "goal-test") == name_of(GoalTest::Generation))
    return tr_noop("{algorithm} tests the goal as it is queued, so it may miss the cheapest path whatever h is.");
  if (seen == name_of(Seen::Ignore))
    return tr_noop("{algorithm} ignores a cheaper way to a node, so it may miss the cheapest path whatever h is.");
  if (weight == 0) return tr_noop("With a weight of 0, {algorithm} does not use h, and finds the cheapest path.");
  if (!check.admissible()) return tr_noop("So {algorithm} may miss the cheapest path.");
  if (!check.consistent() && seen == name_of(Seen::Update))
    return tr_noop("With these settings {algorithm} never reopens a node, so it may miss the cheapest path.");
  if (weight > 1 && !check.zero_everywhere)
    return tr_noop("But {algorithm} multiplies h by {weight}, so its path may cost up to {weight} times the least.");
  if (general_named(space.algorithm().name) == General::BidirectionalAStar)
    return tr_noop("{algorithm} finds the cheapest path, if the h of the side from the goal is admissible too.");
  if (check.consistent() || seen.empty()) return tr_noop("So {algorithm} finds the cheapest path.");
  return seen == name_of(Seen::Tree)
             ? tr_noop("As a tree search {algorithm} keeps every way to a node, so it still finds the cheapest path.")
             : tr_noop("{algorithm} reopens nodes, so it still finds the cheapest path, but may expand some twice.");
}

std::string_view why_unheeded(const Algorithm& algorithm) {
  return algorithm.defaults.own_heuristic ? tr_noop("{algorithm} has an h of its own, so this changes nothing.")
                                          : tr_noop("{algorithm} does not use h, so this changes nothing.");
}

}  // namespace

Task<Result<HeuristicCheck>> check_heuristic(SharedSpace space) {
  const Result<std::unique_ptr<Run>> plain =
      space->with("algo", "astar")
          .and_then([](const SharedSpace& astar) { return astar->with("weight", "1"); })
          .and_then([](const SharedSpace& astar) { return astar->make_run(); });
  if (!plain) co_return error_of(plain);
  const Baseline* baseline = (*plain)->baseline();
  const std::unique_ptr<Run> truth = baseline != nullptr ? baseline->from_goal() : nullptr;
  if (!truth) co_return refuse("h can be checked on a map or a graph, where moves can be followed back from the goal");

  const std::size_t size = (*plain)->nodes().size();
  for (truth->advance(Pace::kSlice); !truth->finished(); truth->advance(Pace::kSlice))
    co_yield std::min(0.5, fraction(truth->steps(), 2 * size));

  HeuristicCheck check;
  std::vector<Edge> edges;
  Pace pace;
  for (std::size_t i = 0; i < size; ++i) {
    if (pace.due(1 + std::ssize(edges) / 8)) co_yield 0.5 + fraction(i, 2 * size);
    const auto node = static_cast<NodeId>(i);
    const Cost h = baseline->is_node(node) ? baseline->estimate(node) : 0;
    if (h == 0) continue;
    check.zero_everywhere = false;
    check.goals_above_zero += space->is_goal(node) ? 1 : 0;
    // Where no goal can be reached, no h is too high.
    if (const Node known = truth->nodes()[i]; known.mark == Mark::Searched && h > known.g)
      note_fault(check.overestimates, check.overestimate_count, {node, h, known.g});
    baseline->moves_from(node, edges);
    for (const Edge& edge : edges) {
      if (const Cost next = baseline->estimate(edge.to); h > edge.cost + next)
        note_fault(check.inconsistencies, check.inconsistency_count, {node, edge.to, edge.cost, h, next});
    }
  }
  co_return check;
}

std::string verdict_of(const HeuristicCheck& check) {
  if (check.zero_everywhere) return tr("h is 0 everywhere, which is admissible and consistent, but no help.");
  if (check.consistent()) return tr("h is admissible and consistent.");
  return check.admissible() ? tr("h is admissible, but not consistent.")
                            : tr("h is neither admissible nor consistent.");
}

std::string consequence_of(const HeuristicCheck& check, const Space& space) {
  const Algorithm& algorithm = space.algorithm();
  const std::string weight = value_in_force(space, "weight");
  const std::string_view message =
      !algorithm.heeds("heuristic") ? why_unheeded(algorithm)
      : general_named(algorithm.name) == General::Greedy
          ? tr_noop("{algorithm} ignores the cost so far, so it may miss the cheapest path whatever h is.")
          : promise_of(check, space, parse_number(weight, 0, std::numeric_limits<double>::max()).value_or(1));
  return tr(message, {{"algorithm", tr(algorithm.title)}, {"weight", weight}});
}

std::string describe(const Overestimate& fault, const Vocabulary& words) {
  return tr("h({name}) = {h}, but the cheapest way from {node} costs {cost}.", {{"name", words.name(fault.node)},
                                                                                {"node", words.place(fault.node)},
                                                                                {"h", words.figure(fault.h)},
                                                                                {"cost", words.figure(fault.truth)}});
}

std::string describe(const Inconsistency& fault, const Vocabulary& words) {
  return tr("From {from} to {to}, h falls from {high} to {low}, but the move costs only {cost}.",
            {{"from", words.place(fault.from)},
             {"to", words.place(fault.to)},
             {"high", words.figure(fault.h_from)},
             {"low", words.figure(fault.h_to)},
             {"cost", words.figure(fault.cost)}});
}

}  // namespace pathscope
