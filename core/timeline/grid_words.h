#pragma once

#include "core/grid/moves.h"
#include "core/timeline/narrator.h"

namespace pathscope {

inline constexpr Vocabulary kGridWords{
    .noun = "cell",
    .goal = "G",
    .name = [](NodeId node) { return to_text(cell_of(node)); },
    .figure = [](Cost cost) { return fmt::format("{:.2f}", to_length(cost)); },
    .move = [](std::uint8_t direction) { return std::string(kDirectionNames[direction]); },
};

}  // namespace pathscope
