#pragma once

#include "app/model/grid/map_preview.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// The colour of a symbol's cells.
Colour preview_colour(const Theme& theme, SymbolMeaning meaning);

/// The map as read, with the cells of the symbol `lit` picked out. A click on one of several marks chooses it.
void preview_picture(Frame& frame, Rect rect, const MapPreview& preview, std::optional<std::size_t> lit);

}  // namespace pathscope::ui
