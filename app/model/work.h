#pragma once

#include "app/model/grid/grid_document.h"
#include "app/model/well/well_document.h"

namespace pathscope {

/// Some of the three things that a user makes.
struct Parts {
  bool map = false;
  bool well = false;
  bool lesson = false;

  static constexpr Parts all() { return {true, true, true}; }
  bool any() const { return map || well || lesson; }
  Parts among(Parts other) const { return {map && other.map, well && other.well, lesson && other.lesson}; }
};

/// "the map and the well"
std::string to_text(Parts parts);

/// What the user had made at one moment. It is cheap to keep, as it shares the map.
struct Work {
  GridDocument grid;
  WellDocument well;
  std::int64_t lesson_edits = 0;

  /// Only what takes effort counts: nobody wants to be asked about having chosen another algorithm or target.
  Parts changed_since(const Work& earlier) const;
  /// Settings included.
  bool is_same_as(const Work& other) const;
  void take(Parts parts, const Work& from);
};

}  // namespace pathscope
