#pragma once

#include "core/explain/best_first_narrator.h"
#include "core/search/deepening.h"

// The pseudocode and sentences of the general algorithms that have a loop of their own.
namespace pathscope {

std::shared_ptr<const Narrator> bidirectional_narrator(const Vocabulary& words, Ranking ranking);

/// Where iterative deepening has got to.
struct DeepeningPass {
  Step number = 0;
  Cost limit = 0;
};
/// `pass_of` reads that from a run, whose type depends on the domain.
std::shared_ptr<const Narrator> deepening_narrator(const Vocabulary& words, DeepeningRules rules,
                                                   DeepeningPass (*pass_of)(const Run&));

}  // namespace pathscope
