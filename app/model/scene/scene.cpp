#include "app/model/scene/scene.h"

#include "app/model/grid/grid_model.h"
#include "app/model/well/well_model.h"

namespace pathscope {

void Scene::go_to(std::size_t index) {
  const PaneState& state = lesson.stops[index].state;
  std::visit(Overloaded{[&](const GridState& shown) { grid = shown; }, [&](const WellState& shown) { well = shown; }},
             state);
  active = pane_of(state);
  stop = index;
}

Scene first_scene() {
  static const Scene first{.grid = {GridModel().document(), {}}, .well = {WellModel().document(), {}}};
  return first;
}

}  // namespace pathscope
