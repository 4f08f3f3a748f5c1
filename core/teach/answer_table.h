#pragma once

#include <optional>

#include "core/teach/answer_tokens.h"

namespace pathscope {

/// An answer handed in as a table, whose header says which columns hold the order.
class AnswerTable {
 public:
  /// Nothing unless the line is a header, with a column for each part of a name, such as "x" and "y", or with one
  /// column of whole names.
  static std::optional<AnswerTable> from_header(std::string_view line, const AnswerContext& context);

  /// The names in a row's own columns; nothing for a line that does not fit the header.
  std::optional<AnswerTokens> names_in(std::string_view line, const AnswerContext& context) const;

 private:
  char separator_ = ' ';
  std::size_t width_ = 0;
  std::vector<std::size_t> columns_;    ///< One for each part of a name, or one of whole names.
  std::optional<Labelling> labelling_;  ///< How the header labels the parts, if they have a column each.
  bool has_queues_ = false;             ///< It also has lists of names, as the worksheet's own table has.
};

}  // namespace pathscope
