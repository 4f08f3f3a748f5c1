#pragma once

#include "core/picture/canvas.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// A row of Start or Searched as people read it: its name, g, h and f.
std::array<std::string, 4> texts_of(const Row& row, const Vocabulary& words);
/// Start in an order that gives nothing away: by name, as a reader would look a node up.
std::vector<Row> unranked_rows(const Run& run, std::size_t first, std::size_t count);

/// Start above Searched, each with as many rows as fit. `whose` follows their titles.
void draw_queues(Canvas& canvas, Area area, const Run& run, bool hide_next, std::string_view whose);

}  // namespace pathscope
