// The workspace's scenes, lessons and predictions.

#include "app/model/workspace.h"

namespace pathscope {

Scene Workspace::scene() const { return {lesson_, stop_, active_, work_now().panes}; }

Reply Workspace::show(const PaneState& state, bool glide) {
  PaneModel& pane = model_of(pane_of(state));
  if (Reply shown = pane.show(state); !shown) return shown;
  use(pane.pane());
  const Place from = pane.place();
  pane.go_to(place_of(state));
  if (glide) glide_ = Glide::between(from, pane.place());
  if (glide_) pane.go_to(from);
  return {};
}

Reply Workspace::show_scene(const Scene& scene, const std::optional<std::filesystem::path>& path) {
  const std::array<Pane, 2> arranged = side_by_side_;
  const std::vector<PaneState> before = work_now().panes;
  for (const PaneState& state : scene.panes) {
    Reply shown = show(state);
    if (shown) continue;
    // One pane has refused its document, so those before it go back to theirs.
    for (std::size_t i = 0; i < state.index(); ++i) static_cast<void>(show(before[i]));
    return shown;
  }
  side_by_side_ = arranged;
  active_ = arranged.front();
  lesson_ = scene.lesson;
  stop_ = scene.stop;
  use(scene.active);
  scene_path_ = path;
  next_lesson_ = nullptr;
  quiz_.reset();
  needs_hint_ = false;
  on_stop_ = !stop_ || stands_at(lesson_.stops[*stop_].state, scene);
  return {};
}

// Only going there shows which step a stop's "end" is.
bool Workspace::stands_at(const PaneState& stop, const Scene& shown) {
  PaneModel& pane = model_of(pane_of(stop));
  const Place actual = place_of(shown.panes[stop.index()]);
  if (place_of(stop) == actual) return true;
  pane.go_to(place_of(stop));
  const Place reached = pane.place();
  pane.go_to(actual);
  return reached == pane.place();
}

Reply Workspace::go_to_stop(std::optional<std::size_t> stop) {
  if (stop && *stop >= lesson_.stops.size()) return {};
  const bool onward = stop && stop_ && *stop == *stop_ + 1;
  stop_ = stop;
  if (!stop) return {};
  quiz_.reset();
  on_stop_ = true;
  Reply shown = show(lesson_.stops[*stop].state, onward);
  // The pane now holds nothing but what the lesson does.
  if (shown) mark_saved(Parts::of(active_));
  return shown;
}

void Workspace::leave_stop() {
  // A caption, and what its stop chose to hide, do not suit another document.
  if (!std::exchange(stop_, std::nullopt)) return;
  for (const auto& pane : panes_) pane->reset_look();
}

void Workspace::page(bool forward) {
  if (stop_ && !quiz_ && forward && *stop_ + 1 == lesson_.stops.size() && next_lesson_ != nullptr) {
    tell(open_file("lesson:" + next_lesson_->name));
  } else if (stop_ && !quiz_) {
    // Having stepped off a stop, the first press back returns to it.
    if (forward || !on_stop_ || *stop_ > 0) tell(go_to_stop(forward ? *stop_ + 1 : on_stop_ ? *stop_ - 1 : *stop_));
  } else {
    apply(command::Move{active_, {Transport::Kind::Steps, forward ? 1 : -1}});
  }
}

void Workspace::predict(bool on) {
  quiz_.reset();
  if (!on) return;
  quiz_.emplace();
  PaneModel& pane = model_of(active_);
  const bool was_saved = !unsaved().has(active_);
  pane.show_search();
  if (was_saved) mark_saved(Parts::of(active_));
  if (pane.search().finished()) pane.move({Transport::Kind::Home});
  // S is the only answer to the first question, so it is not asked.
  const Position position = pane.search().moment().position;
  const bool first = position == Position{} && !pane.is_walk();
  pane.move({Transport::Kind::Steps, first || position.line > 0 ? 1 : 0});
}

Reply Workspace::guess(NodeId node) {
  if (!quiz_) return {};
  const Result<void> judged = quiz_->guess(node, active_pane().search());
  if (!judged) return error_of(judged);
  on_stop_ = false;
  use(active_).move({Transport::Kind::Steps, 1});
  return {};
}

}  // namespace pathscope
