#pragma once

#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// How one cap of a strip stands out.
struct KeyLight {
  std::optional<std::size_t> lit;  ///< The key in use. Those before it are dimmed.
  std::optional<std::size_t> wrong;
};

/// Keys as caps, with the hard drop last, on as many lines as they need.
void key_caps(Frame& frame, Column& column, std::string_view id, std::span<const WellKey> keys, KeyLight light = {});

/// The plan's keys, lit as the player goes, under a heading that copies them. Nothing if there is no plan.
void key_strip(Frame& frame, Column& column, const WellModel& model);

/// If there is a plan, cuts a button that drills it off the right of a row.
void try_it_button(Frame& frame, Rect& row, const WellModel& model, const Handling& handling);

void copy_keys(Frame& frame, const WellModel& model);

}  // namespace pathscope::ui
