#include "core/teach/answer_text.h"

#include <algorithm>
#include <optional>

#include "core/formats/text_file.h"

namespace pathscope {
namespace {

constexpr std::size_t kLongestText = 1U << 20U;
constexpr std::string_view kDigits = "0123456789";

/// What word processors and East Asian keyboards put in place of plain punctuation.
std::string plain(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, char>, 13> kForms{{{"（", '('},
                                                                      {"）", ')'},
                                                                      {"[", '('},
                                                                      {"]", ')'},
                                                                      {"，", ','},
                                                                      {"、", ','},
                                                                      {"；", ';'},
                                                                      {"→", '>'},
                                                                      {"\u00A0", ' '},
                                                                      {"\u3000", ' '},
                                                                      {"“", '"'},
                                                                      {"”", '"'},
                                                                      {"：", ':'}}};
  std::string text;
  for (std::size_t i = 0; i < line.size();) {
    const std::string_view character = character_at(line, i);
    const auto* form = std::ranges::find(kForms, character, [](const auto& pair) { return pair.first; });
    text += form != kForms.end() ? std::string_view(&form->second, 1) : character;
    i += character.size();
  }
  for (std::size_t arrow = text.find("->"); arrow != std::string::npos; arrow = text.find("->", arrow))
    text[arrow] = ' ';
  return lower_case(text);
}

/// Whether text holds something like "3,4".
bool has_bare_pair(std::string_view text) {
  for (std::size_t comma = text.find(',', 1); comma != std::string_view::npos && comma + 1 < text.size();
       comma = text.find(',', comma + 1)) {
    if (kDigits.find(text[comma - 1]) != std::string_view::npos &&
        kDigits.find(text[comma + 1]) != std::string_view::npos)
      return true;
  }
  return false;
}

/// Anything outside the brackets, such as a step number or a cost, is passed over.
Result<std::vector<Cell>> bracketed_cells(std::string_view line) {
  std::vector<Cell> cells;
  const bool table_row = line.find('"') != std::string_view::npos;
  for (std::string_view part : split(line, '(')) {
    const std::size_t close = part.data() == line.data() ? std::string_view::npos : part.find(')');
    if (close != std::string_view::npos) {
      std::string inside(part.substr(0, close));
      std::ranges::replace(inside, ';', ',');
      const Result<Cell> cell = parse_cell(inside);
      if (!cell) return error_of(cell);
      cells.push_back(*cell);
      part.remove_prefix(close + 1);
    }
    if (!table_row && has_bare_pair(part)) return fail("{} has a bracket missing", excerpt(trim(part)));
  }
  return cells;
}

struct Columns {
  std::size_t x;
  std::size_t y;
};

std::vector<std::string_view> fields_of(std::string_view line) { return words(line, " \t,;\">"); }

std::optional<Columns> header_columns(std::string_view line) {
  const std::vector<std::string_view> fields =
      words(line, line.find_first_of(",;\t") != std::string_view::npos ? ",;\t\"" : " ");
  const auto column = [&](std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(fields, name, trim) - fields.begin());
  };
  if (column("x") == fields.size() || column("y") == fields.size()) return std::nullopt;
  return Columns{column("x"), column("y")};
}

Result<std::vector<Cell>> bare_cells(std::string_view line, std::optional<Columns> columns, std::size_t cells_so_far) {
  std::vector<std::string_view> fields = fields_of(line);
  if (columns && fields.size() > std::max(columns->x, columns->y)) fields = {fields[columns->x], fields[columns->y]};
  std::erase_if(fields, [](std::string_view field) { return field == "s" || field == "g"; });
  if (fields.size() % 2 == 1) {
    // "3. 1,2", or a CSV row that begins with its step.
    const std::string_view number = fields.front().substr(0, fields.front().find_last_not_of(".):") + 1);
    const Result<std::int64_t> step = parse_integer(number, 0, kLongestAnswer);
    // "1,0 0" is a cell and a half, not step 1 and a cell.
    const auto comma_after = [&](std::size_t i) {
      return line.substr(static_cast<std::size_t>(fields[i].data() - line.data()) + fields[i].size()).starts_with(',');
    };
    if (!step || fields.size() == 1 || (comma_after(0) && !comma_after(1)) ||
        std::abs(*step - static_cast<std::int64_t>(cells_so_far)) > 1)
      return fail("{} is not a cell or a list of cells; write each as (x,y)", excerpt(trim(line)));
    fields.erase(fields.begin());
  }
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < fields.size(); i += 2) {
    const Result<Cell> cell = parse_cell(fmt::format("{},{}", fields[i], fields[i + 1]));
    if (!cell) return error_of(cell);
    cells.push_back(*cell);
  }
  return cells;
}

/// A name, a date or a heading, as against a first row with a slip in it.
bool is_heading(std::string_view line) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80; };
  return std::ranges::count_if(line, is_letter) >= 2 && !has_bare_pair(line);
}

/// A line that reports something besides the order, such as the cost that a worksheet asks for.
bool is_remark(std::string_view line) {
  constexpr auto kOpenings = names("cost", "total", "length", "path", "final", "name");
  return std::ranges::any_of(kOpenings, [&](std::string_view opening) { return trim(line).starts_with(opening); });
}

}  // namespace

Result<std::vector<Cell>> read_answer(std::string_view bytes) {
  if (bytes.size() > kLongestText) return fail("an answer may be 1 MiB at most");
  const Result<std::vector<TextLine>> lines = text_lines(bytes, 2 * kLongestAnswer);
  if (!lines) return error_of(lines);
  std::vector<Cell> answer;
  std::optional<Columns> columns;
  for (const TextLine& typed : *lines) {
    std::string line = plain(typed.text);
    if (!answer.empty() && is_remark(line)) continue;
    if (answer.empty() && header_columns(line)) {
      columns = header_columns(line);
      continue;
    }
    // "Order: 1,2 2,2"
    if (const std::size_t colon = line.find(':');
        colon != std::string::npos && is_heading(line.substr(0, colon)) && has_bare_pair(line.substr(colon)))
      line.erase(0, colon + 1);
    const Result<std::vector<Cell>> cells =
        line.find('(') != std::string::npos ? bracketed_cells(line) : bare_cells(line, columns, answer.size());
    if (!cells && answer.empty() && is_heading(line)) continue;
    if (!cells) return fail("line {}: {}", typed.number, cells.error());
    answer.insert(answer.end(), cells->begin(), cells->end());
    if (answer.size() > kLongestAnswer) return fail("line {}: more than {} cells", typed.number, kLongestAnswer);
  }
  if (answer.empty()) return fail("no cells found; write each as (x,y)");
  return answer;
}

}  // namespace pathscope
