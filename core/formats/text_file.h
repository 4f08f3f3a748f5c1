#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/formats/file.h"

namespace pathscope {

/// Some editors begin a file with this, and Excel takes a CSV for UTF-8 only if it does.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct TextLine {
  std::size_t number = 0;  ///< From 1.
  std::string_view text;   ///< Without its line end.

  /// Of a part of `text`, in characters from 1.
  std::size_t column_of(const char* place) const;
  /// "line 3, column 7"
  std::string place_of(const char* place) const;
};

/// How many lines may stand above a picture.
inline constexpr std::size_t kMostTitles = 16;
inline constexpr std::size_t kLongestLine = std::size_t{1} << 20U;

/// In some formats a line of nothing but spaces or tabs is a row of free cells.
enum class Spaces : bool { AreBlank, AreKept };

/// The lines that are not blank, of UTF-8 text with any line ends and with or without a byte-order mark.
/// An error gives `most_rows` as the limit, if the lines allowed are more than the rows that they may make.
Result<std::vector<TextLine>> text_lines(std::string_view bytes, std::size_t most_lines,
                                         Spaces spaces = Spaces::AreBlank, std::size_t most_rows = 0);

std::string_view without_mark(std::string_view bytes);

/// JSON from someone else, with whatever is nested absurdly deep left out. It is `is_discarded()` if it is not JSON.
Json parse_shallow_json(std::string_view bytes);

/// The UTF-8 character that begins at `offset`.
std::string_view character_at(std::string_view text, std::size_t offset);

std::size_t character_count(std::string_view text);

/// How unlike a row of a picture some text is.
struct Strangeness {
  /// It has at least two different characters that are not symbols, which no single slip explains.
  bool varied = false;
  bool mostly = false;
};
Strangeness strangeness(std::string_view text, std::string_view symbols);

/// Drops the titles above a picture made of `symbols`. A row with a mistyped symbol is not a title: a title is varied,
/// and either mostly strange or of another width than the row below.
void drop_titles(std::vector<TextLine>& lines, std::string_view symbols);

}  // namespace pathscope
