#include "core/formats/moving_ai.h"

#include <algorithm>

#include "core/formats/text_file.h"

namespace pathscope {
namespace {

constexpr std::size_t kHeaderLines = 4;
constexpr std::size_t kMostRows = 1'000'000;
constexpr std::size_t kFields = 9;
constexpr std::string_view kGround = ".GSgs";
constexpr std::string_view kBlocked = "@OTWotw";

/// The words of the first line, in lower case.
std::vector<std::string> first_words(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  bytes = trim(bytes.substr(0, 256));
  std::vector<std::string> found;
  for (const std::string_view word : words(bytes.substr(0, bytes.find_first_of("\r\n"))))
    found.push_back(lower_case(word));
  return found;
}

/// The header's width and height, which may come in either order.
Result<Cell> read_header(const std::vector<TextLine>& lines) {
  if (const std::string_view type = words(lines.front().text).back(); lower_case(type) != "octile")
    return fail("line {}: type {} is another format; only type octile can be read", lines.front().number,
                excerpt(type));
  if (lines.size() < kHeaderLines) return fail("the file ends inside its header of type, height, width and map");
  Cell size;
  for (const TextLine& line : {lines[1], lines[2]}) {
    const std::vector<std::string_view> parts = words(line.text);
    const std::string key = lower_case(parts.front());
    int& side = key == "width" ? size.x : size.y;
    if (parts.size() != 2 || (key != "width" && key != "height") || side != 0)
      return fail("line {}: expected the map's height and width, not {}", line.number, excerpt(line.text));
    const Result<std::int64_t> value = parse_integer(parts[1], 1, kMaxSide);
    if (!value) return fail("line {}: the {} {}", line.number, key, value.error());
    side = static_cast<int>(*value);
  }
  if (lower_case(trim(lines[3].text)) != "map")
    return fail("line {}: expected 'map', not {}", lines[3].number, excerpt(lines[3].text));
  return size;
}

Result<void> read_row(std::string_view text, ScenarioRow& row) {
  // The map's name may hold spaces, so the numbers are counted from the end.
  const std::vector<std::string_view> fields = words(text);
  if (fields.size() < kFields)
    return fail("a row has 9 fields (bucket, map, width, height, S, G and length), but this has {}", fields.size());
  const auto numbers = std::span(fields).last(kFields - 2);
  const auto offset = [&](std::string_view field) { return static_cast<std::size_t>(field.data() - text.data()); };
  row.map = trim(text.substr(offset(fields[1]), offset(numbers.front()) - offset(fields[1])));

  constexpr int kFar = 1'000'000;
  const std::array targets{&row.width, &row.height, &row.start.x, &row.start.y, &row.goal.x, &row.goal.y};
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Result<std::int64_t> value = parse_integer(numbers[i], -kFar, kFar);
    if (!value) return fail("{} is not a size or a coordinate", excerpt(numbers[i]));
    *targets[i] = static_cast<int>(*value);
  }
  const Result<double> length = parse_number(numbers.back(), 0, 1e12);
  if (!length) return fail("{} is not a length", excerpt(numbers.back()));
  row.length = *length;
  return {};
}

}  // namespace

bool is_moving_ai_map(std::string_view bytes) {
  const std::vector<std::string> first = first_words(bytes);
  return first.size() == 2 && first[0] == "type" &&
         (first[1].starts_with("octile") || lower_case(bytes.substr(0, 256)).find("height") != std::string::npos);
}

Result<Map> read_moving_ai_map(std::string_view bytes) {
  const Result<std::vector<TextLine>> lines = text_lines(bytes, kMaxSide + kHeaderLines);
  if (!lines) return error_of(lines);
  if (lines->empty()) return fail("the file is empty");
  const Result<Cell> size = read_header(*lines);
  if (!size) return error_of(size);
  const auto width = static_cast<std::size_t>(size->x);
  if (const auto rows = static_cast<int>(lines->size() - kHeaderLines); rows != size->y)
    return fail("line {}: the header gives a height of {}, but the map has {}", lines->back().number, size->y,
                counted(rows, "row"));

  Map map{.grid = Grid(size->x, size->y), .start = {}, .goal = {}};
  for (int y = 0; const TextLine& line : std::span(*lines).subspan(kHeaderLines)) {
    const std::string_view row = trim(line.text);
    const auto indent = static_cast<std::size_t>(row.data() - line.text.data());
    for (std::size_t x = 0; x < std::min(row.size(), width); ++x) {
      if (row[x] == '.' || kGround.find(row[x]) != std::string_view::npos) continue;
      if (kBlocked.find(row[x]) == std::string_view::npos) {
        return fail("line {}, column {}: unknown symbol {}; this format has . G S @ O T W", line.number, indent + x + 1,
                    excerpt(character_at(row, x)));
      }
      map.grid.set({static_cast<int>(x), y}, kWall);
    }
    if (row.size() != width) {
      return fail("line {}, column {}: the header gives a width of {}, but this row has {}", line.number,
                  indent + std::min(row.size(), width) + 1, width,
                  counted(static_cast<std::int64_t>(row.size()), "cell"));
    }
    ++y;
  }
  return map;
}

bool is_scenario(std::string_view bytes) {
  const std::vector<std::string> first = first_words(bytes);
  return first.size() == 2 && first[0] == "version" && parse_number(first[1], 0, 1000);
}

Result<std::vector<ScenarioRow>> read_scenario(std::string_view bytes) {
  const Result<std::vector<TextLine>> lines = text_lines(bytes, kMostRows);
  if (!lines) return error_of(lines);
  if (lines->empty()) return fail("the file is empty");
  const TextLine& first = lines->front();
  if (!is_scenario(first.text))
    return fail("line {}: a .scen file begins with 'version 1', not {}", first.number, excerpt(first.text));
  if (const std::string_view version = words(first.text).back(); !parse_number(version, 1, 1))
    return fail("line {}: version {} is not known; only version 1 can be read", first.number, excerpt(version));
  if (lines->size() == 1) return fail("there are no rows after the version");

  std::vector<ScenarioRow> rows(lines->size() - 1);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i].line = (*lines)[i + 1].number;
    if (const Result<void> read = read_row((*lines)[i + 1].text, rows[i]); !read) rows[i].fault = read.error();
  }
  return rows;
}

Result<std::filesystem::path> find_map(const std::filesystem::path& scenario, const ScenarioRow& row) {
  std::string name = row.map;
  std::ranges::replace(name, '\\', '/');
  const std::filesystem::path named(name);
  const std::filesystem::path folder = scenario.parent_path();
  std::filesystem::path namesake = folder / scenario.stem();
  if (lower_case(namesake.extension().string()) != ".map") namesake += ".map";
  for (const std::filesystem::path& path : {folder / named, folder / named.filename(), namesake}) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) return path;
  }
  return fail("line {}: its map {} is not beside it", row.line, excerpt(named.filename().string()));
}

}  // namespace pathscope
