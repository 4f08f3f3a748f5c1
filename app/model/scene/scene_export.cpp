#include "app/model/scene/scene_export.h"

#include "app/model/files.h"
#include "app/model/scene/lessons.h"
#include "app/model/teach_jobs.h"
#include "app/model/well/well_model.h"
#include "core/graph/figure/graph_painter.h"
#include "core/grid/figure/grid_painter.h"
#include "core/tetris/figure/look_ahead_figure.h"
#include "core/tetris/figure/well_painter.h"

namespace pathscope {
namespace {

/// Moves the model, and waits until it is there.
void settle_at(WellModel& model, Place place) {
  model.go_to(place);
  while (model.playback() != nullptr && !model.playback()->timeline().arrived() && model.work()) continue;
}

/// The story is of the piece in play at the pane's place. In autoplay its steps begin at that place.
Result<Slide> pane_slide(const WellState& state) {
  if (const std::optional<LookAhead>& ahead = state.document.look_ahead; ahead && !state.document.autoplaying())
    return Slide{.painter = look_ahead_painter(*ahead), .position = state.place.search};
  WellModel model;
  if (const Reply shown = model.show(state); !shown) return error_of(shown);
  settle_at(model, state.place);
  const WellDocument subject = model.subject();
  const bool autoplaying = state.document.autoplaying();
  const Step shown = model.game() != nullptr ? model.game()->steps() : 0;
  const Step first = autoplaying ? shown : 0;
  Position position = model.lanes().position();
  position.step += shown - first;

  PieceStory story{subject.problem(), subject.colours, subject.search, {}, model.analysis().ticks, {}, subject.rivals};
  if (!autoplaying && subject.filter && subject.filter != Filter::Drop) story.outlined = model.analysis().offered;
  story.corners = model.analysis().corners;
  story.why_not = model.analysis().why_not;
  story.kick = subject.kick;
  if (subject.keys || subject.search.prefer == Prefer::Keys) story.keys = model.analysis().facts.keys;
  for (Step step = first;; ++step) {
    settle_at(model, {{kNoLimit}, step});
    if (model.game() == nullptr || model.game()->steps() < step) break;
    story.steps.push_back({model.playback()->game(), model.sentence()});
    if (step >= shown && (model.flight() == nullptr || model.flight()->locked)) break;
  }
  return Slide{.painter = well_painter(std::move(story)), .position = position};
}

Result<Slide> pane_slide(const GraphState& state) {
  return state.document.can_serve().map([&] {
    return Slide{.painter = graph_painter(state.document.problem, state.document.racers, state.look),
                 .position = state.place.search};
  });
}

Result<Slide> pane_slide(const GridState& state) {
  return Slide{.painter = grid_painter(state.document.problem, state.document.racers(), state.look),
               .position = state.place.search};
}

}  // namespace

Result<Slide> slide_of(const PaneState& state) {
  return std::visit(
      [](const auto& one) {
        Result<Slide> slide = pane_slide(one);
        if (slide) slide->search_tree = one.search_tree;
        return slide;
      },
      state);
}

Result<Slide> slide_of(const Scene& scene) {
  Result<Slide> slide = slide_of(scene.panes[index_of(scene.active)]);
  const Stop* stop = scene.stop ? &scene.lesson.stops[*scene.stop] : nullptr;
  const bool in_lesson = stop != nullptr && pane_of(stop->state) == scene.active;
  if (slide && (in_lesson || scene.lesson.stops.empty())) slide->title = in_chosen_words(scene.lesson.title);
  if (!slide || !in_lesson || !is_same_but_for_place(stop->state, scene.panes[index_of(scene.active)])) return slide;
  return slide_of(stop->state).map([&](const Slide& at_stop) {
    slide->caption = in_chosen_words(stop->caption);
    slide->caption_position = at_stop.position;
    return *slide;
  });
}

Result<std::vector<Slide>> slides_of(const Lesson& lesson) {
  std::vector<Slide> slides;
  for (const Stop& stop : lesson.stops) {
    Result<Slide> slide = slide_of(stop.state);
    if (!slide) return refuse("stop {number}: {cause}", {{"number", slides.size() + 1}, {"cause", slide.error()}});
    slide->title = in_chosen_words(lesson.title);
    slide->caption = in_chosen_words(stop.caption);
    slide->caption_position = slide->position;
    slides.push_back(std::move(*slide));
  }
  return slides;
}

Job picture_job(Result<std::vector<Slide>> slides, SlideLayout layout, std::filesystem::path path) {
  const Result<PictureFormat> format = picture_format(path);
  if (!slides || !format) return Job::failed(slides ? format.error() : slides.error());
  auto exporting = std::make_shared<Task<Result<std::string>>>(
      export_slides(std::move(*slides), layout, *format, embedded_typefaces()));
  return {tr("Drawing"), [exporting, path = std::move(path)]() -> Job::Progress {
            if (exporting->work()) return {exporting->progress()};
            return {1, exporting->finish().and_then([&](const std::string& file) { return save(path, file); })};
          }};
}

Job picture_job(const Result<Slide>& slide, SlideLayout layout, std::filesystem::path path) {
  return picture_job(slide.map([](const Slide& one) { return std::vector{one}; }), layout, std::move(path));
}

}  // namespace pathscope
