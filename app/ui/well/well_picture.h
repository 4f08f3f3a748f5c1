#pragma once

#include "app/model/well/well_model.h"
#include "app/ui/kit/frame.h"
#include "app/ui/well/well_view.h"

namespace pathscope::ui {

/// Two hidden rows, or more if the stack or the piece reaches higher.
int top_row_shown(const WellDocument& document);

/// The stack and the target, with the search's latest pose or else the plan and the piece playing it.
void draw_well(const Frame& frame, const WellView& view, const WellModel& model, NodeId lit);
/// A placement that a click would make the target.
void draw_candidate(const Frame& frame, const WellView& view, const Placement& cells, bool reachable);

}  // namespace pathscope::ui
