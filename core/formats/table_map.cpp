#include "core/formats/table_map.h"

#include <algorithm>

#include "core/formats/text_map.h"

namespace pathscope {
namespace {

constexpr char kEmptyCell = ' ';
constexpr char kStrangeCell = '?';
/// Room for a spreadsheet's empty columns beside the widest map.
constexpr std::size_t kMostTableCells = 4 * kMaxSide;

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

/// Without their padding and quotes; one more than kMostTableCells at most.
std::vector<std::string_view> table_cells(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  if (separator == ' ') line = unpadded(line);
  bool quoted = false;
  for (std::size_t begin = 0, i = 0; i <= line.size() && cells.size() <= kMostTableCells; ++i) {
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

char table_symbol(std::string_view cell) {
  if (cell.empty()) return kEmptyCell;
  if (cell.size() == 1) return kMapSymbols.find(cell[0]) != std::string_view::npos ? cell[0] : kStrangeCell;
  // NumPy and pandas write 1 as 1.0 or 1.000e+00, and some spreadsheets as 1,0.
  if (cell[0] < '0' || cell[0] > '9' || (cell[1] != '.' && cell[1] != ',')) return kStrangeCell;
  const std::size_t rest = cell.find_first_not_of('0', 2);
  return rest == std::string_view::npos || cell.substr(rest) == "e+00" || cell.substr(rest) == "E+00" ? cell[0]
                                                                                                      : kStrangeCell;
}

/// A line with a character for each cell.
struct TableRow {
  TextLine line;
  std::string symbols;

  bool is_empty() const { return symbols.find_first_not_of(kEmptyCell) == std::string::npos; }
};

TableRow table_row(const TextLine& line, char separator) {
  TableRow row{line, {}};
  for (const std::string_view cell : table_cells(line.text, separator)) row.symbols += table_symbol(cell);
  return row;
}

/// A row with a word typed into one cell is not a title, as it has other cells that are right.
bool is_table_title(const TableRow& row, const TableRow& below, char separator) {
  const Strangeness strange = strangeness(row.line.text, fmt::format("{}\"{}", kMapSymbols, separator));
  const std::ptrdiff_t wrong = std::ranges::count(row.symbols, kStrangeCell);
  const std::ptrdiff_t right = std::ssize(row.symbols) - wrong - std::ranges::count(row.symbols, kEmptyCell);
  if (!strange.varied || wrong == 0) return false;
  if (wrong > right) return wrong > 1 || row.symbols.front() == kStrangeCell;
  return row.symbols.size() != below.symbols.size() && row.symbols.front() == kStrangeCell;
}

/// "0,1,2,3" above a table reads as a row of weights, so it is not guessed at.
bool numbers_the_columns(const TableRow& row, char separator) {
  std::vector<std::string_view> cells = table_cells(row.line.text, separator);
  if (!cells.empty() && cells.front().empty()) cells.erase(cells.begin());
  if (cells.size() < 4 || (cells.front() != "0" && cells.front() != "1")) return false;
  for (int number = cells.front()[0] - '0'; const std::string_view cell : cells) {
    if (cell != std::to_string(number++)) return false;
  }
  return true;
}

/// The columns from the first that any row uses to the last.
struct UsedColumns {
  std::size_t first = std::string::npos;
  std::size_t end = 0;
};

/// A table that writes out each of its free cells can only mean an empty row or edge column as a margin.
std::optional<UsedColumns> inside_margins(const std::vector<TableRow>& rows) {
  UsedColumns used;
  bool spells_free = false;
  for (const TableRow& row : rows) {
    if (row.is_empty()) continue;
    used = {std::min(used.first, row.symbols.find_first_not_of(kEmptyCell)),
            std::max(used.end, row.symbols.find_last_not_of(kEmptyCell) + 1)};
    spells_free = spells_free || row.symbols.find_first_of(".0") != std::string::npos;
  }
  const auto has_gap = [&](const TableRow& row) {
    return !row.is_empty() && row.symbols.find(kEmptyCell, used.first) < used.end;
  };
  return spells_free && std::ranges::none_of(rows, has_gap) ? std::optional(used) : std::nullopt;
}

Result<std::vector<TableRow>> table_rows(std::string_view bytes, char separator, bool& titled) {
  const Result<std::vector<TextLine>> lines = map_lines(bytes, Spaces::AreKept);
  if (!lines) return error_of(lines);
  std::vector<TableRow> rows;
  std::size_t cells = 0;
  for (const TextLine& line : *lines) {
    if (trim(line.text).empty() && (separator != '\t' || line.text.find('\t') == std::string_view::npos)) continue;
    rows.push_back(table_row(line, separator));
    cells += rows.back().symbols.size();
    if (rows.back().symbols.size() > kMostTableCells || cells > std::size_t{kMaxSide + 64} * (kMaxSide + 64))
      return fail("line {}: the map is larger than the limit of {} by {}", line.number, kMaxSide, kMaxSide);
  }
  std::size_t titles = 0;
  for (std::size_t i = 0; i < kMostTitles && i + 1 < rows.size(); ++i) {
    if (rows[i].is_empty()) continue;
    if (!is_table_title(rows[i], rows[i + 1], separator)) break;
    titles = i + 1;
  }
  titled = titles > 0 && !lower_case(rows[titles - 1].line.text).starts_with("sep=");
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(titles));
  return rows;
}

Result<Map> place_rows(const std::vector<TableRow>& rows, std::optional<UsedColumns> used, char separator,
                       const char* end) {
  const std::size_t first = used ? used->first : 0;
  const auto inside = [&](const TableRow& row) {
    return std::string_view(row.symbols).substr(0, used ? used->end : std::string::npos).substr(first);
  };
  const std::size_t width = rows.empty() ? 0 : inside(rows.front()).size();
  Result<Map> map = blank_map(width, rows.size());
  if (!map) return map;
  for (int y = 0; const TableRow& row : rows) {
    const std::string_view symbols = inside(row);
    const std::string_view text = row.line.text;
    for (std::size_t x = 0; x < symbols.size(); ++x) {
      if (symbols[x] == kEmptyCell) continue;
      const Result<void> placed = place_symbol(*map, {static_cast<int>(x), y}, symbols[x]);
      if (placed) continue;
      const std::string_view cell = table_cells(text, separator)[first + x];
      return fail("{} (cell {}): {}", row.line.place_of(cell.data()), first + x + 1,
                  symbols[x] == kStrangeCell ? unknown_symbol(cell) : placed.error());
    }
    if (symbols.size() != width) {
      const char* const line_end = text.data() + text.size();
      const char* const place = symbols.size() > width ? table_cells(text, separator)[first + width].data() : line_end;
      return fail("{}: {}", row.line.place_of(place), ragged_row(symbols.size(), width, line_end == end));
    }
    ++y;
  }
  return map;
}

}  // namespace

std::optional<char> find_separator(std::span<const TextLine> lines) {
  constexpr std::size_t kSample = 24;
  lines = lines.last(std::min(lines.size(), kSample));
  // Each way of reading scores the lines that it can read, and failing that the lines that hold its separator.
  const auto plain = [](const TextLine& line) {
    return !trim(line.text).empty() && trim(line.text).find_first_not_of(kMapSymbols) == std::string_view::npos;
  };
  const std::ptrdiff_t plain_lines = std::ranges::count_if(lines, plain);
  std::optional<char> best;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> best_score{plain_lines, plain_lines};
  for (const char separator : {',', ';', '\t', ' '}) {
    std::pair<std::ptrdiff_t, std::ptrdiff_t> score;
    for (const TextLine& line : lines) {
      const std::string symbols = table_row(line, separator).symbols;
      const std::ptrdiff_t wrong = std::ranges::count(symbols, kStrangeCell);
      if (symbols.size() < 2 && !trim(line.text).starts_with('"')) continue;
      score.first += wrong == 0 ? 1 : 0;
      score.second += 2 * wrong <= std::ssize(symbols) && (symbols.size() > 2 || wrong == 0) ? 1 : 0;
    }
    const bool tabs_as_good = separator == '\t' && score == best_score && score.first > 0;
    if (score <= best_score && !tabs_as_good) continue;
    best = separator;
    best_score = score;
  }
  return best;
}

Result<Map> read_table_map(std::string_view bytes, char separator) {
  bool titled = false;
  Result<std::vector<TableRow>> rows = table_rows(bytes, separator, titled);
  if (!rows) return error_of(rows);
  if (!rows->empty() && numbers_the_columns(rows->front(), separator)) {
    return fail("line {}, column 1: this row seems to number the columns; delete it, and any column of row numbers",
                rows->front().line.number);
  }
  const std::optional<UsedColumns> used = inside_margins(*rows);
  if (used) std::erase_if(*rows, [](const TableRow& row) { return row.is_empty(); });
  if (titled && !rows->empty() && rows->front().is_empty()) {
    return fail(
        "line {}, column 1: this empty row may be free cells or a gap under the title; delete it, or put a . in it",
        rows->front().line.number);
  }
  return place_rows(*rows, used, separator, bytes.data() + bytes.size());
}

std::string write_csv_map(const GridProblem& problem) {
  const std::string rows = write_text_map(problem);
  std::string text;
  text.reserve(2 * rows.size());
  for (const char symbol : rows) {
    if (symbol != '\n' && !text.empty() && text.back() != '\n') text += ',';
    text += symbol;
  }
  return text;
}

}  // namespace pathscope
