#include "app/model/scene/scene.h"

#include "app/model/pane_model.h"

namespace pathscope {

void Scene::go_to(std::size_t index) {
  const PaneState& state = lesson.stops[index].state;
  active = pane_of(state);
  panes[index_of(active)] = state;
  stop = index;
}

Scene first_scene() {
  static const Scene first = [] {
    Scene scene;
    for (const std::unique_ptr<PaneModel>& pane : make_panes()) scene.panes.push_back(pane->state());
    return scene;
  }();
  return first;
}

}  // namespace pathscope
