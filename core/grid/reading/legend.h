#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/grid/grid.h"

namespace pathscope {

/// What a symbol in a map's file stands for. Up to Cost9, the value is the terrain's weight.
enum class Meaning : std::uint8_t { Wall, Free, Cost2, Cost3, Cost4, Cost5, Cost6, Cost7, Cost8, Cost9, Start, Goal };
template <>
inline constexpr auto kNames<Meaning> = names("wall", "free", "2", "3", "4", "5", "6", "7", "8", "9", "start", "goal");

constexpr bool is_end(Meaning meaning) { return meaning == Meaning::Start || meaning == Meaning::Goal; }
constexpr Terrain terrain_of(Meaning meaning) {
  return is_end(meaning) ? kFree : Terrain{static_cast<std::uint8_t>(meaning)};
}

/// The symbol of a space in text, and of an empty cell in a table.
inline constexpr std::string_view kBlankSymbol = "space";

/// What a symbol means in any file that does not say otherwise. Letter case makes no difference.
std::optional<Meaning> usual_meaning(std::string_view symbol);
/// Whether a symbol has a usual meaning, or is a letter that marks an end in some maps.
bool is_familiar(std::string_view symbol);

/// The meanings that the user has given, which overrule all others.
class Legend {
 public:
  struct Entry {
    std::string symbol;
    Meaning meaning = Meaning::Free;

    bool operator==(const Entry&) const = default;
  };

  /// Reads "0=wall 1=free o=start x=goal ~=3".
  static Result<Legend> parse(std::string_view text);
  /// As parse() reads it.
  std::string to_text() const;

  void set(std::string_view symbol, Meaning meaning);
  const std::vector<Entry>& entries() const { return entries_; }

  bool operator==(const Legend&) const = default;

 private:
  std::vector<Entry> entries_;
};

}  // namespace pathscope
