#pragma once

#include <span>
#include <string>

#include "core/base/json.h"
#include "core/tetris/files/setup.h"
#include "core/tetris/key_check.h"
#include "core/tetris/why_not.h"

// The answers to a player's questions, for the command line.
namespace pathscope {

/// "keys", "spin" and "lines".
Json facts_json(const PlanFacts& facts);
/// The well with a T's target, and the corners that count towards its spin.
std::string spin_picture(const WellProblem& problem, const Colours& colours);

Json why_json(const WellProblem& problem, const WhyNot& why);
std::string why_text(const WellProblem& problem, const Colours& colours, const WhyNot& why);

Json check_json(const WellProblem& problem, const KeyCheck& check);
std::string check_text(const WellProblem& problem, const Colours& colours, const KeyCheck& check);

Json setup_json(std::span<const WellPage> pages, const SetupRules& rules);
std::string setup_table(std::span<const WellPage> pages, const SetupRules& rules);

}  // namespace pathscope
