#include "core/explain/trap_finders.h"

#include <algorithm>

namespace pathscope {
namespace {

std::string_view hopeless(const Evidence& evidence) {
  return evidence.diagnosis.optimum.empty() ? " There is no path at all." : "";
}

bool find_cycle(Evidence& evidence, std::size_t cycle_start) {
  Trap trap = blank(TrapKind::Loop, evidence);
  for (std::size_t i = cycle_start; i < evidence.visits.size(); ++i) {
    trap.nodes.insert(evidence.visits[i]);
    charge(trap, i, evidence.visits[i]);
  }
  const std::string moves = evidence.steps(trap.wasted.size());
  return report(
      evidence, trap, moves,
      fmt::format("the walker comes back to {} in the very state it left it in, so it repeats these {} for ever.{}",
                  evidence.words().place(evidence.visits.back()), moves, hopeless(evidence)));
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

Trap blank(TrapKind kind, const Evidence& evidence) { return {.kind = kind, .nodes = evidence.no_nodes()}; }

bool report(Evidence& evidence, Trap& trap, std::string measure, const std::string& sentence) {
  trap.measure = std::move(measure);
  trap.sentence = fmt::format("{}: {}", trap.title(), sentence);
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
  const std::string sentence =
      fmt::format("{} of the {} only repeat an earlier one. They fall on {}, first on {}.{}", trap.wasted.size(),
                  evidence->steps(evidence->visits.size()), evidence->nodes(trap.nodes.size()),
                  evidence->words().place(trap.anchor), hopeless(*evidence));
  co_return report(*evidence, trap, counted(static_cast<Step>(trap.wasted.size()), "repeat"), sentence);
}

Task<bool> find_flood(Evidence* evidence) {
  const Step needed = evidence->diagnosis.astar_steps;
  const Step excess = evidence->run->steps() - needed;
  if (evidence->baseline().traits().walks || evidence->astar_is_blind || excess < std::max(kLeastWaste, needed / 10))
    co_return false;

  Trap trap = blank(TrapKind::Flood, *evidence);
  Pace pace;
  for (std::size_t i = 0; i < evidence->first_visits.size(); ++i) {
    const NodeId node = evidence->first_visits[i];
    if (!evidence->astar_searched.contains(node) && trap.nodes.insert(node) && trap.anchor == NodeId::None)
      trap.anchor = node;
    if (pace.due()) co_yield fraction(i, evidence->first_visits.size());
  }
  std::string where = fmt::format("A* never expands the {} outlined", evidence->nodes(trap.nodes.size()));
  if (trap.nodes.empty()) {
    where = "It covers the same ground, but more than once";
    trap.nodes = evidence->expanded;
    trap.anchor = evidence->visits[0];
  }
  trap.first = needed + 1;
  trap.last = evidence->run->steps();
  const std::string sentence = fmt::format("{} where A* needs {}, so {} too many. {}.",
                                           evidence->steps(static_cast<std::size_t>(trap.last)), needed, excess, where);
  co_return report(*evidence, trap, counted(excess, "extra expansion"), sentence);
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
  const std::string excess = figure(cost - diagnosis.optimal_cost);
  const std::string sentence = fmt::format("the path costs {}, which is {} more than the optimum of {}.", figure(cost),
                                           excess, figure(diagnosis.optimal_cost));
  co_return report(*evidence, trap, excess + " over the optimum", sentence);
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
  const std::string reopenings = counted(static_cast<Step>(trap.wasted.size()), "reopening");
  const std::string over = measured ? fmt::format("overestimates at {} and ", evidence->nodes(trap.overestimated)) : "";
  const std::string sentence =
      fmt::format("h {}is inconsistent (falls by more than a move costs) at {}, which leads to {}.", over,
                  evidence->nodes(trap.inconsistent), trap.wasted.empty() ? "no reopening here" : reopenings);
  co_return report(*evidence, trap, fmt::format("{}, {}", evidence->nodes(trap.nodes.size()), reopenings), sentence);
}

}  // namespace pathscope
