#include "core/tetris/files/key_text.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/catalogue.h"
#include "core/tetris/piece_tables.h"
#include "core/tetris/placements.h"

namespace pathscope {
namespace {

/// Other spellings of each key, in the order of WellKey, and then of the hard drop. They are not translated: they are
/// tokens. A name of two words is written without its gap.
constexpr auto kKeySpellings = names(
    "ccw counterclockwise anticlockwise rotateccw rotateleft", "cw clockwise rotatecw rotateright",
    "flip 180 180° rotate180", "left l tapleft moveleft ←", "right r tapright moveright →", "dasleft dasl dl holdleft",
    "dasright dasr dr holdright", "softdrop sd sonicdrop", "down ↓", "harddrop hd drop");
constexpr std::size_t kHardDrop = kNames<WellKey>.size();

std::optional<std::size_t> key_spelled(std::string_view word) {
  for (std::size_t key = 0; key < kKeySpellings.size(); ++key) {
    if (std::ranges::count(words(kKeySpellings[key]), word) > 0) return key;
  }
  return std::nullopt;
}

/// In lower case, with a comma by itself for each mark that ends a key, and a * before every count.
std::string plain_keys(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kMarks{{{",", " , "},
                                                                                  {";", " , "},
                                                                                  {">", " , "},
                                                                                  {"\n", " , "},
                                                                                  {"·", " , "},
                                                                                  {"、", " , "},
                                                                                  {"×", " *"},
                                                                                  {"*", " *"},
                                                                                  {"\u00a0", " "},
                                                                                  {"\u2013", " "},
                                                                                  {"\u2011", " "}}};
  const std::string lower = lower_case(narrowed(text));
  std::string plain;
  for (std::string_view rest = lower; !rest.empty();) {
    const auto* mark = std::ranges::find_if(kMarks, [&](const auto& one) { return rest.starts_with(one.first); });
    const bool times = rest.size() > 1 && rest[0] == 'x' && rest[1] >= '0' && rest[1] <= '9';
    plain += mark != kMarks.end() ? mark->second : times ? " *" : rest.substr(0, 1);
    rest.remove_prefix(mark != kMarks.end() ? mark->first.size() : 1);
  }
  return plain;
}

/// Takes a name of two words or else of one off the front.
std::optional<std::size_t> take_key(std::span<const std::string_view>& parts) {
  for (const std::size_t length : {std::size_t{2}, std::size_t{1}}) {
    if (parts.size() < length) continue;
    const auto key = key_spelled(fmt::format("{}{}", parts[0], length == 2 ? parts[1] : ""));
    if (!key) continue;
    parts = parts.subspan(length);
    return key;
  }
  return std::nullopt;
}

}  // namespace

std::string to_text(std::span<const WellKey> keys) {
  std::string text;
  for (const WellKey key : keys) text.append(name_of(key)).append(" ");
  return text + "hard-drop";
}

Result<std::vector<WellKey>> parse_keys(std::string_view text) {
  const std::string plain = plain_keys(text);
  const std::vector<std::string_view> all = words(plain, " \t\r.-_[]\"'");
  std::vector<WellKey> keys;
  for (std::span<const std::string_view> parts = all; !parts.empty();) {
    if (parts[0] == ",") {
      parts = parts.subspan(1);
      continue;
    }
    const std::optional<std::size_t> key = take_key(parts);
    if (!key) {
      return refuse("key {number}: {text} is not one of {keys}",
                    {{"number", keys.size() + 1},
                     {"text", excerpt(parts[0])},
                     {"keys", join(std::vector<std::string>(kNames<WellKey>.begin(), kNames<WellKey>.end()), ", ")}});
    }
    if (*key == kHardDrop && std::ranges::count(parts, ",") == std::ssize(parts)) break;
    if (*key == kHardDrop)
      return refuse("key {number}: the hard drop locks the piece, so no key can follow it",
                    {{"number", keys.size() + 1}});

    Result<std::int64_t> count = 1;
    if (!parts.empty() && parts[0].starts_with('*')) {
      const std::size_t length = parts[0].size() == 1 && parts.size() > 1 ? 2 : 1;
      count = parse_integer(length == 2 ? parts[1] : parts[0].substr(1), 1, kMostKeys);
      parts = parts.subspan(length);
    }
    if (!count) return refuse("key {number}: {cause}", {{"number", keys.size() + 1}, {"cause", count.error()}});
    keys.insert(keys.end(), static_cast<std::size_t>(*count), static_cast<WellKey>(*key));
    if (keys.size() > kMostKeys) return refuse("there are more keys than the limit of {limit}", {{"limit", kMostKeys}});
  }
  return keys;
}

Result<std::vector<WellKey>> allowed_by(TurnRules rules, std::vector<WellKey> keys) {
  const PoseSpace space({}, Piece::T, rules);
  const auto lacking = std::ranges::find_if(keys, [&](WellKey key) { return !space.has(input_of(key)); });
  if (lacking == keys.end()) return keys;
  return refuse("key {number}: the rules {rules} have no {key}; {other} has",
                {{"number", lacking - keys.begin() + 1},
                 {"rules", name_of(rules)},
                 {"key", name_of(*lacking)},
                 {"other", name_of(*lacking == WellKey::Flip ? TurnRules::SrsPlus : TurnRules::Srs)}});
}

Result<Placement> parse_target(std::string_view text, std::optional<Piece> piece) {
  const std::vector<std::string_view> parts = words(text, " \t\r\n,;()[]\"");
  if (parts.size() == 3) {
    if (!piece) return refuse("a pose does not say which piece it is; give --piece too");
    return parse_pose(fmt::format("{},{},{}", parts[0], parts[1], parts[2])).map([&](Pose pose) {
      return cells_of(*piece, pose);
    });
  }
  Placement cells;
  if (parts.size() != 2 * cells.size())
    return refuse("{text} is neither a pose, X,Y,TURN, nor four cells, each X,Y", {{"text", excerpt(text)}});
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const bool is_x = i % 2 == 0;
    const auto number =
        is_x ? parse_integer(parts[i], 0, kWellWidth - 1) : parse_integer(parts[i], kTopRow, kBottomRow);
    if (!number) return refuse("cell {number}: {cause}", {{"number", i / 2 + 1}, {"cause", number.error()}});
    (is_x ? cells[i / 2].x : cells[i / 2].y) = static_cast<int>(*number);
  }
  std::ranges::sort(cells, reads_before);
  if (!piece_shaped_like(cells)) return refuse("the four cells are not the shape of any piece");
  return cells;
}

}  // namespace pathscope
