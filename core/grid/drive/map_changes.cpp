#include "core/grid/drive/map_changes.h"

#include <fmt/format.h>

#include "core/base/catalogue.h"
#include "core/base/text.h"
#include "core/search/node_set.h"

namespace pathscope {

Result<MapChanges> MapChanges::with(std::size_t index, MapChange change) const {
  return spliced(index, 0, std::move(change));
}

Result<MapChanges> MapChanges::with_instead(std::size_t index, MapChange change) const {
  return spliced(index, 1, std::move(change));
}

Result<MapChanges> MapChanges::spliced(std::size_t index, std::size_t replaced, MapChange change) const {
  if (change.cells.size() > MapChange::kMostCells)
    return refuse("one change in a drive has at most {most} cells", {{"most", MapChange::kMostCells}});
  const std::size_t next = index + replaced;
  if ((index > 0 && (*this)[index - 1].moves > change.moves) || (next < size() && (*this)[next].moves < change.moves))
    return refuse("a drive's changes must be in the order of their moves");
  MapChanges changed;
  changed.cells_ = cells_ + change.cells.size() - (replaced > 0 ? (*this)[index].cells.size() : 0);
  if (size() - replaced == kMostChanges || changed.cells_ > kMostCells) {
    return refuse("a drive has at most {changes} changes, of {cells} cells in all",
                  {{"changes", kMostChanges}, {"cells", kMostCells}});
  }
  List list = list_ ? *list_ : List();
  if (replaced == 0) list.emplace(list.begin() + static_cast<std::ptrdiff_t>(index));
  list[index] = std::make_shared<const MapChange>(std::move(change));
  changed.list_ = std::make_shared<const List>(std::move(list));
  return changed;
}

MapChanges MapChanges::sparing(const std::vector<Cell>& cells) const {
  NodeSet spared(std::size_t{kMaxSide} * kMaxSide);
  for (const Cell cell : cells) spared.insert(id_of(cell));
  MapChanges rest;
  List list;
  for (std::size_t i = 0; i < size(); ++i) {
    MapChange change = (*this)[i];
    std::erase_if(change.cells, [&](Cell cell) { return spared.contains(id_of(cell)); });
    rest.cells_ += change.cells.size();
    if (!change.cells.empty()) list.push_back(std::make_shared<const MapChange>(std::move(change)));
  }
  rest.list_ = std::make_shared<const List>(std::move(list));
  return rest;
}

bool MapChanges::begins_like(const MapChanges& other, std::size_t count) const {
  if (count > std::min(size(), other.size())) return false;
  for (std::size_t i = 0; i < count && list_ != other.list_; ++i) {
    if (&(*this)[i] != &other[i] && (*this)[i] != other[i]) return false;
  }
  return true;
}

Result<void> check_change(const MapChange& change, const Grid& grid, Notation notation) {
  for (const Cell cell : change.cells) {
    if (!grid.contains(cell)) return refuse("{cell} is off the map", {{"cell", notation.place(cell)}});
  }
  return {};
}

// These are tokens, and are not translated.
constexpr auto kGroundNames = names("wall", "free", "2", "3", "4", "5", "6", "7", "8", "9");

Result<Terrain> parse_ground(std::string_view text) {
  return parse_choice(text, kGroundNames).map([](std::size_t weight) {
    return Terrain{static_cast<std::uint8_t>(weight)};
  });
}

std::string ground_name(Terrain terrain) { return std::string(kGroundNames[terrain.weight]); }

Result<MapChange> parse_change(std::string_view text, Notation notation) {
  const std::string plain = narrowed(text);
  const std::vector<std::string_view> halves = split(plain, ':');
  const std::vector<std::string_view> when = split(halves.front(), '+');
  const std::vector<std::string_view> what = split(halves.back(), '=');
  if (halves.size() != 2 || when.size() > 2 || what.size() > 2)
    return refuse("{text} is not a count of moves and a cell, such as 3:2,0", {{"text", excerpt(text)}});
  const Result<Step> moves = parse_integer(when.front(), 0, kNoLimit);
  if (!moves) return error_of(moves);
  const Result<Step> wait = when.size() == 2 ? parse_integer(when.back(), 0, kNoLimit) : kNoLimit;
  if (!wait) return error_of(wait);
  const Result<Terrain> terrain = what.size() == 2 ? parse_ground(what.back()) : kWall;
  if (!terrain) return error_of(terrain);
  MapChange change{*moves, *wait, *terrain};
  for (const std::string_view name : split(what.front(), '/')) {
    const Result<Cell> cell = notation.parse(name);
    if (!cell) return error_of(cell);
    change.cells.push_back(*cell);
  }
  return change;
}

std::string to_text(const MapChange& change, Notation notation) {
  std::vector<std::string> cells;
  cells.reserve(change.cells.size());
  for (const Cell cell : change.cells) cells.push_back(notation.name(cell));
  return fmt::format("{}{}:{}={}", change.moves, change.wait == kNoLimit ? "" : fmt::format("+{}", change.wait),
                     join(cells, "/"), ground_name(change.terrain));
}

std::vector<Cell> differences(const Grid& one, const Grid& other, std::size_t most) {
  std::vector<Cell> cells;
  for (std::size_t page = 0; page < one.terrain().page_count() && cells.size() <= most; ++page) {
    if (one.terrain().page(page) == other.terrain().page(page)) continue;
    for (std::size_t i = page * kPageSize; i < (page + 1) * kPageSize; ++i) {
      if (one.terrain()[i] != other.terrain()[i]) cells.push_back(cell_of(static_cast<NodeId>(i)));
    }
  }
  return cells;
}

}  // namespace pathscope
