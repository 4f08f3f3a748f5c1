#pragma once

#include <optional>

#include "core/grid/teach/answer_tokens.h"

namespace pathscope {

/// An answer handed in as a table, whose header says which columns hold the order.
class AnswerTable {
 public:
  /// Nothing unless the line is a header, with "x" and "y", "row" and "column", or one column of cells.
  static std::optional<AnswerTable> from_header(std::string_view line);

  /// The cells in a row's own columns; nothing for a line that does not fit the header.
  std::optional<AnswerTokens> cells_in(std::string_view line, const AnswerContext& context) const;

 private:
  char separator_ = ' ';
  std::size_t width_ = 0;
  std::size_t first_ = 0;              ///< The column of x, or of whole cells.
  std::optional<std::size_t> second_;  ///< The column of y.
  bool by_rows_ = false;
  bool has_queues_ = false;  ///< It also has lists of cells, as the worksheet's own table has.
};

}  // namespace pathscope
