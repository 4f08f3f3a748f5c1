#pragma once

#include "core/explain/traps.h"
#include "core/grid/figure/overview.h"
#include "core/grid/search/grid_algorithms.h"
#include "core/grid/search/reachable.h"
#include "core/picture/slide.h"

namespace pathscope {

/// A run as it is to be drawn.
struct Shot {
  const Moment* moment = nullptr;
  const Diagnosis* diagnosis = nullptr;  ///< Null to leave the traps out.
  const Reachable* reachable = nullptr;  ///< Null unless the run is over and there is no path.
};

/// Draws the slides of a run on a grid, or of a race's runs side by side.
class GridSlides {
 public:
  /// `names` has one for each run.
  GridSlides(SharedProblem problem, std::vector<std::string> names, Coordinates coordinates)
      : problem_(std::move(problem)), names_(std::move(names)), overviews_(names_.size()), coordinates_(coordinates) {}

  /// `scale` is how many pixels a unit of the slide will be given.
  Task<Picture> draw(std::vector<Shot> shots, SlideText text, float scale);

 private:
  SharedProblem problem_;
  std::vector<std::string> names_;
  std::vector<Overview> overviews_;
  Coordinates coordinates_;
};

/// Only the map with its coordinates, and a finished run on it if one is given.
Picture bare_map_picture(const GridProblem& problem, const Run* run, Coordinates coordinates = Coordinates::Xy);

}  // namespace pathscope
