#pragma once

#include "app/model/basics.h"
#include "app/model/well/well_document.h"
#include "core/base/json.h"

namespace pathscope {

class Field;

struct WellState {
  WellDocument document;
  Place place;
  bool search_tree = false;
};

Json state_json(const WellState& state);
void read_state(const Field& field, WellState& state);

inline bool same_work(const WellState& one, const WellState& other) {
  const auto made = [](const WellDocument& of) { return std::tie(of.well, of.own, of.keys, of.game.weights); };
  const auto recorded = [](const WellDocument& of) {
    return of.autoplay && of.autoplay->is_recorded() ? of.autoplay->script : GameScript();
  };
  return made(one.document) == made(other.document) && recorded(one.document) == recorded(other.document);
}
inline bool same_document(const WellState& one, const WellState& other) { return one.document == other.document; }

}  // namespace pathscope
