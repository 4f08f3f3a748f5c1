#pragma once

#include "app/model/grid/grid_model.h"
#include "app/model/scene/scene.h"
#include "app/model/well/well_model.h"

namespace pathscope {

GridState state_of(const GridModel& model);
WellState state_of(const WellModel& model);

/// All but the place. A pane that has the document already stays where it is; any other starts from the beginning.
Reply show_document(GridModel& model, const GridState& state);
Reply show_document(WellModel& model, const WellState& state);

/// A place past the end means the end.
void go_to(GridModel& model, Place place);
void go_to(WellModel& model, Place place);

}  // namespace pathscope
