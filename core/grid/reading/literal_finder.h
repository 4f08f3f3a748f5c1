#pragma once

#include <optional>

#include "core/base/result.h"
#include "core/grid/reading/source_tokens.h"

namespace pathscope {

/// Some rows of a literal, among the rest of a program.
struct Literal {
  enum class Rows : std::uint8_t {
    Bracketed,  ///< [[0, 1], [1, 0]]
    Strings,    ///< ["#.", ".#"]
    Lines,      ///< {0, 1, on one line, and 1, 0} on the next
  };

  Rows kind = Rows::Bracketed;
  /// Its next token begins the first row.
  SourceTokens tokens{""};
  std::size_t line = 0;
  std::size_t rows = 0;
  std::size_t width = 0;
  /// Whether the text ends before its brackets close.
  bool cut_short = false;
};

struct FoundLiteral {
  Literal literal;
  /// How many others could as well have been the map.
  std::size_t rivals = 0;
};

/// The literal that is most like a map, if any is.
std::optional<FoundLiteral> find_literal(std::string_view source);

}  // namespace pathscope
