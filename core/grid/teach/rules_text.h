#pragma once

#include <vector>

#include "core/grid/search/grid_algorithms.h"

namespace pathscope {

/// What a student must know, beside the pseudocode and the tie rule, to get the same run by hand.
std::vector<std::string> rules_in_words(const GridSettings& chosen, const GridProblem& problem);

}  // namespace pathscope
