// Cutting a table's lines into cells, and finding what to cut them at.

#include "core/grid/reading/table_cells.h"

#include <algorithm>

#include "core/grid/reading/headings.h"
#include "core/grid/reading/layouts.h"

namespace pathscope {
namespace {

std::string_view unpadded(std::string_view cell) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  while (!cell.empty()) {
    if (cell.front() == ' ' || cell.front() == '\t') {
      cell.remove_prefix(1);
    } else if (cell.back() == ' ' || cell.back() == '\t') {
      cell.remove_suffix(1);
    } else if (cell.starts_with(kNoBreakSpace)) {
      cell.remove_prefix(2);
    } else if (cell.ends_with(kNoBreakSpace)) {
      cell.remove_suffix(2);
    } else {
      break;
    }
  }
  return cell;
}

bool is_word(std::string_view cell) {
  constexpr std::size_t kLongestWord = 12;
  return cell.size() <= kLongestWord &&
         std::ranges::all_of(lower_case(cell), [](char c) { return c >= 'a' && c <= 'z'; });
}

/// How well some lines read one way: those that read without a fault, and those that read with few.
struct Fit {
  std::ptrdiff_t clean = 0;
  std::ptrdiff_t passable = 0;
  /// Titles are at the top, so a tie goes to the way that reads the lower lines.
  std::size_t last_clean_line = 0;

  auto operator<=>(const Fit&) const = default;
};

Fit fit_as_table(std::span<const TextLine> lines, char separator) {
  constexpr std::size_t kEnoughCells = 256;
  Fit fit;
  for (const TextLine& line : lines) {
    const std::vector<std::string_view> cells = table_cells(line.text, separator, kEnoughCells);
    if (cells.size() < 2 && !trim(line.text).starts_with('"')) continue;
    // Alone on its line, 0110 is a row of text with a tab after it.
    const bool alone = std::ranges::count(cells, std::string_view()) + 1 >= std::ssize(cells);
    const std::ptrdiff_t wrong = std::ranges::count_if(cells, [&](std::string_view cell) {
      const std::string_view symbol = plain_symbol(cell);
      if (symbol.empty() || character_at(symbol, 0) == symbol) return false;
      return alone || !(is_number(symbol) || (separator == ' ' ? is_familiar(symbol) : is_word(symbol)));
    });
    fit.clean += wrong == 0 ? 1 : 0;
    if (wrong == 0) fit.last_clean_line = line.number;
    fit.passable += 2 * wrong <= std::ssize(cells) && (cells.size() > 2 || wrong == 0) ? 1 : 0;
  }
  return fit;
}

/// Whether spaces are cells, as in `#  S# #`, and do not merely part them.
bool spaces_are_cells(std::span<const TextLine> lines, std::string_view alphabet) {
  std::vector<std::size_t> counts;
  bool spells_free = false;
  std::size_t widest_gapped = 0;
  std::size_t widest_run = 0;
  for (const TextLine& line : lines) {
    const std::string_view text = trim(line.text);
    if (text.empty() || strangeness(text, alphabet).varied || is_fence(text)) continue;
    const std::vector<std::string_view> cells = table_cells(text, ' ');
    const bool has_run = std::ranges::any_of(cells, [](std::string_view cell) {
      return !cell.empty() && character_at(cell, 0) != cell && !is_number(cell) && !is_familiar(cell);
    });
    if (has_run) return true;
    if (cells.size() == 1) widest_run = std::max(widest_run, text.size());
    if (cells.size() > 1) widest_gapped = std::max(widest_gapped, text.size());
    if (!numbers_in(text)) counts.push_back(cells.size());
    spells_free = spells_free || text.find_first_of(".0") != std::string_view::npos;
  }
  if (widest_run > 1 && widest_run >= widest_gapped) return true;
  return !spells_free && std::ranges::adjacent_find(counts, std::not_equal_to()) != counts.end();
}

}  // namespace

std::vector<std::string_view> table_cells(std::string_view line, char separator, std::size_t most) {
  std::vector<std::string_view> cells;
  if (separator == ' ') line = unpadded(line);
  bool quoted = false;
  for (std::size_t begin = 0, i = 0; i <= line.size() && cells.size() < most; ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (quoted || line[i] != separator)) continue;
    std::string_view cell = unpadded(line.substr(begin, i - begin));
    begin = i + 1;
    if (cell.empty() && separator == ' ') continue;
    if (cell.size() > 1 && cell.front() == '"' && cell.back() == '"') cell = unpadded(cell.substr(1, cell.size() - 2));
    cells.push_back(cell);
  }
  return cells;
}

bool is_number(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  return !cell.empty() && cell.front() >= '0' && cell.front() <= '9' && std::ranges::count(cell, '.') < 2 &&
         cell.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
}

std::optional<char> find_separator(std::span<const TextLine> lines) {
  constexpr std::size_t kSample = 24;
  lines = lines.last(std::min(lines.size(), kSample));
  const std::string alphabet = alphabet_of(lines);
  const std::ptrdiff_t plain = std::ranges::count_if(lines, [&](const TextLine& line) {
    const std::string_view text = trim(line.text);
    return !text.empty() && text.find_first_of(",;\t \"") == std::string_view::npos && !is_fence(text) &&
           !strangeness(text, alphabet).varied;
  });
  std::optional<char> best;
  Fit best_fit{plain, plain, SIZE_MAX};
  for (const char separator : {',', ';', '\t', ' '}) {
    const Fit fit = fit_as_table(lines, separator);
    const bool tabs_as_good =
        separator == '\t' && fit.clean > 0 && fit.clean == best_fit.clean && fit.passable == best_fit.passable;
    if (fit <= best_fit && !tabs_as_good) continue;
    if (separator == ' ' && spaces_are_cells(lines, alphabet)) continue;
    best = separator;
    best_fit = fit;
  }
  return best;
}

}  // namespace pathscope
