#pragma once

#include "app/model/scene/film.h"
#include "app/model/scene/scene.h"

namespace pathscope {

/// A pane's run as slides, and the position in them that stands for the pane's place.
struct PaneFilm {
  Result<Film> film;
  Position position;
};
PaneFilm film_of(const PaneState& state, const Heading& heading);

}  // namespace pathscope
