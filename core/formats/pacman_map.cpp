#include "core/formats/pacman_map.h"

#include <algorithm>

#include "core/formats/text_map.h"

namespace pathscope {
namespace {

constexpr std::string_view kPacmanSymbols = "% Pp.oOGg1234";

std::string_view without_trailing_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Nearly every layout is closed in by walls. In one that is not, spaces at the edges are cells.
bool is_walled_in(std::span<const TextLine> lines) {
  const auto closed = [](const TextLine& line) {
    return trim(line.text).starts_with('%') && trim(line.text).ends_with('%');
  };
  // All but one, which then has a slip in it or was cut short.
  return trim(lines.front().text).find_first_not_of('%') == std::string_view::npos &&
         std::ranges::count_if(lines, closed) + 1 >= std::ssize(lines);
}

Result<void> place_pacman_row(Map& map, int y, std::string_view row, const TextLine& line, int& dots) {
  for (std::size_t x = 0; x < row.size(); ++x) {
    const Cell cell{static_cast<int>(x), y};
    if (row[x] == '%') {
      map.grid.set(cell, kWall);
    } else if (row[x] == '.') {
      map.goal = ++dots == 1 ? std::optional(cell) : std::nullopt;
    } else if (row[x] == 'P' || row[x] == 'p') {
      if (map.start)
        return fail("{}: a second start P; the first is at {}", line.place_of(&row[x]), to_text(*map.start));
      map.start = cell;
    } else if (kPacmanSymbols.find(row[x]) == std::string_view::npos) {
      return fail("{}: unknown symbol {}; a Pacman layout has % for a wall, spaces, P and a dot",
                  line.place_of(&row[x]), excerpt(character_at(row, x)));
    }
  }
  return {};
}

}  // namespace

bool is_pacman_map(std::span<const TextLine> lines) {
  constexpr std::size_t kSample = 24;
  std::ptrdiff_t lead = 0;
  for (const TextLine& line : lines.last(std::min(lines.size(), kSample))) {
    if (strangeness(line.text, fmt::format("{}{},;\"", kPacmanSymbols, kMapSymbols)).varied) continue;  // A title.
    for (const char c : line.text)
      lead += c == '%' || c == 'P' ? 1 : std::string_view("#@XxSs0").find(c) != std::string_view::npos ? -1 : 0;
  }
  return lead > 1;
}

Result<Map> read_pacman_map(std::string_view bytes) {
  Result<std::vector<TextLine>> solid = map_lines(bytes);
  Result<std::vector<TextLine>> lines = map_lines(bytes, Spaces::AreKept);
  if (!solid || !lines) return error_of(solid ? lines : solid);
  const std::size_t before = solid->size();
  drop_titles(*solid, kPacmanSymbols);
  if (solid->empty()) return fail("the file is empty");

  std::size_t width = 0;
  std::size_t indent = 0;
  const bool walled_in = is_walled_in(*solid);
  if (walled_in) {
    *lines = *solid;
    indent = lines->front().text.find('%');
    width = trim(lines->front().text).size();
  } else {
    // Trailing spaces may have been added or stripped, so the map reaches as far as every row, or as any symbol does.
    std::size_t shortest = kLongestLine;
    for (const TextLine& line : *solid) {
      width = std::max(width, without_trailing_blanks(line.text).size());
      shortest = std::min(shortest, line.text.size());
    }
    width = std::max(width, shortest);
    const std::size_t top = solid->size() < before ? solid->front().number : 0;
    std::erase_if(*lines, [&](const TextLine& line) {
      return line.number < top || (trim(line.text).empty() && line.text.size() < width);
    });
  }

  Result<Map> map = blank_map(width, lines->size());
  if (!map) return map;
  int dots = 0;
  for (int y = 0; const TextLine& line : *lines) {
    const std::string_view row = line.text.substr(std::min(indent, line.text.find_first_not_of(" \t")));
    const std::string_view drawn = without_trailing_blanks(row);
    if (const Result<void> placed = place_pacman_row(*map, y++, drawn, line, dots); !placed) return error_of(placed);
    const std::size_t cells = std::max(drawn.size(), std::min(row.size(), width));
    if (cells != width) {
      return fail("{}: {}", line.place_of(row.data() + std::min(cells, width)),
                  ragged_row(cells, width, line.text.end() == bytes.end()));
    }
  }
  return map;
}

}  // namespace pathscope
