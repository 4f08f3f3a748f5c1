#include "app/model/scene/scene_film.h"

#include "app/model/scene/pane_state.h"

namespace pathscope {

PaneFilm film_of(const PaneState& state, const std::string& title) {
  if (const auto* grid = std::get_if<GridState>(&state))
    return {grid_film(grid->document.problem, grid->document.settings, title), grid->place.search};

  // In autoplay the slides are of the piece in play, which takes playing the game that far.
  const auto& well = std::get<WellState>(state);
  WellModel model;
  if (const Reply shown = show_document(model, well); !shown) return {error_of(shown), {}};
  go_to(model, well.place);
  const WellDocument& subject = model.subject();
  Position position = model.search().timeline().target();
  if (const Flight* flight = model.flight(); flight != nullptr && !well.document.autoplaying())
    position.step += flight->ticks;
  return {well_film(subject.problem(), subject.search, subject.own.value_or(std::vector<Waypoint>()), title), position};
}

}  // namespace pathscope
