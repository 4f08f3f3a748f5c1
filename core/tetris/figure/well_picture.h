#pragma once

#include "core/picture/slide.h"
#include "core/tetris/player.h"
#include "core/tetris/well_domain.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// A plan on show, and how far the player has come with it.
struct ShownPlan {
  std::vector<Waypoint> waypoints;
  std::vector<Tick> ticks;
  std::size_t played = 0;
};

/// A slide of the well, the poses searched in each turn, and the plan if there is one yet.
Picture well_slide(const WellProblem& problem, const Moment& search, const ShownPlan& plan, const SlideText& text);

}  // namespace pathscope
