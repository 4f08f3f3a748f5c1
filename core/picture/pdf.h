#pragma once

#include "core/picture/typefaces.h"
#include "core/search/task.h"

namespace pathscope {

/// A page for each figure, at 96 of its units to the inch. Text stays text, with the glyphs that it uses embedded. The
/// document takes its title from the first page, of which there must be one.
Task<std::string> to_pdf(std::vector<Figure> pages, Typefaces faces);

}  // namespace pathscope
