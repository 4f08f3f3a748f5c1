#pragma once

#include "app/model/basics.h"
#include "app/model/grid/grid_document.h"
#include "core/base/json.h"

namespace pathscope {

class Field;

struct GridState {
  GridDocument document;
  Place place;
  GridLook look;
  bool search_tree = false;
};

/// Its part of a scene file. A stop writes only the fields that differ, and null for one that has been left out.
Json state_json(const GridState& state);
/// Changes what the object names and leaves the rest.
void read_state(const Field& field, GridState& state);

/// Compares only what takes effort to make: nobody wants to be asked about saving their choice of algorithm.
inline bool same_work(const GridState& one, const GridState& other) {
  // Placing an end is work even where its stand-in stood.
  if (one.document.lacks_start != other.document.lacks_start || one.document.lacks_goal != other.document.lacks_goal)
    return false;
  if (one.document.settings.changes != other.document.settings.changes) return false;
  return one.document.problem == other.document.problem || *one.document.problem == *other.document.problem;
}
/// Settings included. It is asked in every frame, so it must be quick, and may say no for a mere copy.
inline bool same_document(const GridState& one, const GridState& other) {
  return one.document.problem == other.document.problem && one.document.racers() == other.document.racers();
}

}  // namespace pathscope
