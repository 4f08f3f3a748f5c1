#include "core/explain/trap_finders.h"

#include <algorithm>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

std::string hopeless(const Evidence& evidence) {
  return evidence.diagnosis.optimum.empty() ? tr("There is no path at all.") : "";
}

Step size_of(const NodeSet& nodes) { return static_cast<Step>(nodes.size()); }

bool report_bad_estimate(Evidence& evidence, Trap& trap, bool measured) {
  const auto reopenings = static_cast<Step>(trap.wasted.size());
  const auto inconsistent = static_cast<Step>(trap.inconsistent);
  const std::string faults =
      measured && trap.overestimated > 0
          ? tr_n(
                "Bad estimate: h overestimates at {count} node and is inconsistent (falls by more than a move costs) "
                "at {inconsistent}.",
                "Bad estimate: h overestimates at {count} nodes and is inconsistent (falls by more than a move costs) "
                "at {inconsistent}.",
                static_cast<Step>(trap.overestimated), {{"inconsistent", inconsistent}})
          : tr_n("Bad estimate: h is inconsistent (falls by more than a move costs) at {count} node.",
                 "Bad estimate: h is inconsistent (falls by more than a move costs) at {count} nodes.", inconsistent);
  const std::string effect =
      reopenings == 0 ? tr("That leads to no reopening here.")
                      : tr_n("That leads to {count} reopening.", "That leads to {count} reopenings.", reopenings);
  const std::array counts{tr_n("{count} node", "{count} nodes", size_of(trap.nodes)),
                          tr_n("{count} reopening", "{count} reopenings", reopenings)};
  return report(evidence, trap, join(counts, ", "), paragraph({faults, effect}));
}

bool find_cycle(Evidence& evidence, std::size_t cycle_start) {
  Trap trap = blank(TrapKind::Loop, evidence);
  for (std::size_t i = cycle_start; i < evidence.visits.size(); ++i) {
    trap.nodes.insert(evidence.visits[i]);
    charge(trap, i, evidence.visits[i]);
  }
  const auto moves = static_cast<Step>(trap.wasted.size());
  const std::string sentence = tr_n(
      "Loop: the walker comes back to {node} in the very state it left it in, so it repeats this {count} move for "
      "ever.",
      "Loop: the walker comes back to {node} in the very state it left it in, so it repeats these {count} moves for "
      "ever.",
      moves, {{"node", evidence.words().place(evidence.visits.back())}});
  return report(evidence, trap, trap.waste(moves), paragraph({sentence, hopeless(evidence)}));
}

}  // namespace

void charge(Trap& trap, std::size_t index, NodeId node) {
  trap.last = static_cast<Step>(index) + 1;
  if (trap.wasted.empty()) {
    trap.first = trap.last;
    trap.anchor = node;
  }
  trap.wasted.push_back(static_cast<std::uint32_t>(trap.last));
}

Trap blank(TrapKind kind, const Evidence& evidence) {
  return {.kind = kind, .nodes = evidence.no_nodes(), .walked = evidence.baseline().traits().walks};
}

bool report(Evidence& evidence, Trap& trap, std::string measure, std::string sentence) {
  trap.measure = std::move(measure);
  trap.sentence = std::move(sentence);
  evidence.diagnosis.traps.push_back(std::move(trap));
  return true;
}

Task<bool> find_loop(Evidence* evidence) {
  if (evidence->baseline().traits().walks) {
    const std::optional<std::size_t> cycle_start = evidence->run->cycle_start();
    co_return evidence->run->outcome() == Outcome::Looped&& cycle_start&& find_cycle(*evidence, *cycle_start);
  }
  if (!evidence->baseline().traits().repeats) co_return false;

  Trap trap = blank(TrapKind::Loop, *evidence);
  NodeSet seen = evidence->no_nodes();
  Pace pace;
  for (std::size_t i = 0; i < evidence->visits.size(); ++i) {
    if (pace.due()) co_yield fraction(i, evidence->visits.size());
    if (seen.insert(evidence->visits[i])) continue;
    trap.nodes.insert(evidence->visits[i]);
    charge(trap, i, evidence->visits[i]);
  }
  if (trap.wasted.empty()) co_return false;
  const auto repeats = static_cast<Step>(trap.wasted.size());
  const std::string how_many = tr_n("Loop: {count} of the {all} expansions only repeats an earlier one.",
                                    "Loop: {count} of the {all} expansions only repeat an earlier one.", repeats,
                                    {{"all", evidence->visits.size()}});
  const std::string where = tr_n("They fall on {count} node, {first}.", "They fall on {count} nodes, first on {first}.",
                                 size_of(trap.nodes), {{"first", evidence->words().place(trap.anchor)}});
  co_return report(*evidence, trap, trap.waste(repeats), paragraph({how_many, where, hopeless(*evidence)}));
}

Task<bool> find_flood(Evidence* evidence) {
  const Step needed = evidence->diagnosis.astar_steps;
  const Step excess = evidence->run->steps() - needed;
  const SearchTraits traits = evidence->baseline().traits();
  if (traits.walks || traits.any_angle || evidence->astar_is_blind || excess < std::max(kLeastWaste, needed / 10))
    co_return false;

  Trap trap = blank(TrapKind::Flood, *evidence);
  Pace pace;
  for (std::size_t i = 0; i < evidence->first_visits.size(); ++i) {
    const NodeId node = evidence->first_visits[i];
    if (!evidence->astar_searched.contains(node) && trap.nodes.insert(node) && trap.anchor == NodeId::None)
      trap.anchor = node;
    if (pace.due()) co_yield fraction(i, evidence->first_visits.size());
  }
  std::string where = tr_n("A* never expands the {count} node outlined.",
                           "A* never expands the {count} nodes outlined.", size_of(trap.nodes));
  if (trap.nodes.empty()) {
    where = tr("It covers the same ground, but more than once.");
    trap.nodes = evidence->expanded;
    trap.anchor = evidence->visits[0];
  }
  trap.first = needed + 1;
  trap.last = evidence->run->steps();
  const std::string sentence = tr_n("Flood: {count} expansion where A* needs {needed}, so {excess} too many.",
                                    "Flood: {count} expansions where A* needs {needed}, so {excess} too many.",
                                    trap.last, {{"needed", needed}, {"excess", excess}});
  co_return report(*evidence, trap, trap.waste(excess), paragraph({sentence, where}));
}

Task<bool> find_detour(Evidence* evidence) {
  const Diagnosis& diagnosis = evidence->diagnosis;
  const Cost cost = evidence->run->cost();
  if (evidence->run->outcome() != Outcome::Found || cost <= diagnosis.optimal_cost) co_return false;

  Trap trap = blank(TrapKind::Detour, *evidence);
  NodeSet optimal = evidence->no_nodes();
  Pace pace;
  for (const NodeId node : diagnosis.optimum) {
    optimal.insert(node);
    if (pace.due()) co_yield 0;
  }
  // A path can miss the optimum by the order of its nodes alone, and then all of it is the detour.
  const bool strays = !std::ranges::all_of(evidence->path, [&](NodeId node) { return optimal.contains(node); });
  for (const NodeId node : evidence->path) {
    if ((!strays || !optimal.contains(node)) && trap.nodes.insert(node) && trap.anchor == NodeId::None)
      trap.anchor = node;
    if (pace.due()) co_yield 0;
  }
  trap.first = trap.last = evidence->run->steps();
  const auto figure = evidence->words().figure;
  const std::string excess = evidence->words().excess_figure(cost, cost - diagnosis.optimal_cost);
  const std::string sentence =
      tr("Detour: the path costs {cost}, which is {excess} more than the optimum of {optimum}.",
         {{"cost", figure(cost)}, {"excess", excess}, {"optimum", figure(diagnosis.optimal_cost)}});
  const std::string measure = tr("{excess} over the optimum", {{"excess", excess}});
  co_return report(*evidence, trap, measure, sentence);
}

Task<bool> find_bad_estimate(Evidence* evidence) {
  const Baseline& baseline = evidence->baseline();
  if (!baseline.traits().informed) co_return false;

  // An estimate that is consistent everywhere never overestimates. Only nodes whose h the run used can have misled it.
  Trap trap = blank(TrapKind::BadEstimate, *evidence);
  NodeSet used = evidence->expanded;
  NodeSet steep = evidence->no_nodes();
  PagedArray<NodeId> listed = evidence->first_visits;
  Cost highest = 0;
  std::vector<Edge> edges;
  Pace pace;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const Cost h = baseline.estimate(listed[i]);
    highest = std::max(highest, h);
    baseline.moves_from(listed[i], edges);
    for (const Edge& edge : edges) {
      if (h > edge.cost + baseline.estimate(edge.to)) steep.insert(listed[i]);
      const bool queued = evidence->run->nodes()[index_of(edge.to)].mark != Mark::Unseen;
      if (queued && used.insert(edge.to)) listed.push_back(edge.to);
    }
    if (pace.due(2)) co_yield fraction(i, 2 * listed.size());
  }
  trap.inconsistent = steep.size();
  trap.nodes = steep;

  // True costs matter only up to the highest h.
  std::unique_ptr<Run> truth = baseline.may_overestimate() ? baseline.from_goal() : nullptr;
  while (truth && !truth->finished() && truth->start_rows(0, 1).front().g < highest) {
    truth->advance(Pace::kSlice);
    co_yield 0.5;
  }
  const bool measured = truth != nullptr;
  NodeTable true_costs = measured ? truth->nodes() : NodeTable();
  truth.reset();
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const Node known = measured ? true_costs[index_of(listed[i])] : Node{};
    if (known.mark == Mark::Searched && baseline.estimate(listed[i]) > known.g) {
      trap.nodes.insert(listed[i]);
      ++trap.overestimated;
    }
    if (trap.anchor == NodeId::None && trap.nodes.contains(listed[i])) trap.anchor = listed[i];
    if (pace.due()) co_yield 0.5 + fraction(i, 2 * listed.size());
  }
  if (trap.nodes.empty()) co_return false;

  // It begins when the run first expands such a node; for one that it only queued, at the end.
  const Step expanded_at = evidence->diagnosis.first_step[index_of(trap.anchor)];
  trap.wasted = evidence->reopenings;
  trap.first = expanded_at > 0 ? expanded_at : static_cast<Step>(evidence->visits.size());
  trap.last = trap.wasted.empty() ? trap.first : std::max<Step>(trap.first, trap.wasted.back());
  co_return report_bad_estimate(*evidence, trap, measured);
}

}  // namespace pathscope
