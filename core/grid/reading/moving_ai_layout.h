#pragma once

#include "core/grid/reading/symbol_table.h"

namespace pathscope {

bool is_moving_ai_map(std::string_view bytes);
/// The Moving AI Lab's `.map`. It has no S or G: those letters are kinds of ground. Water is a wall to those on land.
Result<SymbolTable> cut_moving_ai_map(std::string_view bytes);

/// Where an end is that stands on a tree or on water, as "on a tree"; nothing for any other symbol.
std::optional<std::string_view> blocked_ground(std::string_view symbol);

std::string write_moving_ai_map(const Grid& grid);

}  // namespace pathscope
