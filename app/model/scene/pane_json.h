#pragma once

#include "app/model/basics.h"
#include "app/model/scene/json_field.h"

namespace pathscope {

/// "step" and "line", which every pane has.
void write_position(Position position, Json& json);
void read_position(const Field& field, Position& position);

}  // namespace pathscope
