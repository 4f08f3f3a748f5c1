#pragma once

#include "app/model/grid/grid_model.h"
#include "app/model/well/well_model.h"
#include "app/model/workspace.h"
#include "core/base/random.h"

/// What a user might do next, sensible or not.
namespace pathscope::test {

Transport random_transport(Random& random);
RaceCommand random_race_command(Random& random, const PaneModel& model);
GridCommand random_grid_command(Random& random, const GridModel& model);
WellCommand random_well_command(Random& random, const WellModel& model);
/// Any that neither writes a file nor quits.
Command random_command(Random& random, const Workspace& workspace);

}  // namespace pathscope::test
