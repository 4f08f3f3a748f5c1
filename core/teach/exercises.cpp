#include "core/teach/exercises.h"

#include "core/timeline/baseline.h"

namespace pathscope {

Task<std::optional<Attempt>> attempt_on(SharedSpace problem) {
  const Result<std::unique_ptr<Run>> made = problem->make_run();
  if (!made || (*made)->baseline() == nullptr) co_return std::nullopt;
  Run& run = **made;
  const std::unique_ptr<Run> best = run.baseline()->astar();
  for (best->advance(Pace::kSlice); !best->finished(); best->advance(Pace::kSlice)) co_yield 0;
  if (best->outcome() != Outcome::Found) co_return std::nullopt;
  for (run.advance(Pace::kSlice); !run.finished(); run.advance(Pace::kSlice)) co_yield 0.5;
  co_return Attempt{run.outcome(), run.cost(), best->cost()};
}

}  // namespace pathscope
