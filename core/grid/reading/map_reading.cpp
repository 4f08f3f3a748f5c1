#include "core/grid/reading/map_reading.h"

#include <algorithm>

#include "core/grid/reading/default_legend.h"
#include "core/grid/reading/moving_ai_layout.h"

namespace pathscope {
namespace {

/// `try --legend "0=wall 1=free"`, in a form that a shell passes on whole.
std::string try_legend(const Legend& legend) {
  constexpr std::size_t kLongest = 160;
  std::string text = legend.to_text();
  if (text.size() > kLongest) text = text.substr(0, text.rfind(' ', kLongest) + 1) + "...";
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, '?');
  const char quote = text.find_first_of("\"$`!\\") == std::string::npos ? '"' : '\'';
  return fmt::format("try --legend {0}{1}{0}", quote, valid_utf8(text));
}

std::string at_place(const std::string& place, const std::string& cause) {
  return place.empty() ? cause : fmt::format("{}: {}", place, cause);
}

Grid grid_of(const SymbolTable& table, std::span<const SymbolMeaning> meanings) {
  std::array<Terrain, SymbolTable::kMostSymbols> terrain{};
  std::ranges::transform(meanings, terrain.begin(), [](SymbolMeaning one) { return terrain_of(one.meaning); });
  Grid grid(table.width(), table.height());
  for (int y = 0; const std::vector<std::uint8_t>& row : table.rows) {
    for (int x = 0; const std::uint8_t symbol : row) {
      if (terrain[symbol] != kFree) grid.set({x, y}, terrain[symbol]);
      ++x;
    }
    ++y;
  }
  return grid;
}

std::vector<Cell> marks_of(const SymbolTable& table, std::span<const SymbolMeaning> meanings, Meaning end) {
  constexpr std::size_t kLargestSpot = 16'384;
  const bool picture = table.layout == Layout::Picture;
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    if (meanings[i].meaning == end)
      std::ranges::copy(cells_with(table, i, picture ? kLargestSpot : MapReading::kMostMarks),
                        std::back_inserter(cells));
  }
  std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  if (picture && cells.size() > 1) {
    // A spot of colour is one mark, at its middle.
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const Cell middle{(left.x + right.x) / 2, (cells.front().y + cells.back().y) / 2};
    const int area = (right.x - left.x + 1) * (cells.back().y - cells.front().y + 1);
    if (3 * std::ssize(cells) > area && std::ranges::count(cells, middle) > 0) return {middle};
  }
  cells.resize(std::min(cells.size(), MapReading::kMostMarks));
  return cells;
}

void report_unknown(const SymbolTable& table, const MapChoices& choices, MapReading& reading) {
  Legend suggested = choices.legend;
  std::vector<std::string> unknown;
  std::string place;
  for (std::size_t i = 0; i < table.symbols.size(); ++i) {
    if (reading.meanings[i].source != SymbolMeaning::Source::Unknown) continue;
    if (unknown.empty()) place = table.symbols[i].places[0];
    unknown.push_back(table.symbols[i].name);
    suggested.set(unknown.back(), reading.meanings[i].meaning);
  }
  if (unknown.empty()) return;
  reading.fault =
      at_place(place, fmt::format("unknown symbol{} {}", unknown.size() > 1 ? "s" : "", quoted_list(unknown)));
  reading.remedy = try_legend(suggested);
}

/// Settles one end, or reports that the file marks it twice.
std::optional<Cell> choose_end(const SymbolTable& table, const MapChoices& choices, Meaning end, MapReading& reading) {
  const bool start = end == Meaning::Start;
  const std::vector<Cell>& marks = start ? reading.starts : reading.goals;
  if (const std::optional<Cell> chosen = start ? choices.start : choices.goal) return chosen;
  if (marks.empty()) return start ? table.start : table.goal;
  if (marks.size() == 1) return marks.front();
  // Several dots in a Pacman layout are food, which is no mistake.
  if (!reading.fault.empty() || (table.layout == Layout::Pacman && !start)) return std::nullopt;
  const Symbol& second = table.at(marks[1]);
  const Notation notation{choices.coordinates, table.height()};
  reading.fault =
      at_place(second.places[&second == &table.at(marks[0]) ? 1 : 0],
               fmt::format("a second {} {}; the first is at {}", name_of(end),
                           second.name.size() == 1 ? second.name : spoken_name(second), notation.name(marks[0])));
  reading.remedy = fmt::format("choose one, as with --{} {}", name_of(end), notation.name(marks[1]));
  return std::nullopt;
}

/// What to add to "the start S at 1,1 is in a wall".
std::string about_wall(const SymbolTable& table, const MapReading& reading, Cell cell) {
  const std::size_t wall = table.index_at(cell);
  Legend legend;
  for (std::size_t i = 0; i < table.symbols.size(); ++i) {
    if (reading.meanings[i].source == SymbolMeaning::Source::User && i != wall)
      legend.set(legend_name(table, i), reading.meanings[i].meaning);
  }
  // If it is the only symbol for walls, walls and free cells must be the other way round.
  const auto is_wall = [](SymbolMeaning one) { return one.meaning == Meaning::Wall; };
  for (std::size_t i = 0; i < table.symbols.size() && std::ranges::count_if(reading.meanings, is_wall) == 1; ++i) {
    if (reading.meanings[i].meaning == Meaning::Free) legend.set(legend_name(table, i), Meaning::Wall);
  }
  legend.set(legend_name(table, wall), Meaning::Free);
  return fmt::format("; if {} is not a wall, {}", spoken_name(table.symbols[wall]), try_legend(legend));
}

}  // namespace

Result<Map> MapReading::usable_map() const {
  if (fault.empty()) return map;
  return fail("{}; {}", fault, remedy);
}

MapReading apply_legend(const SymbolTable& table, const MapChoices& choices) {
  MapReading reading{.remarks = table.remarks};
  reading.meanings = choose_meanings(table, choices, reading.remarks);
  reading.map.grid = grid_of(table, reading.meanings);
  reading.starts = marks_of(table, reading.meanings, Meaning::Start);
  reading.goals = marks_of(table, reading.meanings, Meaning::Goal);
  report_unknown(table, choices, reading);
  if (!table.layer_is_known) {
    reading.fault = fmt::format("no layer is named like walls; {}", list_of_layers(table));
    reading.remedy = "choose one with --layer";
  }
  reading.map.start = choose_end(table, choices, Meaning::Start, reading);
  reading.map.goal = choose_end(table, choices, Meaning::Goal, reading);
  return reading;
}

Result<GridProblem> problem_in(const SymbolTable& table, const MapReading& reading, Coordinates coordinates) {
  const Result<Map> map = reading.usable_map();
  if (!map) return error_of(map);
  Result<GridProblem> problem = make_problem_in(*map, coordinates);
  if (problem) return problem;
  const bool start_fails = !map->start || !map->grid.is_free(*map->start);
  const std::optional<Cell> end = start_fails ? map->start : map->goal;
  const Notation notation{coordinates, table.height()};
  if (!end && !start_fails && reading.goals.size() > 1)
    return fail("the map marks several goals; choose one, as with --goal {}", notation.name(reading.goals.front()));
  if (!end) {
    return fail("{0}; mark it, or give --start {1} and --goal {1}", problem.error(),
                coordinates == Coordinates::RowColumn ? "ROW,COLUMN" : "X,Y");
  }
  if (!table.contains(*end)) return problem;
  if (const auto ground = table.layout == Layout::MovingAi ? blocked_ground(table.at(*end).name) : std::nullopt)
    return fail("the {} at {} is {}", start_fails ? "start S" : "goal G", notation.name(*end), *ground);
  return fail("{}{}", problem.error(), about_wall(table, reading, *end));
}

std::string to_text(const Remarks& remarks) {
  constexpr std::size_t kMostTold = 8;
  const auto listed = [&](std::span<const std::string> clauses) {
    const std::string first = join(clauses.first(std::min(clauses.size(), kMostTold)), "; ");
    return clauses.size() > kMostTold ? fmt::format("{}; and {} more", first, clauses.size() - kMostTold) : first;
  };
  if (remarks.guesses.empty()) return listed(remarks.notes);
  return fmt::format("{}{}guessed that {}", listed(remarks.notes), remarks.notes.empty() ? "" : "; ",
                     listed(remarks.guesses));
}

}  // namespace pathscope
