#pragma once

#include "app/model/scene/json_field.h"
#include "app/model/scene/scene.h"

namespace pathscope {

/// Every field, always, so that two states can be compared field by field.
Json state_json(const GridState& state);
Json state_json(const WellState& state);

/// Changes what the object names and leaves the rest.
void read_state(const Field& field, GridState& state);
void read_state(const Field& field, WellState& state);

/// "step" and "line", which both panes have.
void write_position(Position position, Json& json);
void read_position(const Field& field, Position& position);

}  // namespace pathscope
