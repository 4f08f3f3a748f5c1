#include "app/ui/grid/grid_toolbar.h"

#include "app/ui/grid/more_form.h"
#include "app/ui/kit/tool_row.h"
#include "app/ui/run/race_panel.h"

namespace pathscope::ui {
namespace {

void use_tool(Frame& frame, std::string_view id, const GridModel& model, Brush& brush) {
  if (id == "wall") brush.take_pen(kWall);
  if (id == "erase") brush.take_pen(kFree);
  if (id == "pan") brush.take(GridTool::Pan);
  if (id == "inspect") brush.take(GridTool::Inspect);
  if (id == "clear") frame.emit(grid_command::Clear{});
  if (id == "undo") frame.emit(command::Undo{Pane::Grid});
  if (id == "race") toggle_race(frame, model);
}

}  // namespace

FormDock GridToolbar::draw(Frame& frame, Rect rect, Rect& body, const GridModel& model, Camera& camera) {
  const std::string map = with_caret(tr("Map"));
  const std::string more = with_caret(tr("More"));
  ToolRow row(
      frame, {{"wall", tr("Wall"), brush.is_pen(kWall), true, tr("Paint walls (W)")},
              {"erase", tr("Erase"), brush.is_pen(kFree), true, tr("Erase walls (E, or drag with the right button)")},
              {"pan", tr("Pan"), brush.tool == GridTool::Pan, true, tr("Drag the map about without painting it")},
              {"inspect", tr("Inspect"), brush.tool == GridTool::Inspect, true,
               tr("Pick a cell to see all that happens to it (I, or Shift+click)")},
              {"clear", tr("Clear"), false, true, tr("Remove every wall and all heavy ground")},
              {"undo", tr("Undo"), false, model.can_undo(), tr("Take back the last change (Ctrl+Z)")},
              {"race", tr("Race"), model.lanes().racing(), true,
               model.lanes().racing() ? tr("End the race (R)") : tr("Race against another algorithm (R)")},
              {"size", map, Popup::is_open("size"), true, tr("Resize the map, generate one, or type where S and G go")},
              {"more", more, Popup::is_open("more"), true, tr("Shapes, heavy ground, colours and zoom")}});
  const float beside_settings = rect.width() - settings_form_.least_width(frame, *model.space());
  const bool two_rows = beside_settings < row.width({"wall", "erase", "clear", "undo", "size", "more"});
  Rect second = two_rows ? body.cut_top(rect.height(), frame.px(kGap)) : Rect{};
  row.choose({"more", "size", "wall", "erase", "clear", "undo", "race", "inspect", "pan"},
             two_rows ? second.width() + frame.px(kToolGap) : beside_settings);
  // More stands for the tool in hand if that has no button of its own.
  const auto is_in_hand = [&](std::string_view id) { return row.find(id) != nullptr && row.find(id)->selected; };
  if (RowButton* last = row.find("more"))
    last->selected |= std::ranges::none_of(names("wall", "erase", "pan", "inspect"), is_in_hand);
  const std::string_view clicked = row.draw(frame, two_rows ? second : rect, two_rows);
  use_tool(frame, clicked, model, brush);

  FormDock dock(body);
  if (Popup form = dock.form(frame, "size", tr("Map"), clicked == "size", 480)) {
    map_form_.draw(frame, form, model);
    // An open form keeps Esc from the shortcuts.
    if (model.wait() && std::ranges::count(frame.input.keys, Key::Escape, &KeyPress::key) > 0)
      frame.emit(command::Move{Pane::Grid, {Transport::Kind::Stop}});
  }
  if (Popup form = dock.form(frame, "more", tr("More tools"), clicked == "more", 540))
    more_form(frame, form, model, brush, camera);
  settings_form_.draw(frame, rect, model, dock);
  return dock;
}

}  // namespace pathscope::ui
