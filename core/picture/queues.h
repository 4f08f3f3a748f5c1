#pragma once

// What the window's tables of Start and Searched have in common with those on a slide.

#include <array>

#include "core/picture/canvas.h"
#include "core/timeline/narrator.h"

namespace pathscope {

enum class Queue : std::uint8_t { Start, Searched };

struct QueueHeading {
  std::string title;
  std::string note;  ///< "12 open"
  Colour colour = 0;
  std::size_t count = 0;
};
QueueHeading queue_heading(const Run& run, Queue queue, const Theme& theme);

/// With `hide_next`, Start is in an order that gives nothing away: by name, as a reader would look a node up.
std::vector<Row> queue_rows(const Run& run, Queue queue, std::size_t first, std::size_t count, bool hide_next);

/// A row as people read it: its name, and g, h and f, or g, rhs and its key.
using RowTexts = std::array<std::string, 4>;
RowTexts texts_of(const Row& row, const Vocabulary& words);
RowTexts column_heads(const Vocabulary& words);

/// Names stand at the left, and the three figures in equal columns at the right.
struct QueueColumns {
  float figure_width = 0;
  float type_scale = 1;  ///< Below 1 if the type must shrink for the longest row to fit.
  float key_extra = 0;   ///< How much wider the last column is, if it holds keys of two parts.

  /// From the table's right edge to that of a figure's column, which is 1, 2 or 3.
  float inset(std::size_t column) const {
    return figure_width * static_cast<float>(3 - column) + (column < 3 ? key_extra : 0);
  }
};
/// For names that are a user's own, and may be of any length. `letter` is the least width that a character may have.
void shorten_names(std::span<RowTexts> rows, float width, float letter);
/// `letter` is the width of one character.
QueueColumns fit_columns(std::span<const RowTexts> rows, float width, float letter);

/// Start above Searched, each with as many rows as fit. In a race they are the first racer's, and say so.
void draw_queues(Canvas& canvas, Area area, const Run& run, bool hide_next, bool racing);

}  // namespace pathscope
