#include "core/formats/well_file.h"

#include <algorithm>

#include "core/formats/text_file.h"
#include "core/tetris/placements.h"

namespace pathscope {
namespace {

constexpr std::string_view kWellSymbols = "._*#XIOTSZJLxiotszjl";

Result<Placement> target_of(const std::vector<Square>& stars, std::size_t line) {
  Placement target;
  if (stars.size() != target.size())
    return fail("line {}: the target has {} marked *; it needs 4", line,
                counted(static_cast<std::int64_t>(stars.size()), "cell"));
  std::ranges::copy(stars, target.begin());
  if (!piece_shaped_like(target)) return fail("line {}: the four cells marked * are not the shape of any piece", line);
  return target;
}

}  // namespace

Result<WellFile> read_well(std::string_view bytes) {
  Result<std::vector<TextLine>> lines = text_lines(bytes, kWellRows + kMostTitles);
  if (!lines) return error_of(lines);
  drop_titles(*lines, kWellSymbols);
  if (lines->empty()) return fail("the file is empty");
  if (lines->size() > kWellRows) return fail("the well has {} rows; the limit is {}", lines->size(), kWellRows);

  WellFile file;
  std::vector<Square> stars;
  std::size_t first_star_line = 0;
  for (int y = kBottomRow + 1 - static_cast<int>(lines->size()); const TextLine& line : *lines) {
    const std::string_view row = trim(line.text);
    const auto column = [&](std::size_t x) { return static_cast<std::size_t>(row.data() - line.text.data()) + x + 1; };
    if (const std::size_t x = row.find_first_not_of(kWellSymbols); x != std::string_view::npos) {
      return fail("line {}, column {}: unknown symbol {}; a well has . for empty, X for filled and * for the target",
                  line.number, column(x), excerpt(character_at(row, x)));
    }
    if (row.size() != kWellWidth) {
      return fail("line {}, column {}: this row has {}; a well is {} wide", line.number,
                  column(std::min<std::size_t>(row.size(), kWellWidth)),
                  counted(static_cast<std::int64_t>(row.size()), "cell"), kWellWidth);
    }
    for (int x = 0; const char symbol : row) {
      if (symbol == '*' && stars.empty()) first_star_line = line.number;
      if (symbol == '*') stars.push_back({x, y});
      if (const Result<Piece> piece = parse_name<Piece>({&symbol, 1})) file.colours.set({x, y}, *piece);
      file.well.set({x++, y}, symbol != '.' && symbol != '_' && symbol != '*');
    }
    ++y;
  }
  if (stars.empty()) return file;
  return target_of(stars, first_star_line).map([&](const Placement& target) {
    return WellFile{file.well, target, file.colours};
  });
}

std::string write_well(const WellFile& file, Lettering lettering) {
  const int top = std::min({file.well.top(), kBottomRow, file.target ? file.target->front().y : kBottomRow});
  std::string text;
  for (int y = top; y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) {
      const bool on_target = file.target && std::ranges::count(*file.target, Square{x, y}) > 0;
      const std::optional<Piece> colour = lettering == Lettering::Coloured ? file.colours.at({x, y}) : std::nullopt;
      text += on_target ? "*" : !file.well.is_filled({x, y}) ? "." : colour ? name_of(*colour) : "X";
    }
    text += '\n';
  }
  return text;
}

}  // namespace pathscope
