#include "core/timeline/narrator.h"

#include <algorithm>

namespace pathscope {

std::optional<std::size_t> Narrator::line_of(EventKind kind) const {
  for (std::size_t line = 0; line < code_.size(); ++line) {
    if (std::ranges::count(code_[line].kinds, kind) > 0) return line;
  }
  return std::nullopt;
}

std::string_view describe(Obstacle obstacle) {
  constexpr auto kPhrases = names("is free", "is blocked", "is off the map", "would cut a corner");
  return kPhrases[static_cast<std::size_t>(obstacle)];
}

}  // namespace pathscope
