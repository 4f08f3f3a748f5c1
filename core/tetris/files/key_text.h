#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/tetris/keys.h"

// Keys and targets, as people type them.
namespace pathscope {

inline constexpr std::size_t kMostKeys = 100;

/// "cw das-right hard-drop".
std::string to_text(std::span<const WellKey> keys);
/// The same, or as players write it: "CW, DAS right, SD, left x2, 180". The hard drop may be left out.
Result<std::vector<WellKey>> parse_keys(std::string_view text);
/// Refuses a turn that the rules lack.
Result<std::vector<WellKey>> allowed_by(TurnRules rules, std::vector<WellKey> keys);

/// Four cells, "3,18 4,18 5,18 4,19", or a pose of `piece`, "4,18,2".
Result<Placement> parse_target(std::string_view text, std::optional<Piece> piece);

}  // namespace pathscope
