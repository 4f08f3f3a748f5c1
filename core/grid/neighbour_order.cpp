#include "core/grid/neighbour_order.h"

#include <algorithm>
#include <vector>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

constexpr auto kCompass = names("N", "NE", "E", "SE", "S", "SW", "W", "NW");
constexpr auto kArrows = names("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left");
constexpr auto kNamedOrders = names("cw", "ccw", "rotating");
constexpr std::array<NeighbourOrder, 3> kOrders{{{}, {.directions = {0, 7, 6, 5, 4, 3, 2, 1}}, {.from_y = true}}};

Result<std::vector<Direction>> parse_directions(std::string_view text) {
  std::vector<Direction> typed;
  for (const std::string_view word : words(text, " ,;")) {
    if (word.find_first_not_of("01234567") == std::string_view::npos) {
      for (const char digit : word) typed.push_back(static_cast<Direction>(digit - '0'));
      continue;
    }
    Result<std::size_t> named = parse_choice(word, kCompass);
    if (!named) named = parse_choice(word, kArrows);
    if (!named) named = parse_choice(word, kDirectionNames);
    if (!named)
      return refuse("{text} is not cw, ccw, rotating or a direction such as N, NE, up or 0 to 7",
                    {{"text", excerpt(word)}});
    typed.push_back(static_cast<Direction>(*named));
  }
  if (typed.empty()) return refuse("the order is empty; try cw, ccw, rotating or N,E,S,W");
  return typed;
}

}  // namespace

Result<NeighbourOrder> parse_order(std::string_view text) {
  if (const auto named = parse_choice(text, kNamedOrders)) return kOrders[*named];
  Result<std::vector<Direction>> typed = parse_directions(narrowed(text));
  if (!typed) return error_of(typed);
  for (Direction direction = 0; direction < kDirections; ++direction) {
    const auto times = std::ranges::count(*typed, direction);
    if (times > 1) return refuse("the order names {direction} twice", {{"direction", kDirectionNames[direction]}});
    if (times == 0) typed->push_back(direction);
  }
  NeighbourOrder order;
  std::ranges::copy(*typed, order.directions.begin());
  return order;
}

std::string to_text(const NeighbourOrder& order) {
  for (std::size_t i = 0; i < kOrders.size(); ++i) {
    if (order == kOrders[i]) return std::string(kNamedOrders[i]);
  }
  std::vector<std::string> parts;
  parts.reserve(kDirections);
  for (const Direction direction : order.directions) parts.emplace_back(kCompass[direction]);
  return join(parts, ",");
}

}  // namespace pathscope
