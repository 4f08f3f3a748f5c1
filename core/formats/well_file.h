#pragma once

#include <optional>
#include <string>

#include "core/tetris/well.h"

namespace pathscope {

struct WellFile {
  Well well;
  std::optional<Placement> target;

  bool operator==(const WellFile&) const = default;
};

/// Rows of ten cells resting on the floor: `.` or `_` empty, `X`, `#` or a piece's letter filled, four `*` the target.
Result<WellFile> read_well(std::string_view bytes);
std::string write_well(const WellFile& file);

}  // namespace pathscope
