#pragma once

#include "app/model/lanes.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

inline constexpr auto kRacerLetters = names("A", "B", "C", "D");

/// A racer's letter, on its colour.
void racer_badge(const Frame& frame, ImVec2 centre, std::size_t lane);

/// The plot beside a race's table: each plan's expansions if any racer plans, and otherwise the size of Start.
const std::string& race_plot_title(const Lanes& lanes);
void race_plot(Frame& frame, Rect rect, const Lanes& lanes);

}  // namespace pathscope::ui
