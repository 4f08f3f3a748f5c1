#include "core/formats/csv.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/base/text.h"
#include "core/formats/text_file.h"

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

Result<std::vector<CsvRow>> read_csv(std::string_view bytes, std::size_t most_lines) {
  const Result<std::vector<TextLine>> lines = text_lines(bytes, most_lines);
  if (!lines) return error_of(lines);
  std::vector<CsvRow> rows;
  if (lines->empty()) return rows;
  const auto uses = [&](char c) {
    std::ptrdiff_t count = 0;
    for (const TextLine& line : std::span(*lines).first(std::min(lines->size(), kMostTitles)))
      count += std::ranges::count(line.text, c);
    return count;
  };
  const char separator = std::ranges::max({',', ';', '\t'}, {}, uses);
  // A spreadsheet does not quote a field for having this comma in it. So it separates only where a person typed the
  // lines: in a file whose first line has no other, or in a line that has no other separator.
  constexpr std::string_view kWideComma = "，";
  const bool typed_wide = lines->front().text.find(kWideComma) != std::string_view::npos &&
                          lines->front().text.find(separator) == std::string_view::npos;
  bool quoted = false;
  for (const TextLine& line : *lines) {
    if (!quoted) rows.push_back({line.number, {""}});
    const bool wide = typed_wide || line.text.find(separator) == std::string_view::npos;
    std::vector<std::string>& fields = rows.back().fields;
    for (std::size_t i = 0; i < line.text.size(); ++i) {
      const char c = line.text[i];
      if (quoted && line.text.substr(i).starts_with("\"\"")) {
        fields.back() += line.text[i++];
      } else if (c == '"' && (quoted || trim(fields.back()).empty())) {
        quoted = !quoted;
      } else if (c == separator && !quoted) {
        fields.emplace_back();
      } else if (wide && !quoted && line.text.substr(i).starts_with(kWideComma)) {
        fields.emplace_back();
        i += kWideComma.size() - 1;
      } else {
        fields.back() += c;
      }
    }
    fields.back() += ' ';
  }
  if (quoted) return refuse("line {line}: a quote is never closed", {{"line", rows.back().line}});
  for (CsvRow& row : rows) {
    for (std::string& field : row.fields) field = std::string(trim(field));
    while (!row.fields.empty() && row.fields.back().empty()) row.fields.pop_back();
  }
  std::erase_if(rows, [](const CsvRow& row) { return row.fields.empty(); });
  return rows;
}

}  // namespace pathscope
