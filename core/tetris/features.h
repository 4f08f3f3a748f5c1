#pragma once

#include "core/tetris/well.h"

namespace pathscope {

/// What the central AI looks at. The first six are Dellacherie's; Thiery and Scherrer added the last two.
enum class Feature : std::uint8_t {
  LandingHeight,
  ErodedCells,
  RowTransitions,
  ColumnTransitions,
  Holes,
  Wells,
  HoleDepth,
  RowsWithHoles,
};
template <>
inline constexpr auto kNames<Feature> = names("landing height", "eroded cells", "row transitions", "column transitions",
                                              "holes", "wells", "hole depth", "rows with holes");
inline constexpr std::size_t kFeatureCount = kNames<Feature>.size();
/// Short enough to head a column.
inline constexpr auto kFeatureHeadings =
    names("height", "eroded", "row tr", "col tr", "holes", "wells", "depth", "rows");

/// In the order of Feature, and in halves, since a landing height can end in .5.
struct Features {
  std::array<int, kFeatureCount> halves{};

  double value(std::size_t feature) const { return halves[feature] / 2.0; }
  bool operator==(const Features&) const = default;
};

/// The features of the well after the cells lock and lines clear. Every row of the well's `height` has row
/// transitions, even an empty one; rows above it count only as far as the stack reaches.
Features features_of(Well well, const Placement& cells, int height = kBottomRow + 1);

}  // namespace pathscope
