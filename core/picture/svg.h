#pragma once

#include "core/picture/figure.h"
#include "core/search/task.h"

namespace pathscope {

/// One <svg> element, to stand as a file or inside a page.
Task<std::string> to_svg(Figure figure);

/// Text that stays text inside HTML or XML. Control characters and broken UTF-8, which XML forbids, are replaced.
std::string escape_markup(std::string_view text);

}  // namespace pathscope
