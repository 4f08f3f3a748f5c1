#include "core/formats/text_map.h"

#include "core/formats/text_file.h"

namespace pathscope {
namespace {

constexpr std::string_view kSymbols = ".0#@Xx123456789SsGg";
constexpr std::size_t kRoomForTitles = 16;

/// Returns the cause if the symbol cannot stand here.
Result<void> place(Map& map, Cell cell, char symbol) {
  switch (symbol) {
    case '.':
    case '0': break;
    case 'S':
    case 's':
      if (map.start) return fail("a second start S; the first is at {}", to_text(*map.start));
      map.start = cell;
      break;
    case 'G':
    case 'g':
      if (map.goal) return fail("a second goal G; the first is at {}", to_text(*map.goal));
      map.goal = cell;
      break;
    default:
      map.grid.set(cell, symbol >= '2' && symbol <= '9' ? Terrain{static_cast<std::uint8_t>(symbol - '0')} : kWall);
  }
  return {};
}

}  // namespace

Result<Map> read_text_map(std::string_view bytes) {
  Result<std::vector<TextLine>> lines = text_lines(bytes, kMaxSide + kRoomForTitles);
  if (!lines) return error_of(lines);
  drop_titles(*lines, kSymbols);
  if (lines->empty()) return fail("the file is empty");
  const std::size_t width = trim(lines->front().text).size();
  if (width > kMaxSide || lines->size() > kMaxSide)
    return fail("the map is {} by {}; the limit is {} by {}", width, lines->size(), kMaxSide, kMaxSide);

  Map map{.grid = Grid(static_cast<int>(width), static_cast<int>(lines->size())), .start = {}, .goal = {}};
  for (int y = 0; const TextLine& line : *lines) {
    const std::string_view row = trim(line.text);
    const auto column = [&](std::size_t x) { return static_cast<std::size_t>(row.data() - line.text.data()) + x + 1; };
    if (const std::size_t x = row.find_first_not_of(kSymbols); x != std::string_view::npos) {
      return fail("line {}, column {}: unknown symbol {}; a map has . # S G and weights 2 to 9", line.number, column(x),
                  excerpt(character_at(row, x)));
    }
    if (row.size() != width) {
      return fail("line {}, column {}: this row has {}, but the first has {}", line.number,
                  column(std::min(row.size(), width)), counted(static_cast<std::int64_t>(row.size()), "cell"), width);
    }
    for (std::size_t x = 0; x < width; ++x) {
      if (const Result<void> placed = place(map, {static_cast<int>(x), y}, row[x]); !placed)
        return fail("line {}, column {}: {}", line.number, column(x), placed.error());
    }
    ++y;
  }
  return map;
}

std::string write_text_map(const GridProblem& problem) {
  constexpr std::string_view kByWeight = "#.23456789";
  std::string text;
  for (int y = 0; y < problem.grid.height(); ++y) {
    for (int x = 0; x < problem.grid.width(); ++x) {
      const Cell cell{x, y};
      text += cell == problem.start ? 'S' : cell == problem.goal ? 'G' : kByWeight[problem.grid.at(cell).weight];
    }
    text += '\n';
  }
  return text;
}

}  // namespace pathscope
