#pragma once

#include <array>
#include <charconv>

#include "core/base/catalogue.h"
#include "core/grid/moves.h"
#include "core/grid/notation.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// "1.41".
inline std::string length_text(Cost cost) {
  if (cost >= kInfiniteCost) return "∞";
  std::array<char, 32> text{};  // A trace prints millions of these, which fmt is slow at.
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), to_length(cost), std::chars_format::fixed, 2).ptr};
}

inline Vocabulary grid_words(Notation notation) {
  constexpr auto kHeadings = names(tr_noop("cell"), tr_noop("row,col"), tr_noop("x,y up"));
  return {.noun = "cell",
          .name = [notation](NodeId node) { return notation.name(cell_of(node)); },
          .figure = length_text,
          .move = [](std::uint8_t direction) { return tr(kDirectionNames[direction]); },
          .heading = tr(kHeadings[static_cast<std::size_t>(notation.coordinates)])};
}

}  // namespace pathscope
