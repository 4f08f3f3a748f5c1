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

/// The first few lines, in which a header may stand below titles.
std::vector<std::string_view> top_lines(std::string_view bytes) {
  constexpr std::size_t kEnough = 4096;
  std::vector<std::string_view> lines = words(without_mark(bytes).substr(0, kEnough), "\r\n");
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  lines.resize(std::min(lines.size(), kMostTitles + 2));
  return lines;
}

/// The value in a line such as "height 12".
std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
  const std::vector<std::string_view> parts = words(line);
  return parts.size() == 2 && lower_case(parts[0]) == key ? std::optional(parts[1]) : std::nullopt;
}

/// These give the number of titles above the header, if there is a header.
std::optional<std::size_t> find_map_header(std::string_view bytes) {
  const std::vector<std::string_view> lines = top_lines(bytes);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::optional<std::string_view> type = value_of(lines[i], "type");
    const std::string_view next = i + 1 < lines.size() ? lines[i + 1] : "";
    if (type && (lower_case(*type).starts_with("octile") || value_of(next, "height") || value_of(next, "width")))
      return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_scenario_header(std::string_view bytes) {
  const std::vector<std::string_view> lines = top_lines(bytes);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    // "Version 2" may be the title of a map, whose rows have no names in them.
    const bool map_follows = i + 1 < lines.size() && !strangeness(lines[i + 1], "0123456789.#@XxSsGg%P,;\"").varied &&
                             words(lines[i + 1]).size() != kFields;
    if (const auto version = value_of(lines[i], "version"); version && parse_number(*version, 0, 1000) && !map_follows)
      return i;
  }
  return std::nullopt;
}

Result<std::vector<TextLine>> lines_from(std::optional<std::size_t> header, std::string_view bytes, std::size_t most) {
  Result<std::vector<TextLine>> lines = text_lines(bytes, most + header.value_or(0));
  if (!lines) return lines;
  if (lines->empty()) return fail("the file is empty");
  lines->erase(lines->begin(), lines->begin() + static_cast<std::ptrdiff_t>(header.value_or(0)));
  return lines;
}

/// The header's width and height, which may come in either order.
Result<Cell> read_header(const std::vector<TextLine>& lines) {
  if (const std::string_view type = words(lines.front().text).back(); lower_case(type) != "octile")
    return fail("line {}: type {} is another format; only type octile can be read", lines.front().number,
                excerpt(type));
  if (lines.size() < kHeaderLines)
    return fail("line {}: the file is cut short inside its header of type, height, width and map", lines.back().number);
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

bool is_moving_ai_map(std::string_view bytes) { return find_map_header(bytes).has_value(); }

Result<Map> read_moving_ai_map(std::string_view bytes) {
  const Result<std::vector<TextLine>> lines = lines_from(find_map_header(bytes), bytes, kMaxSide + kHeaderLines);
  if (!lines) return error_of(lines);
  const Result<Cell> size = read_header(*lines);
  if (!size) return error_of(size);
  const auto width = static_cast<std::size_t>(size->x);
  if (const auto rows = static_cast<int>(lines->size() - kHeaderLines); rows != size->y)
    return fail("line {}, column 1: the header gives a height of {}, but the map has {}{}",
                (*lines)[kHeaderLines - 1 + static_cast<std::size_t>(std::min(rows, size->y + 1))].number, size->y,
                counted(rows, "row"), rows < size->y ? "; is the file cut short?" : "");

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

std::string write_moving_ai_map(const Grid& grid) {
  std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) text += grid.at({x, y}) == kWall ? '@' : '.';
    text += '\n';
  }
  return text;
}

bool is_scenario(std::string_view bytes) { return find_scenario_header(bytes).has_value(); }

Result<std::vector<ScenarioRow>> read_scenario(std::string_view bytes) {
  const Result<std::vector<TextLine>> lines = lines_from(find_scenario_header(bytes), bytes, kMostRows);
  if (!lines) return error_of(lines);
  const TextLine& first = lines->front();
  if (!value_of(first.text, "version"))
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
