#pragma once

#include <string>

#include "core/base/catalogue.h"
#include "core/tetris/keys.h"
#include "core/tetris/placements.h"
#include "core/tetris/player.h"

// What people read for the well's enums, where name_of gives the token that files and flags use.
namespace pathscope {

inline constexpr auto kRuleLabels = names(tr_noop("SRS"), tr_noop("classic"), tr_noop("SRS+"));

const std::string& label_of(TurnRules rules);
const std::string& label_of(Input input);
const std::string& label_of(WellKey key);
const std::string& label_of(Spin spin);
const std::string& label_of(Approach approach);
const std::string& label_of(PlayerState state);

/// For a table: "mini", "full", or a dash.
const std::string& short_label(Spin spin);
/// "mini T-spin, 1 line".
std::string result_of(Spin spin, int lines);
/// "cw, DAS right, hard drop".
std::string summarise(std::span<const WellKey> keys);
/// "3 keys".
std::string count_text(std::span<const WellKey> keys);

}  // namespace pathscope
