#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/formats/text_file.h"

namespace pathscope {

/// Quotes what needs it, and ends the line.
std::string csv_row(const std::vector<std::string>& fields);
/// Text from a user, such that a spreadsheet shows it instead of running it as a formula.
std::string csv_text(std::string_view text);

struct CsvRow {
  std::size_t line = 0;
  std::vector<std::string> fields;  ///< Trimmed, and without the empty ones at the end.
};
/// The rows that hold anything. The separator is the comma, semicolon or tab that the first lines have most of.
Result<std::vector<CsvRow>> read_csv(std::string_view bytes, std::size_t most_lines);

}  // namespace pathscope
