#pragma once

#include <span>

#include "core/formats/text_file.h"
#include "core/grid/grid.h"

namespace pathscope {

/// Whether the last lines have their walls drawn in `%`.
bool is_pacman_map(std::span<const TextLine> lines);
/// A `.lay` file: `%` is a wall and `P` is S. One dot is G; several are food, and leave the map without a goal.
/// Capsules and ghosts stand on free cells.
Result<Map> read_pacman_map(std::string_view bytes);

}  // namespace pathscope
