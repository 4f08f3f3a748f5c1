#pragma once

#include <string>

#include "core/grid/grid.h"

namespace pathscope {

/// A programming language, named by its files' extension.
enum class LiteralLanguage : std::uint8_t { Python, JavaScript, C };
template <>
inline constexpr auto kNames<LiteralLanguage> = names("py", "js", "c");

/// "Python".
std::string_view title_of(LiteralLanguage language);

/// Source code that sets `maze` to the rows, top first, with 0 for free ground, 1 for a wall and 2 to 9 for costs.
/// `start` and `goal` follow if the map has them, each with a comment that names the coordinates.
std::string write_map_literal(const Map& map, LiteralLanguage language, Coordinates coordinates);

}  // namespace pathscope
