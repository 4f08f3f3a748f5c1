#include "app/model/scene/scene_film.h"

#include "app/model/scene/pane_state.h"

namespace pathscope {

PaneFilm film_of(const PaneState& state, const Heading& heading) {
  if (const auto* grid = std::get_if<GridState>(&state))
    return {grid_film(grid->document.problem, grid->document.racers(), grid->look.traps, heading), grid->place.search};

  // After an attack, or in autoplay, the slides are of the piece in play, which takes playing the game that far.
  const auto& well = std::get<WellState>(state);
  WellModel model;
  if (const Reply shown = show_document(model, well); !shown) return {error_of(shown), {}};
  go_to(model, well.place);
  const WellDocument& subject = model.subject();
  const Flight* flight = model.flight();
  if (model.displaced() && flight != nullptr && !flight->locked) {
    // The well is no longer the one that was searched, so the slide poses the problem as it now stands.
    const std::vector<Waypoint>& all = flight->player.waypoints();
    const WellProblem now{flight->space, flight->pose, flight->target};
    const std::unique_ptr<Run> search = make_well_run(now, subject.search);
    search->advance(kNoLimit);
    return {well_film(now, subject.search,
                      {all.begin() + static_cast<std::ptrdiff_t>(flight->player.waypoint()), all.end()}, heading),
            {search->steps()}};
  }
  Position position = model.search().timeline().target();
  if (flight != nullptr && !well.document.autoplaying()) position.step += flight->ticks;
  return {well_film(subject.problem(), subject.search, subject.own.value_or(std::vector<Waypoint>()), heading),
          position};
}

}  // namespace pathscope
