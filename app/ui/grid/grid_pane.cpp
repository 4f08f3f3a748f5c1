#include "app/ui/grid/grid_pane.h"

#include "app/ui/grid/map_picture.h"
#include "app/ui/run/run_panel.h"
#include "core/timeline/walker_run.h"

namespace pathscope::ui {

void GridPane::draw(Frame& frame, Rect toolbar, Rect body, const GridModel& model) {
  const Playback& playback = model.playback();
  const Moment& moment = playback.moment();
  const Walker* walker = walker_in(*moment.run);
  link_.advance();
  toolbar_.draw(frame, toolbar, model, camera_);
  const TransportView transport{Pane::Grid, &playback, &playback.pacer(), playback.fraction(),
                                position_label(playback)};
  run_panel(
      frame, body,
      {.transport = transport,
       .sentence = moment.sentence,
       .trouble = has_failed(moment),
       .searched_note =
           walker != nullptr && !walker->rules().memory ? "This walker has no memory, so it keeps no Searched." : ""},
      link_);

  view_ = camera_.view(body, model.problem().grid, frame.px(18), frame.px(96));
  if (const auto cell = editor_.update(frame, view_, camera_, model.problem(), toolbar_.tool))
    link_.point_at(id_of(*cell));
  draw_map(frame, view_, model.problem(), moment, link_.lit());
}

void GridPane::press(Frame& /*frame*/, KeyPress key, const GridModel& /*model*/) {
  if (key.ctrl) return;
  if (key.key == key_of('f')) camera_.fit();
  if (key.key == key_of('w')) toolbar_.tool = GridTool::Wall;
  if (key.key == key_of('e')) toolbar_.tool = GridTool::Erase;
  if (key.key == key_of('+') || key.key == key_of('=')) camera_.zoom(view_, view_.canvas.centre(), 1.25F);
  if (key.key == key_of('-')) camera_.zoom(view_, view_.canvas.centre(), 0.8F);
}

std::span<const KeyHelp> GridPane::keys() {
  static constexpr std::array<KeyHelp, 6> kKeys{{
      {"Left drag", "Paint, or move S or G"},
      {"Right drag", "Erase"},
      {"W, E", "The wall tool, the eraser"},
      {"Wheel, +, -", "Zoom"},
      {"Middle or Ctrl+drag", "Pan"},
      {"F", "Fit the map"},
  }};
  return kKeys;
}

void GridPane::file_menu(Frame& frame, Popup& menu, const GridModel& model) {
  if (menu.item("Save the map…")) {
    frame.file_request = {"Save the map", "map.txt", [&model](const std::filesystem::path& path) {
                            return command::WriteFile{path, model.to_text()};
                          }};
  }
}

}  // namespace pathscope::ui
