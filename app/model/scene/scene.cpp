#include "app/model/scene/scene.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/model/examples.h"
#include "app/model/pane_model.h"

namespace pathscope {

void Scene::go_to(std::size_t index) {
  const PaneState& state = lesson.stops[index].state;
  active = pane_of(state);
  panes[index_of(active)] = state;
  stop = index;
  opens_at_first_stop = false;
}

bool is_same_but_for_place(const PaneState& one, const PaneState& other) {
  if (is_same_document(one, other)) return true;
  const auto without_place = [](auto state) {
    state.place = {};
    Json json = state_json(state);
    json.erase("look");
    return json;
  };
  return is_same_work(one, other) && std::visit(without_place, one) == std::visit(without_place, other);
}

bool is_in_a_stop(const PaneState& state, const Lesson& lesson) {
  return std::ranges::any_of(lesson.stops, [&](const Stop& stop) { return is_same_work(stop.state, state); });
}

Scene one_pane_of(const Scene& scene, Pane pane) {
  Scene alone = first_scene();
  alone.active = pane;
  alone.panes[index_of(pane)] = scene.panes[index_of(pane)];
  alone.queue_names = scene.queue_names;
  return alone;
}

Scene opening_scene() {
  Scene scene;
  for (const std::unique_ptr<PaneModel>& pane : make_panes()) scene.panes.push_back(pane->state());
  return scene;
}

Scene first_scene() {
  static const Scene first = [] {
    Scene scene;
    const std::vector<std::unique_ptr<PaneModel>> panes = make_panes();
    // Version 1 of the scene file fixed this as what a scene leaves out, whatever the window opens on.
    const Example& walkers = example_named("two-walkers.txt");
    panes[index_of(walkers.pane)]->read_example(walkers).value()().value();
    for (const std::unique_ptr<PaneModel>& pane : panes) scene.panes.push_back(pane->state());
    return scene;
  }();
  return first;
}

}  // namespace pathscope
