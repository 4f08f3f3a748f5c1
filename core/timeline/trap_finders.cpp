#include "core/timeline/trap_finders.h"

#include <algorithm>
#include <deque>

#include "core/timeline/walker_run.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostDeadEnds = 8;
/// One expansion more or less is a matter of ties, and no lesson.
constexpr Step kLeastWaste = 2;

/// Counts the step with this index against a trap.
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

/// Offers `claim` all that is joined to `entry` through nodes that it accepts.
template <class Claim>
Task<bool> spread(const Yardstick* yardstick, NodeId entry, Claim claim, Pace* pace) {
  std::vector<Edge> edges;
  for (std::deque<NodeId> wet(1, entry); !wet.empty(); wet.pop_front()) {
    yardstick->moves_from(wet.front(), edges);
    for (const Edge& edge : edges) {
      if (claim(edge.to)) wet.push_back(edge.to);
    }
    if (pace->due()) co_yield 0;
  }
  co_return true;
}

/// The numbers of the regions that cost most, and how many others are worth the name.
std::pair<std::vector<std::uint32_t>, std::size_t> costliest(const std::deque<Step>& waste) {
  std::vector<std::uint32_t> numbers;
  for (std::size_t i = 0; i < waste.size(); ++i) {
    if (waste[i] >= kLeastWaste) numbers.push_back(static_cast<std::uint32_t>(i + 1));
  }
  const std::size_t kept = std::min(numbers.size(), kMostDeadEnds);
  const std::size_t others = numbers.size() - kept;
  std::ranges::partial_sort(numbers, numbers.begin() + static_cast<std::ptrdiff_t>(kept), {},
                            [&](std::uint32_t number) { return std::pair(-waste[number - 1], number); });
  numbers.resize(kept);
  return {numbers, others};
}

void report_dead_end(Evidence& evidence, Trap& trap) {
  const Habits habits = evidence.yardstick().habits();
  const std::string steps = evidence.steps(trap.wasted.size());
  report(
      evidence, trap, steps,
      fmt::format("at {} the {} enters a pocket of {} that leads nowhere, and spends {} {}.",
                  evidence.words().place(trap.anchor), habits.walks ? "walker" : "search",
                  evidence.nodes(trap.nodes.size()), steps, habits.backtracks ? "going in and backing out" : "in it"));
}

}  // namespace

Task<bool> find_loop(Evidence* evidence) {
  if (const Walker* walker = walker_in(*evidence->run)) {
    const std::optional<std::size_t> cycle_start = walker->cycle_start();
    co_return evidence->run->outcome() == Outcome::Looped&& cycle_start&& find_cycle(*evidence, *cycle_start);
  }
  if (!evidence->yardstick().habits().repeats) co_return false;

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
  // With no estimate to go by, the yardstick is no A*.
  const bool blind = needed > 1 && evidence->astar->row_of(evidence->visits[0]).h == 0;
  if (evidence->yardstick().habits().walks || blind || excess < std::max(kLeastWaste, needed / 10)) co_return false;

  Trap trap = blank(TrapKind::Flood, *evidence);
  Pace pace;
  for (std::size_t i = 0; i < evidence->first_visits.size(); ++i) {
    const NodeId node = evidence->first_visits[i];
    if (evidence->astar->nodes()[index_of(node)].mark != Mark::Searched && trap.nodes.insert(node) &&
        trap.anchor == NodeId::None)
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
  for (const NodeId node : diagnosis.optimum) optimal.insert(node);
  // A path can miss the optimum by the order of its nodes alone, and then all of it is the detour.
  const bool strays = !std::ranges::all_of(evidence->path, [&](NodeId node) { return optimal.contains(node); });
  Pace pace;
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

Task<bool> find_dead_ends(Evidence* evidence) {
  // Without a path everything has to be searched, and a walker that loops has not come out again.
  const Outcome outcome = evidence->run->outcome();
  if (evidence->diagnosis.optimum.empty() || (outcome != Outcome::Found && outcome != Outcome::Budget)) co_return false;

  const Yardstick& yardstick = evidence->yardstick();
  Task<NodeSet> shaping = yardstick.pockets(evidence->first_visits, evidence->diagnosis.optimum);
  while (shaping.work()) co_yield shaping.progress() / 2;
  const NodeSet pockets = shaping.result() != nullptr ? shaping.finish() : NodeSet();

  Pace pace;
  NodeSet on_path = evidence->no_nodes();
  for (std::size_t i = 0; outcome == Outcome::Found && i < evidence->path.size(); ++i) {
    on_path.insert(evidence->path[i]);
    if (pace.due()) co_yield 0.5;
  }
  const bool backs_out = yardstick.habits().backtracks && outcome == Outcome::Found;
  const auto is_ground = [&](NodeId node) {
    return pockets.contains(node) || (backs_out && evidence->expanded.contains(node) && !on_path.contains(node));
  };
  // A step is wasted on a node off the path, and a walker's also when it leaves one.
  const PagedArray<NodeId>& visits = evidence->visits;
  const auto wasted_on = [&](std::size_t i) {
    const NodeId node = yardstick.habits().walks && i > 0 && on_path.contains(visits[i]) ? visits[i - 1] : visits[i];
    return is_ground(node) && !on_path.contains(node) ? node : NodeId::None;
  };

  PagedArray<std::uint32_t> region_of(evidence->run->nodes().size());
  std::deque<Step> waste;
  const auto claim = [&](NodeId node) {
    if (!is_ground(node) || region_of[index_of(node)] != 0) return false;
    region_of.edit(index_of(node)) = static_cast<std::uint32_t>(waste.size() + 1);
    return true;
  };
  for (std::size_t i = 0; i < visits.size(); ++i) {
    if (pace.due()) co_yield 0.5 + fraction(i, 4 * visits.size());
    const NodeId node = wasted_on(i);
    if (node == NodeId::None) continue;
    if (claim(node)) {
      for (Task<bool> spreading = spread(&yardstick, node, claim, &pace); spreading.work();) co_yield 0.5;
      waste.push_back(0);
    }
    ++waste[region_of[index_of(node)] - 1];
  }

  const auto kept = costliest(waste);
  evidence->diagnosis.more_dead_ends = kept.second;
  std::vector<Trap> traps(kept.first.size(), blank(TrapKind::DeadEnd, *evidence));
  for (std::size_t i = 0; i < visits.size() && !traps.empty(); ++i) {
    if (pace.due()) co_yield 0.75 + fraction(i, 4 * visits.size());
    const NodeId node = wasted_on(i);
    const auto found = std::ranges::find(kept.first, node == NodeId::None ? 0 : region_of[index_of(node)]);
    if (found != kept.first.end()) charge(traps[static_cast<std::size_t>(found - kept.first.begin())], i, node);
  }
  for (Trap& trap : traps) {
    const auto gather = [&](NodeId node) {
      return region_of[index_of(node)] == region_of[index_of(trap.anchor)] && trap.nodes.insert(node);
    };
    gather(trap.anchor);
    for (Task<bool> spreading = spread(&yardstick, trap.anchor, gather, &pace); spreading.work();) co_yield 1;
    report_dead_end(*evidence, trap);
  }
  co_return !traps.empty();
}

Task<bool> find_bad_estimate(Evidence* evidence) {
  const Yardstick& yardstick = evidence->yardstick();
  if (!yardstick.habits().informed) co_return false;

  // An estimate that is consistent everywhere never overestimates. Only nodes whose h the run used can have misled it.
  Trap trap = blank(TrapKind::BadEstimate, *evidence);
  NodeSet used = evidence->expanded;
  NodeSet steep = evidence->no_nodes();
  PagedArray<NodeId> listed = evidence->first_visits;
  Cost highest = 0;
  std::vector<Edge> edges;
  Pace pace;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const Cost h = yardstick.estimate(listed[i]);
    highest = std::max(highest, h);
    yardstick.moves_from(listed[i], edges);
    for (const Edge& edge : edges) {
      if (h > edge.cost + yardstick.estimate(edge.to)) steep.insert(listed[i]);
      const bool queued = evidence->run->nodes()[index_of(edge.to)].mark != Mark::Unseen;
      if (queued && used.insert(edge.to)) listed.push_back(edge.to);
    }
    if (pace.due(2)) co_yield fraction(i, 2 * listed.size());
  }
  trap.inconsistent = steep.size();
  trap.nodes = steep;

  // True costs matter only up to the highest h.
  const std::unique_ptr<Run> truth = yardstick.may_overestimate() ? yardstick.from_goal() : nullptr;
  while (truth && !truth->finished() && truth->start_rows(0, 1).front().g < highest) {
    truth->advance(Pace::kSlice);
    co_yield 0.5;
  }
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const Node known = truth ? truth->nodes()[index_of(listed[i])] : Node{};
    if (known.mark == Mark::Searched && yardstick.estimate(listed[i]) > known.g) {
      trap.nodes.insert(listed[i]);
      ++trap.overestimated;
    }
    if (trap.anchor == NodeId::None && trap.nodes.contains(listed[i])) trap.anchor = listed[i];
    if (pace.due()) co_yield 0.5 + fraction(i, 2 * listed.size());
  }
  if (trap.nodes.empty()) co_return false;

  // It begins when the run first expands such a node; for one that it only queued, at the end.
  std::size_t before = 0;
  while (before + 1 < evidence->visits.size() && evidence->visits[before] != trap.anchor) ++before;
  trap.wasted = evidence->reopenings;
  trap.first = static_cast<Step>(before) + 1;
  trap.last = trap.wasted.empty() ? trap.first : std::max<Step>(trap.first, trap.wasted.back());
  const std::string reopenings = counted(static_cast<Step>(trap.wasted.size()), "reopening");
  const std::string over = truth ? fmt::format("overestimates at {} and ", evidence->nodes(trap.overestimated)) : "";
  const std::string sentence =
      fmt::format("h {}is inconsistent (falls by more than a move costs) at {}, which leads to {}.", over,
                  evidence->nodes(trap.inconsistent), trap.wasted.empty() ? "no reopening here" : reopenings);
  co_return report(*evidence, trap, fmt::format("{}, {}", evidence->nodes(trap.nodes.size()), reopenings), sentence);
}

}  // namespace pathscope
