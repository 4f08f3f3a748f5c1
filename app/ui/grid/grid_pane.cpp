#include "app/ui/grid/grid_pane.h"

#include "app/ui/grid/cell_panel.h"
#include "app/ui/grid/map_picture.h"
#include "app/ui/grid/scenario_bar.h"
#include "app/ui/run/race_panel.h"
#include "app/ui/run/run_panel.h"
#include "app/ui/run/trap_marks.h"
#include "core/grid/search/walker_run.h"

namespace pathscope::ui {
namespace {

void draw_run_panel(Frame& frame, Rect& body, const GridModel& model, Link& link) {
  std::function<void(Rect)> aside;
  if (const std::optional<Cell> cell = model.inspected())
    aside = [&frame, &model, at = *cell](Rect rect) { cell_panel(frame, rect, model, at); };
  const Reachable* reachable = model.reachable(model.selected());
  if (model.lanes().racing())
    return race_panel(frame, body, model, link, reachable != nullptr ? reachable->sentence : "", aside);

  const Moment& moment = model.search().moment();
  const Walker* walker = walker_in(*moment.run);
  RunView view{
      .transport = transport_of(model), .sentence = model.sentence(), .trouble = has_failed(moment), .aside = aside};
  if (walker != nullptr && !walker->rules().memory)
    view.searched_note = tr("This walker has no memory, so it keeps no {Searched}.");
  run_panel(frame, body, view, link);
}

/// What a fitted map leaves clear: room for its axes, and for the discs of S and G, which reach beyond small cells.
Rect room_for_map(const Frame& frame, Rect canvas, const GridModel& model) {
  const Grid& grid = model.problem().grid;
  const float cell =
      std::min(canvas.width() / static_cast<float>(grid.width()), canvas.height() / static_cast<float>(grid.height()));
  const float disc = std::max(frame.px(8), least_size(frame) / kBadgeLetter) + frame.px(2);
  const float margin = std::max(frame.px(3), disc - cell / 2);
  Rect room = canvas.inset(margin);
  if (model.look().colouring != Colouring::Queue) room.cut_bottom(frame.px(30));
  if (model.lanes().racing()) return room;
  const TextStyle axis{.font = Font::Small, .size = std::max(frame.px(14), least_size(frame))};
  room.cut_left(std::max(0.0F, text_width(frame, std::to_string(grid.height() - 1), axis) + frame.px(7) - margin));
  room.cut_top(std::max(0.0F, frame.px(18) - margin));
  return room;
}

void press_for_brush(Brush& brush, char key) {
  const auto* size = std::ranges::find(kBrushSizes, brush.size);
  if (key == 'w') brush.take_pen(kWall);
  if (key == 'e') brush.take_pen(kFree);
  if (key == 'l') brush.take(GridTool::Line);
  if (key == 'o') brush.take(GridTool::Rectangle);
  if (key == 'b') brush.take(GridTool::Fill);
  if (key == 'i') brush.take(GridTool::Inspect);
  if (key >= '2' && key <= '9') brush.take_pen({static_cast<std::uint8_t>(key - '0')});
  if (key == '[' && size != kBrushSizes.begin()) brush.size = *(size - 1);
  if (key == ']' && size + 1 != kBrushSizes.end()) brush.size = *(size + 1);
}

GridLook pressed_for_look(GridLook look, char key) {
  if (key == 'c')
    look.colouring = static_cast<Colouring>((static_cast<std::size_t>(look.colouring) + 1) % kNames<Colouring>.size());
  look.tree ^= key == 'y';
  look.turning_points ^= key == 'p';
  return look;
}

}  // namespace

void GridPane::draw(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace) {
  const auto& model = workspace.pane<GridModel>();
  link_.advance();
  const bool form_open = toolbar_.draw(frame, toolbar, body, model, camera_).take_room(frame, body);
  if (!form_open) draw_run_panel(frame, body, model, link_);
  take_over_bar_.draw(frame, body, model);
  if (const std::optional<Wait> wait = model.wait()) wait_bar(frame, body, *wait);
  if (form_open) return draw_lanes(frame, body, model);

  if (const Scenario* scenario = model.scenario()) scenario_bar(frame, body, model, *scenario);
  const Rect status = cut_status_line(frame, body);
  if (!frame.finger) pointed_.reset();
  tree_.draw(frame, body, model, link_);
  draw_lanes(frame, body, model);
  status_line(frame, status, model, pointed_, toolbar_.brush, camera_);
}

void GridPane::present(Frame& frame, Rect rect, const Workspace& workspace) {
  const auto& model = workspace.pane<GridModel>();
  link_.advance();
  take_over_bar_.draw(frame, rect, model);
  if (const std::optional<Wait> wait = model.wait()) wait_bar(frame, rect, *wait);
  tree_.draw(frame, rect, model, link_);
  draw_lanes(frame, rect, model);
}

void GridPane::draw_lanes(Frame& frame, Rect body, const GridModel& model) {
  frame.placing = model.asking_for().has_value();
  overviews_.resize(model.lanes().size());
  if (!model.lanes().racing()) return draw_lane(frame, body, model, 0);

  const Grid& grid = model.problem().grid;
  race_lanes(frame, body, model, link_, {static_cast<float>(grid.width()), static_cast<float>(grid.height())},
             model.look().traps, [&](Rect canvas, std::size_t lane) { draw_lane(frame, canvas, model, lane); });
}

void GridPane::draw_lane(Frame& frame, Rect canvas, const GridModel& model, std::size_t lane) {
  // The lanes are of one size and share the camera, which is what links their zoom.
  const bool racing = model.lanes().racing();
  const Grid& grid = model.problem().grid;
  const MapView& view = views_[lane] = camera_.view(canvas, room_for_map(frame, canvas, model), grid, frame.px(96));
  MapEditor& editor = editors_[lane];
  if (const auto cell = editor.update(frame, view, camera_, model, toolbar_.brush, lane == model.selected())) {
    link_.point_at(id_of(*cell));
    pointed_ = cell;
  }
  if (racing && editor.pressed()) frame.emit(command::Race{Pane::Grid, race_command::SelectRacer{lane}});

  const Lane& search = model.lanes()[lane];
  draw_map(frame, view,
           {.problem = &model.problem(),
            .moment = &search.moment(),
            .diagnosis = search.diagnosis(),
            .trap = trap_in_view(search, link_),
            .reachable = model.reachable(lane),
            .notation = model.document().notation(),
            .look = model.look(),
            .labelled = !racing,
            .lit = link_.lit(),
            .inspected = model.inspected(),
            .unpainted = model.document().unpainted ? &model.document().unpainted->grid : nullptr,
            .lanes = static_cast<int>(model.lanes().size())},
           overviews_[lane]);
  editor.draw_preview(frame, view, grid);
}

void GridPane::press(Frame& frame, KeyPress key, const Workspace& workspace) {
  const auto& model = workspace.pane<GridModel>();
  if (key.ctrl || press_for_search_tree(frame, key, model)) return;
  if (const Scenario* scenario = model.scenario()) {
    if (key.key == Key::Up && scenario->current() > 0) frame.emit(grid_command::ChooseRow{scenario->current() - 1});
    if (key.key == Key::Down) frame.emit(grid_command::ChooseRow{scenario->current() + 1});
  }
  if (key.key >= Key::Left) return;
  const auto typed = static_cast<char>(key.key);
  press_for_brush(toolbar_.brush, typed);
  if (const GridLook look = pressed_for_look(model.look(), typed); look != model.look())
    frame.emit(grid_command::Show{look});
  if (typed == 'r') toggle_race(frame, model);
  if (typed == 't') jump_to_next_trap(frame, Pane::Grid, model.search(), link_);
  if (typed == 'f') camera_.fit();
  if (typed == '+' || typed == '=') camera_.zoom_step(true);
  if (typed == '-') camera_.zoom_step(false);
}

std::span<const KeyHelp> GridPane::keys() const {
  static constexpr std::array<KeyHelp, 12> kKeys{{
      {tr_noop("Left, right drag"), tr_noop("Paint or move S, G; erase")},
      {tr_noop("W, E, 2 to 9"), tr_noop("Walls, the eraser, weights")},
      {"L, O, B", tr_noop("Line, rectangle, fill")},
      {"[, ]", tr_noop("The brush's size")},
      {tr_noop("I, Shift+click"), tr_noop("A cell's history")},
      {"C, Y, P", tr_noop("Colours, parents, turning points")},
      kSearchTreeKey,
      {"T", tr_noop("The next trap")},
      {"R", tr_noop("Start or end a race")},
      {tr_noop("Wheel, +, -"), tr_noop("Zoom")},
      {tr_noop("Middle or Ctrl+drag"), tr_noop("Pan")},
      {"F", tr_noop("Fit the map")},
  }};
  return kKeys;
}

}  // namespace pathscope::ui
