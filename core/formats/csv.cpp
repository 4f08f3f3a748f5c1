#include "core/formats/csv.h"

#include "core/base/text.h"

namespace pathscope {

std::string csv_row(const std::vector<std::string>& fields) {
  std::vector<std::string> written;
  for (const std::string& field : fields) {
    // Semicolons too: that is the separator where the comma is the decimal sign.
    if (field.find_first_of("\",;\t\r\n") == std::string::npos) {
      written.push_back(field);
      continue;
    }
    std::string quoted = "\"";
    for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
    written.push_back(quoted + '"');
  }
  return join(written, ",") + '\n';
}

std::string csv_text(std::string_view text) {
  const bool formula = trim(text).find_first_of("=+-@") == 0;
  return fmt::format("{}{}", formula ? "'" : "", text);
}

}  // namespace pathscope
