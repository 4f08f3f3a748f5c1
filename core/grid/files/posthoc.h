#pragma once

#include <string>

#include "core/grid/search/grid_algorithms.h"

/// A run on a grid as a search trace, version 1.4.0, for the Posthoc visualiser. It comes in three parts, so that a
/// long run can be written as it goes.
namespace pathscope::posthoc {

/// The views, with the map drawn in, and the source and destination events.
std::string opening(const GridProblem& problem, const GridSettings& settings);
std::string step(const std::vector<Event>& events, const Run& after);
std::string closing();

}  // namespace pathscope::posthoc
