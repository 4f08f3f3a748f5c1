#include "app/ui/grid/map_bars.h"

#include "app/ui/kit/widgets.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/search/grid_words.h"

namespace pathscope::ui {
namespace {

std::string cell_readout(const GridModel& model, Cell cell) {
  const std::string place = model.document().notation().place(cell);
  const Terrain terrain = model.shown_problem().grid.at(cell);
  const Run& run = *model.search().moment().run;
  const Drive* drive = drive_in(run);
  if (drive != nullptr && drive->belief().grid().at(cell) != terrain) {
    return tr(terrain == kWall ? tr_noop("{cell} is a wall that the agent has not seen.")
                               : tr_noop("{cell} is not as the agent believes."),
              {{"cell", place}});
  }
  if (terrain == kWall) return tr("{cell} is a wall.", {{"cell", place}});
  if (const Row row = dstar_lite_in(run) != nullptr ? run.row_of(id_of(cell)) : Row(); row.rhs) {
    return tr(
        row.f ? tr_noop("{cell} is in {Start}: g {g}, rhs {rhs}, key [{key}].") : tr_noop("{cell}: g {g}, rhs {rhs}."),
        {{"cell", place},
         {"g", length_text(row.g)},
         {"rhs", length_text(*row.rhs)},
         {"key", run.narrator().words().key_figure(row)}});
  }
  const Mark mark = run.nodes()[index_of(id_of(cell))].mark;
  if (mark == Mark::Unseen || (model.is_walk() && drive == nullptr)) {
    return terrain == kFree ? tr("{cell} is free.", {{"cell", place}})
                            : tr("{cell} costs {weight} times as much to enter.",
                                 {{"cell", place}, {"weight", int{terrain.weight}}});
  }
  const Row row = run.row_of(id_of(cell));
  std::string figures = "g " + length_text(row.g);
  if (row.h) figures += ", h " + length_text(*row.h);
  if (row.f) figures += ", f " + length_text(*row.f);
  const Placeholders values{{"cell", place}, {"figures", figures}};
  if (mark == Mark::Current) return tr("{cell} is being expanded: {figures}.", values);
  return mark == Mark::Start ? tr("{cell} is in {Start}: {figures}.", values)
                             : tr("{cell} is in {Searched}: {figures}.", values);
}

std::string_view tool_hint(const Brush& brush, const GridModel& model) {
  if (brush.tool == GridTool::Pen && model.is_driving())
    return model.lanes().playing() ? tr("Paint in the agent's way. Its planning plays faster than its moves.")
                                   : tr("Paint or erase now, and the agent meets it on its way.");
  switch (brush.tool) {
    case GridTool::Line: return tr("Drag to draw a line.");
    case GridTool::Rectangle: return tr("Drag to draw a rectangle.");
    case GridTool::Block: return tr("Drag to draw a solid block.");
    case GridTool::Fill: return tr("Pick a cell to fill the area around it.");
    case GridTool::Inspect: return tr("Pick a cell to see all that happens to it.");
    case GridTool::Pan: return tr("Drag to move the map, or pick a cell to read it.");
    case GridTool::Pen: break;
  }
  if (brush.ink == kFree) return tr("Drag to erase walls, or drag S or G.");
  return brush.ink == kWall ? tr("Drag to paint walls, or drag S or G.") : tr("Drag to paint heavy ground.");
}

}  // namespace

void wait_bar(Frame& frame, Rect& body, const Wait& wait) {
  const Theme& theme = frame.theme;
  Rect rect = body.cut_bottom(frame.control(), frame.px(4));
  const std::string& cancel = tr("Cancel");
  if (button(frame, "cancel", rect.cut_right(button_width(frame, cancel), frame.px(10)), cancel, {tr("Stop (Esc)")}))
    frame.emit(command::Move{Pane::Grid, {Transport::Kind::Stop}});
  draw_text(frame, rect.cut_left(text_width(frame, wait.title), frame.px(12)), wait.title);
  Rect track = Rect::around(rect.centre(), {rect.width(), frame.px(6)});
  fill(track, theme.border, frame.px(3));
  fill(track.cut_left(track.width() * static_cast<float>(wait.fraction)), theme.accent, frame.px(3));
}

void TakeOverBar::draw(Frame& frame, Rect& body, const GridModel& model) {
  // If it came or went during a drag, the map would move under the brush.
  if (!ImGui::IsAnyMouseDown()) {
    const std::string note = take_over_note(model.document());
    closed_ = closed_ && note == note_;
    note_ = note;
  }
  if (note_.empty() || closed_) return;
  const Scope scope(frame, "take-over");
  const TextStyle style{Font::Small};
  const float side = frame.finger ? frame.control() : frame.px(26);
  const float icon_room = frame.px(32);
  const float height = wrapped_height(frame, body.width() - icon_room - side - 2, note_, style) + frame.px(8);
  Rect rect = body.cut_top(std::max(side, height), frame.px(4));
  frame.landmark("note", rect);
  fill(rect, blend(frame.theme.card, frame.theme.trap, 0.14F), frame.px(kRounding));
  closed_ = button(frame, "close", rect.cut_right(side), icon::kClose, {.tip = tr("Close"), .flat = true});
  draw_text(frame, rect.cut_left(icon_room), icon::kWarning, {.colour = frame.theme.trap, .align = Align::Centre});
  draw_wrapped(frame, rect, note_, style);
}

Rect cut_status_line(const Frame& frame, Rect& body) {
  return body.cut_bottom(frame.finger ? frame.control() : frame.px(17));
}

void status_line(Frame& frame, Rect rect, const GridModel& model, std::optional<Cell> cell, const Brush& brush,
                 Camera& camera) {
  if (frame.finger) {
    const std::string& fit = tr_in("zoom to show the whole map", "Fit");
    if (button(frame, "fit", rect.cut_right(button_width(frame, fit), frame.px(4)), fit, {tr("Whole map")}))
      camera.fit();
    if (tool_button(frame, "zoom-in", rect, "+", {tr("Zoom in")})) camera.zoom_step(true);
    if (tool_button(frame, "zoom-out", rect, "−", {tr("Zoom out")})) camera.zoom_step(false);
  }
  const bool reads = cell && model.problem().grid.contains(*cell);
  frame.landmark(reads ? "readout" : "hint", rect);
  if (reads) {
    draw_wrapped(frame, rect, cell_readout(model, *cell), {Font::Small});
  } else if (!frame.predicting && !frame.placing) {
    draw_wrapped(frame, rect, tool_hint(brush, model), {Font::Small, frame.theme.muted});
  }
}

}  // namespace pathscope::ui
