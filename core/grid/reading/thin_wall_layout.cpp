// Mazes whose walls lie between the cells. A row of n cells and the walls around them becomes 2n + 1 cells.

#include <algorithm>

#include "core/grid/reading/headings.h"
#include "core/grid/reading/layouts.h"

namespace pathscope {
namespace {

/// The columns at which the posts stand.
struct Posts {
  char post = '+';
  std::size_t first = 0;
  std::size_t pitch = 0;
  std::size_t count = 0;

  std::size_t column(std::size_t number) const { return first + number * pitch; }
  /// Whether a line is one of posts. A post that no wall touches is often left out.
  bool stand_in(std::string_view line) const {
    bool any = false;
    for (std::size_t i = 0; i < count; ++i) {
      const char c = column(i) < line.size() ? line[column(i)] : ' ';
      if (c != post && c != ' ' && c != '-' && c != '|') return false;
      any = any || c == post;
    }
    return any;
  }
};

/// Of a line such as +--+  +--+.
std::optional<Posts> posts_in(std::string_view line) {
  const std::string_view drawn = trim(line);
  if (drawn.size() < 3 || (drawn.front() != '+' && drawn.front() != 'o') || drawn.back() != drawn.front() ||
      drawn.find('-') == std::string_view::npos || drawn.find_first_of(",;\t") != std::string_view::npos)
    return std::nullopt;
  Posts posts{drawn.front(), static_cast<std::size_t>(drawn.data() - line.data()), drawn.find(drawn.front(), 1)};
  if (posts.pitch < 2 || (drawn.size() - 1) % posts.pitch != 0) return std::nullopt;
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    if ((drawn[i] == posts.post) != (i % posts.pitch == 0)) return std::nullopt;
  }
  posts.count = drawn.size() / posts.pitch + 1;
  return posts;
}

/// What is drawn in some columns of the lines: a mark such as S if there is one, or else a wall's stroke, or nothing.
void add_block(TableBuilder& builder, std::span<const TextLine> lines, std::size_t column, std::size_t width) {
  const TextLine* from = &lines.front();
  std::string_view found;
  for (const TextLine& line : lines) {
    const std::string_view drawn = trim(line.text.substr(std::min(column, line.text.size()), width));
    const std::size_t mark = drawn.find_first_not_of("- ");
    if (drawn.empty() || (!found.empty() && mark == std::string_view::npos)) continue;
    from = &line;
    found = mark == std::string_view::npos ? drawn.substr(0, 1)
                                           : drawn.substr(mark, drawn.find_last_not_of("- ") + 1 - mark);
  }
  builder.add(found, [&] { return from->place_of(found.empty() ? from->text.data() : found.data()); });
}

void add_lattice_row(TableBuilder& builder, std::span<const TextLine> lines, const Posts& posts) {
  builder.begin_row(2 * posts.count - 1);
  for (std::size_t i = 0; i < posts.count; ++i) {
    add_block(builder, lines, posts.column(i), 1);
    if (i + 1 < posts.count) add_block(builder, lines, posts.column(i) + 1, posts.pitch - 1);
  }
}

}  // namespace

std::optional<Result<SymbolTable>> cut_thin_walls(std::span<const TextLine> lines) {
  const auto top = std::ranges::find_if(lines.first(std::min(lines.size(), 2 * kMostTitles)),
                                        [](const TextLine& line) { return posts_in(line.text).has_value(); });
  if (top == lines.first(std::min(lines.size(), 2 * kMostTitles)).end()) return std::nullopt;
  const Posts posts = *posts_in(top->text);
  TableBuilder builder(Layout::ThinWalls);
  lines = without_headings(lines, fmt::format("+-|{}{}", posts.post, alphabet_of(lines)), builder.table().remarks);
  while (!lines.empty() && trim(lines.front().text).empty()) lines = lines.subspan(1);
  while (!lines.empty() && trim(lines.back().text).empty()) lines = lines.first(lines.size() - 1);
  if (lines.size() < 3 || lines.front().number != top->number) return std::nullopt;

  std::vector<std::size_t> post_lines;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view text = lines[i].text;
    const bool plain = std::ranges::all_of(text, [](char c) { return static_cast<signed char>(c) >= 0; });
    if (!plain || text.find_last_not_of(" \t") + 1 > posts.column(posts.count - 1) + 1) return std::nullopt;
    if (posts.stand_in(text)) post_lines.push_back(i);
    // A wall that stands off the lattice makes this a drawing with a character a cell.
    for (std::size_t x = text.find('|'); x != std::string_view::npos; x = text.find('|', x + 1)) {
      if (x < posts.first || (x - posts.first) % posts.pitch != 0) return std::nullopt;
    }
  }
  if (post_lines.size() < 2 || post_lines.back() + 1 != lines.size()) return std::nullopt;
  const std::size_t pitch = post_lines[1];
  for (std::size_t i = 0; i < post_lines.size(); ++i) {
    if (pitch < 2 || post_lines[i] != i * pitch) return std::nullopt;
  }
  if (const Result<void> fits = check_map_size(2 * posts.count - 1, 2 * post_lines.size() - 1); !fits)
    return error_of(fits);

  for (const std::size_t at : post_lines) {
    add_lattice_row(builder, lines.subspan(at, 1), posts);
    if (at + 1 < lines.size()) add_lattice_row(builder, lines.subspan(at + 1, pitch - 1), posts);
  }
  builder.table().symbols[builder.index_of({&posts.post, 1})].meaning = Meaning::Wall;
  return builder.finish();
}

}  // namespace pathscope
