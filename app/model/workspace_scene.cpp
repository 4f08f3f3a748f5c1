// The workspace's scenes, lessons and predictions.

#include "app/model/scene/pane_state.h"

#include "app/model/workspace.h"
#include "core/grid/search/walker_run.h"

namespace pathscope {

PaneState Workspace::pane_state(Pane which) const {
  return which == Pane::Grid ? PaneState(state_of(grid_)) : PaneState(state_of(well_));
}

Scene Workspace::scene() const { return {lesson_, stop_, active_, state_of(grid_), state_of(well_)}; }

const Playback& Workspace::search_of(Pane which) const {
  return which == Pane::Grid ? grid_.playback() : well_.search();
}

void Workspace::move_to(Place place) { active_ == Pane::Grid ? go_to(grid_, place) : go_to(well_, place); }

Reply Workspace::show(const PaneState& state, bool glide) {
  const auto show_on = [&](auto& model, const auto& wanted) -> Reply {
    if (Reply shown = show_document(model, wanted); !shown) return shown;
    active_ = pane_of(state);
    const Place from = state_of(model).place;
    go_to(model, wanted.place);
    if (glide) glide_ = Glide::between(from, state_of(model).place);
    if (glide_) go_to(model, from);
    return {};
  };
  if (const auto* on_grid = std::get_if<GridState>(&state)) return show_on(grid_, *on_grid);
  return show_on(well_, std::get<WellState>(state));
}

Reply Workspace::show_scene(const Scene& scene, const std::optional<std::filesystem::path>& path) {
  // Of the two, only the grid can refuse a document that has been read, so it goes first.
  Reply shown = show(scene.grid).and_then([&](const std::string& /*remark*/) { return show(scene.well); });
  if (!shown) return shown;
  lesson_ = scene.lesson;
  stop_ = scene.stop;
  active_ = scene.active;
  scene_path_ = path;
  next_lesson_ = nullptr;
  quiz_.reset();
  needs_hint_ = false;
  on_stop_ = !stop_ || stands_at(lesson_.stops[*stop_].state, scene);
  return shown;
}

// Only going there shows which step a stop's "end" is.
bool Workspace::stands_at(const PaneState& stop, const Scene& shown) {
  const auto compare = [](auto& model, Place wanted, Place actual) {
    if (wanted == actual) return true;
    go_to(model, wanted);
    const Place reached = state_of(model).place;
    go_to(model, actual);
    return reached == state_of(model).place;
  };
  if (const auto* on_grid = std::get_if<GridState>(&stop)) return compare(grid_, on_grid->place, shown.grid.place);
  return compare(well_, std::get<WellState>(stop).place, shown.well.place);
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
  if (shown) mark_saved({.map = active_ == Pane::Grid, .well = active_ == Pane::Well});
  return shown;
}

void Workspace::leave_stop() {
  // A caption, and what its stop chose to hide, do not suit another map.
  if (std::exchange(stop_, std::nullopt)) tell(grid_.apply(grid_command::Show{}));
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
  if (active_ == Pane::Well && well_.document().autoplaying()) edit_well(well_command::OpenSearch{});
  if (search_of(active_).finished()) use(active_).move({Transport::Kind::Home});
  // S is the only answer to the first question, so it is not asked.
  const Moment& moment = search_of(active_).moment();
  const bool first = moment.position == Position{} && walker_in(*moment.run) == nullptr;
  use(active_).move({Transport::Kind::Steps, first || moment.position.line > 0 ? 1 : 0});
}

Reply Workspace::guess(NodeId node) {
  if (!quiz_) return {};
  const Playback& search = search_of(active_);
  const Result<void> judged = quiz_->guess(node, search, search.timeline().fresh().clone());
  if (!judged) return error_of(judged);
  on_stop_ = false;
  use(active_).move({Transport::Kind::Steps, 1});
  return {};
}

}  // namespace pathscope
