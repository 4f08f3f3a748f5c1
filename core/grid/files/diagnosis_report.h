#pragma once

#include "core/base/json.h"
#include "core/explain/traps.h"
#include "core/grid/search/reachable.h"

namespace pathscope {

/// Adds the traps of a finished run on a grid, and the optimum, to its solution.
void add_diagnosis(Json& solution, const Diagnosis& diagnosis, const Run& run);
/// The same for people, a line a trap.
std::string diagnosis_text(const Diagnosis& diagnosis);
/// Adds `reachable` to a solution that has no path.
void add_reachable(Json& solution, const std::optional<Reachable>& reachable);

}  // namespace pathscope
