#pragma once

#include <string>

#include "core/tetris/key_check.h"
#include "core/tetris/why_not.h"

// The answers to a player's questions, in sentences.
namespace pathscope {

/// Why the target cannot be had.
std::string cause_of(const WellProblem& problem, const WhyNot& why);
/// What would reach it, or that nothing simple would. Empty for a floating target.
std::string remedies_of(const WellProblem& problem, const WhyNot& why);

/// Where someone's keys land, where they first go wrong, and how many are to spare.
std::string describe(const WellProblem& problem, const KeyCheck& check);
/// For a plan that locks on the target with another spin than it demands.
std::string wrong_spin(Spin made, Spin demanded);

}  // namespace pathscope
