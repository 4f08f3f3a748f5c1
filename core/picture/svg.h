#pragma once

#include "core/picture/picture.h"

namespace pathscope {

/// One <svg> element, to stand as a file or inside a page.
std::string to_svg(const Picture& picture);

/// Text that stays text inside HTML or XML. Control characters and broken UTF-8, which XML forbids, are replaced.
std::string escape_markup(std::string_view text);

}  // namespace pathscope
