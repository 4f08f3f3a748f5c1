#include "core/timeline/traps.h"

#include <algorithm>

#include "core/timeline/trap_finders.h"

namespace pathscope {
namespace {

/// Makes the run and notes each step's node.
Task<bool> record(Evidence* evidence) {
  Run& run = *evidence->run;
  evidence->expanded = NodeSet(run.nodes().size());
  evidence->diagnosis.first_step = PagedArray<std::uint32_t>(run.nodes().size());
  const auto note = [&](const Event& event) {
    if (event.kind == EventKind::Reopened) evidence->reopenings.push_back(static_cast<std::uint32_t>(run.steps()));
    if (!is_visit(event)) return;
    evidence->visits.push_back(event.node);
    if (!evidence->expanded.insert(event.node)) return;
    evidence->first_visits.push_back(event.node);
    evidence->diagnosis.first_step.edit(index_of(event.node)) = static_cast<std::uint32_t>(run.steps());
  };
  while (!run.finished()) {
    run.watch(Pace::kSlice / 4, note);
    co_yield 0;
  }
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

std::string Trap::label(Step step) const {
  const bool counting = step < last && step >= first && kind != TrapKind::BadEstimate;
  if (!counting) return fmt::format("{}: {}", title(), measure);
  // The measure is a count and then its noun, which may be plural.
  std::string_view noun = std::string_view(measure).substr(measure.find(' ') + 1);
  if (noun.ends_with('s')) noun.remove_suffix(1);
  return fmt::format("{}: {} so far", title(), counted(wasted_by(step), noun));
}

Task<Diagnosis> diagnose(std::unique_ptr<Run> run) {
  Evidence evidence;
  evidence.run = std::move(run);
  Diagnosis& diagnosis = evidence.diagnosis;
  for (Task<bool> recording = record(&evidence); recording.work();) co_yield 0.1;
  if (evidence.run->yardstick() == nullptr) co_return diagnosis;
  evidence.path = evidence.run->path();

  evidence.astar = evidence.run->yardstick()->astar();
  while (!evidence.astar->finished()) {
    evidence.astar->advance(Pace::kSlice);
    co_yield 0.3;
  }
  diagnosis.astar_steps = evidence.astar->steps();
  if (evidence.astar->outcome() == Outcome::Found) {
    diagnosis.optimum = evidence.astar->path();
    diagnosis.optimal_cost = evidence.astar->cost();
  }

  const std::array finders{find_loop, find_flood, find_detour, find_dead_ends, find_bad_estimate};
  for (std::size_t i = 0; i < finders.size(); ++i) {
    for (Task<bool> finding = finders[i](&evidence); finding.work();)
      co_yield 0.5 + fraction(static_cast<double>(i) + finding.progress(), 2 * finders.size());
  }
  std::ranges::stable_sort(diagnosis.traps, {}, &Trap::first);
  co_return std::move(diagnosis);
}

}  // namespace pathscope
