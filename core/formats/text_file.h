#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <vector>

#include "core/base/result.h"

namespace pathscope {

inline constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20U;

/// Errors give the cause only: the caller knows what to call the file.
Result<std::string> read_stream(std::istream& stream);
Result<std::string> read_file(const std::filesystem::path& path);
/// Writes beside the file and renames, so that a failure leaves what was there.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

struct TextLine {
  std::size_t number = 0;  ///< From 1.
  std::string_view text;   ///< Without its line end.
};

/// The lines that are not blank, of UTF-8 text with any line ends and with or without a byte-order mark.
Result<std::vector<TextLine>> text_lines(std::string_view bytes, std::size_t most_lines);

/// The UTF-8 character that begins at `offset`.
std::string_view character_at(std::string_view text, std::size_t offset);

/// With anything that is not UTF-8 replaced by U+FFFD.
std::string valid_utf8(std::string_view text);

/// Drops the titles above a picture made of `symbols`. A row with a mistyped symbol is not a title: a title has at
/// least two different other characters, and either mostly those or another width than the row below.
void drop_titles(std::vector<TextLine>& lines, std::string_view symbols);

}  // namespace pathscope
