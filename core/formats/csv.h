#pragma once

#include <string>
#include <vector>

namespace pathscope {

/// Quotes what needs it, and ends the line.
std::string csv_row(const std::vector<std::string>& fields);
/// Text from a user, such that a spreadsheet shows it instead of running it as a formula.
std::string csv_text(std::string_view text);

}  // namespace pathscope
