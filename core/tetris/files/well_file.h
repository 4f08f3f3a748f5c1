#pragma once

#include <optional>
#include <string>

#include "core/tetris/stack.h"

namespace pathscope {

struct WellFile {
  Well well;
  std::optional<Placement> target;
  Colours colours;

  Stack stack() const { return {well, colours}; }
  bool operator==(const WellFile&) const = default;
};

/// Rows of ten cells resting on the floor: `.` or `_` empty, `X`, `#` or a piece's letter filled, four `*` the target.
/// solution-finder's field file, which adds `#` comments and a line with the height, reads too.
Result<WellFile> read_well(std::string_view bytes);
/// Whether this is plainly such a field file. Those are named .txt, as maps are.
bool is_field_file(std::string_view bytes);

/// Whether a cell that came from a piece is written as X or as that piece's letter.
enum class Lettering : std::uint8_t { Plain, Coloured };
std::string write_well(const WellFile& file, Lettering lettering = Lettering::Plain);

}  // namespace pathscope
