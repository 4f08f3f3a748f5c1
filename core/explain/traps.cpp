#include "core/explain/traps.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/explain/trap_finders.h"
#include "core/timeline/optimum.h"

namespace pathscope {
namespace {

/// Makes the run and notes each step's node.
Task<bool> record(Replay* replay, Evidence* evidence) {
  evidence->expanded = NodeSet(replay->run().nodes().size());
  evidence->diagnosis.first_step = PagedArray<std::uint32_t>(replay->run().nodes().size());
  // Until a node is visited twice the two lists are the same, and share their pages.
  bool repeated = false;
  const bool by_cost = replay->run().baseline() != nullptr && replay->run().baseline()->traits().by_cost;
  const auto note = [&](const Event& event) {
    const auto step = [&] { return static_cast<std::uint32_t>(replay->run().steps()); };
    if (event.kind == EventKind::Reopened) evidence->reopenings.push_back(step());
    if (event.kind == EventKind::InSearched && event.g < event.old_g && by_cost)
      evidence->lost_ways.push_back({event.from, event.node, event.g, event.old_g, step()});
    if (!is_visit(event)) return;
    if (evidence->expanded.insert(event.node)) {
      if (repeated) evidence->first_visits.push_back(event.node);
      evidence->diagnosis.first_step.edit(index_of(event.node)) = step();
    } else if (!std::exchange(repeated, true)) {
      evidence->first_visits = evidence->visits;
    }
    evidence->visits.push_back(event.node);
  };
  while (!replay->run().finished()) {
    replay->watch(replay->run().steps_worth(Pace::kSlice / 4), note);
    co_yield 0;
  }
  if (!repeated) evidence->first_visits = evidence->visits;
  evidence->run = &replay->run();
  co_return true;
}

}  // namespace

Step Trap::wasted_by(Step step) const {
  if (kind == TrapKind::Flood) return std::clamp<Step>(step - first + 1, 0, last - first + 1);
  std::size_t low = 0;
  for (std::size_t high = wasted.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (wasted[middle] <= step) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return static_cast<Step>(low);
}

std::string_view Trap::title() const {
  constexpr auto kTitles = names(tr_noop("Loop"), tr_noop("Dead end"), tr_noop("Flood"), tr_noop("Detour"),
                                 tr_noop("Bad estimate"), tr_noop("Early goal"), tr_noop("Not reopened"));
  return tr(kTitles[static_cast<std::size_t>(kind)]);
}

std::string Trap::waste(Step count) const {
  if (walked) return tr_n("{count} move", "{count} moves", count);
  if (kind == TrapKind::Loop) return tr_n("{count} repeat", "{count} repeats", count);
  if (kind == TrapKind::Flood) return tr_n("{count} extra expansion", "{count} extra expansions", count);
  return tr_n("{count} expansion", "{count} expansions", count);
}

std::string Trap::label(Step step) const {
  const bool counting = step < last && step >= first && kind != TrapKind::BadEstimate;
  if (!counting) return fmt::format("{}: {}", title(), measure);
  return tr("{trap}: {waste} so far", {{"trap", title()}, {"waste", waste(wasted_by(step))}});
}

Task<Diagnosis> diagnose(Replay replay) {
  Evidence evidence;
  Diagnosis& diagnosis = evidence.diagnosis;
  // A* goes first, so that its memory is free again before the record takes any.
  if (const Baseline* baseline = replay.run().baseline()) {
    Task<Optimum> solving = find_optimum(baseline);
    while (solving.work()) co_yield 0.1;
    Optimum optimum = solving.finish();
    diagnosis.optimum = std::move(optimum.path);
    diagnosis.optimal_cost = optimum.cost;
    diagnosis.astar_steps = optimum.steps;
    evidence.astar_searched = std::move(optimum.searched);
    evidence.astar_is_blind = optimum.blind;
    if (baseline->traits().any_angle) {
      Task<Route> smoothing = baseline->smooth(diagnosis.optimum);
      while (smoothing.work()) co_yield 0.2;
      diagnosis.smoothed = smoothing.finish();
    }
  }
  for (Task<bool> recording = record(&replay, &evidence); recording.work();) co_yield 0.3;
  if (evidence.run->baseline() == nullptr || evidence.baseline().traits().replans) co_return diagnosis;
  Task<std::vector<NodeId>> tracing = evidence.run->trace(Run::kWholePath);
  while (tracing.work()) co_yield 0.5;
  evidence.path = tracing.finish();

  const std::array finders{find_loop,         find_flood,      find_detour,  find_dead_ends,
                           find_bad_estimate, find_early_goal, find_lost_way};
  for (std::size_t i = 0; i < finders.size(); ++i) {
    for (Task<bool> finding = finders[i](&evidence); finding.work();)
      co_yield 0.5 + fraction(static_cast<double>(i) + finding.progress(), 2 * finders.size());
  }
  std::ranges::stable_sort(diagnosis.traps, {}, &Trap::first);
  evidence.first_visits = {};
  co_return std::move(diagnosis);
}

const Trap* most_telling(const Diagnosis& diagnosis, Step step, bool finished, const Trap* chosen) {
  // What is happening beats what is over. After that: a loop, the cause of a detour, the detour, a bad estimate, and
  // the costliest.
  constexpr std::array kByKind{4, 0, 0, 2, 1, 3, 3};
  const auto rank = [&](const Trap& trap) {
    return std::tuple(&trap == chosen && step <= trap.last, step <= trap.last && !finished,
                      kByKind[static_cast<std::size_t>(trap.kind)], trap.wasted_by(kNoLimit));
  };
  const Trap* best = nullptr;
  for (const Trap& trap : diagnosis.traps) {
    if (trap.first <= step && (best == nullptr || rank(trap) > rank(*best))) best = &trap;
  }
  return best;
}

}  // namespace pathscope
