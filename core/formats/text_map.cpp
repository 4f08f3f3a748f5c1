#include "core/formats/text_map.h"

namespace pathscope {

Result<std::vector<TextLine>> map_lines(std::string_view bytes, Spaces spaces) {
  // Twice, as every other line may be spaces or separators.
  return text_lines(bytes, 2 * kMaxSide + kMostTitles, spaces).map_error([](const std::string& error) {
    return error.ends_with("than the limit") ? fmt::format("{} of {}", error, kMaxSide) : error;
  });
}

Result<Map> blank_map(std::size_t width, std::size_t height) {
  if (width == 0 || height == 0) return fail("the file is empty");
  if (width > kMaxSide || height > kMaxSide)
    return fail("the map is {} by {}; the limit is {} by {}", width, height, kMaxSide, kMaxSide);
  return Map{.grid = Grid(static_cast<int>(width), static_cast<int>(height)), .start = {}, .goal = {}};
}

Result<void> place_symbol(Map& map, Cell cell, char symbol) {
  switch (symbol) {
    case '.':
    case '0': break;
    case '#':
    case '@':
    case 'X':
    case 'x':
    case '1': map.grid.set(cell, kWall); break;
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
      if (symbol < '2' || symbol > '9') return fail("{}", unknown_symbol({&symbol, 1}));
      map.grid.set(cell, Terrain{static_cast<std::uint8_t>(symbol - '0')});
  }
  return {};
}

std::string unknown_symbol(std::string_view symbol) {
  return fmt::format("unknown symbol {}; a map has . # S G and weights 2 to 9", excerpt(symbol));
}

std::string ragged_row(std::size_t cells, std::size_t width, bool last) {
  return fmt::format("this row has {}, but the first has {}{}", counted(static_cast<std::int64_t>(cells), "cell"),
                     width, last && cells < width ? "; is the file cut short?" : "");
}

Result<Map> read_text_map(std::string_view bytes) {
  Result<std::vector<TextLine>> lines = map_lines(bytes);
  if (!lines) return error_of(lines);
  drop_titles(*lines, kMapSymbols);
  const std::size_t width = lines->empty() ? 0 : trim(lines->front().text).size();
  Result<Map> map = blank_map(width, lines->size());
  if (!map) return map;

  for (int y = 0; const TextLine& line : *lines) {
    const std::string_view row = trim(line.text);
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x] == '.') continue;
      const Result<void> placed = place_symbol(*map, {static_cast<int>(x), y}, row[x]);
      if (placed) continue;
      const std::string_view symbol = character_at(row, x);
      return fail("{}: {}", line.place_of(symbol.data()), symbol.size() > 1 ? unknown_symbol(symbol) : placed.error());
    }
    if (row.size() != width) {
      return fail("{}: {}", line.place_of(row.data() + std::min(row.size(), width)),
                  ragged_row(row.size(), width, line.text.end() == bytes.end()));
    }
    ++y;
  }
  return map;
}

std::string write_text_map(const GridProblem& problem) {
  constexpr std::string_view kByWeight = "#.23456789";
  const Grid& grid = problem.grid;
  std::string text(static_cast<std::size_t>((grid.width() + 1) * grid.height()), '\n');
  const auto at = [&](Cell cell) -> char& {
    return text[static_cast<std::size_t>(cell.y * (grid.width() + 1) + cell.x)];
  };
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) at({x, y}) = kByWeight[grid.at({x, y}).weight];
  }
  if (grid.contains(problem.goal)) at(problem.goal) = 'G';
  if (grid.contains(problem.start)) at(problem.start) = 'S';
  return text;
}

}  // namespace pathscope
