#include "app/ui/well/well_pane.h"

#include "app/model/well/waypoint_edits.h"
#include "app/ui/run/race_panel.h"
#include "app/ui/run/run_panel.h"
#include "app/ui/run/trap_marks.h"
#include "app/ui/well/ai_panel.h"
#include "app/ui/well/game_panel.h"
#include "app/ui/well/hand_view.h"
#include "app/ui/well/key_strip.h"
#include "app/ui/well/keys_panel.h"
#include "app/ui/well/look_ahead_view.h"
#include "app/ui/well/plan_panel.h"
#include "app/ui/well/pose_maps.h"
#include "app/ui/well/waypoint_panel.h"
#include "app/ui/well/well_picture.h"
#include "app/ui/well/well_toolbar.h"
#include "app/ui/well/well_tools.h"
#include "core/tetris/figure/pose_maps.h"
#include "core/tetris/figure/well_numbers.h"

namespace pathscope::ui {
namespace {

/// In the order of WellTab.
constexpr std::array<Option, 6> kWellTabs{
    {{"Plan", tr_noop("Plan"), tr_noop("The search and the plan that it finds (1)")},
     {"Edit", tr_noop("Edit"), tr_noop("Make a plan by hand (2)")},
     {"AI", tr_noop("AI"), tr_noop("Why the AI prefers one placement to another (3)")},
     {"Game", tr_noop("Game"), tr_noop("Whole games, attacks and gravity (4)")},
     {"Poses", tr_noop("Poses"), tr_noop("Large maps of the poses searched (5)")},
     {"Keys", tr_noop("Keys"), tr_noop("Which keys to press, spins, and a fumen's whole setup (6)")}}};

TransportView well_transport(const WellModel& model) {
  TransportView view = transport_of(model);
  view.fraction = model.fraction();
  view.search_share = model.search_share();
  if (model.playback() == nullptr) return view;
  const Tally& now = model.game()->tally();
  const Tally& last = model.playback()->timeline().scout().tally();
  if (model.past_search() || model.document().autoplaying()) view.short_label.clear();
  if (model.past_search()) view.label = tr("tick {tick} of {ticks}", {{"tick", now.ticks}, {"ticks", last.ticks}});
  if (model.document().autoplaying()) {
    view.label = tr("#{piece} of {pieces}", {{"piece", now.spawned}, {"pieces", last.spawned}});
    // The traps of one piece's search have no place on a whole game's timeline.
    view.search = nullptr;
    view.length = 0;
  }
  return view;
}

RunView well_run_view(const WellModel& model) {
  return {.transport = well_transport(model),
          .sentence = model.sentence(),
          .trouble = model.in_trouble(),
          .lights_trap = true};
}

}  // namespace

void WellPane::follow(const WellModel& model) {
  const WellDocument& document = model.document();
  const bool was_autoplaying = std::exchange(was_autoplaying_, document.autoplaying());
  if (document.autoplaying() && !was_autoplaying && !document.played_by(Pilot::Hand)) tab_ = WellTab::Game;
  if (std::exchange(fumen_, document.fumen) != document.fumen && document.fumen && tab_ != WellTab::Keys)
    tab_ = WellTab::Plan;
  if (editor_.moving_waypoint()) tab_ = WellTab::Edit;

  focus_.link.advance();
  focus_.square.reset();
  focus_.pose.reset();
  focus_.ai_choice.reset();
  focus_.preview.reset();
  focus_.aim.reset();
  focus_.kick.reset();
  if (tab_ != WellTab::Edit || model.displaced() || focus_.waypoint >= waypoints_shown(model).size())
    focus_.waypoint.reset();
}

void WellPane::show(Frame& frame, WellTab tab, const WellModel& model) {
  tab_ = tab;
  focus_.tapped_pose.reset();
  if (tab != WellTab::Edit && tab != WellTab::Keys) return;
  if (tab == WellTab::Edit) editor_.tool = WellTool::Point;
  if (!model.search().finished()) frame.emit(command::Move{Pane::Well, {Transport::Kind::End}});
}

void WellPane::open_search(Frame& frame) {
  frame.emit(well_command::OpenSearch{});
  tab_ = WellTab::Plan;
}

void WellPane::draw_tabs(Frame& frame, const WellPlaces& places, const WellModel& model) {
  Rect rect = places.tabs;
  const std::span<const Option> tabs = kWellTabs;
  const std::size_t first_row = places.tabs_in_strip ? 3 : tabs.size();
  const auto selected = static_cast<std::size_t>(tab_);
  if (places.tabs_in_strip) {
    const Rect lower = rect.cut_bottom(panel_control(frame), frame.px(4));
    if (const auto clicked = option_row(frame, "tab", lower, tabs.subspan(first_row), selected - first_row))
      show(frame, static_cast<WellTab>(first_row + *clicked), model);
  }
  if (const auto clicked = option_row(frame, "tab", rect, tabs.first(first_row), selected))
    show(frame, static_cast<WellTab>(*clicked), model);
}

void WellPane::draw_narration(Frame& frame, Rect transport, Rect& above, const WellModel& model) {
  const RunView run = well_run_view(model);
  const Rect sentence = above.cut_bottom(sentence_height(frame, above.width(), run, focus_.link), frame.px(6));
  // A narrow sentence leaves the list of traps to the transport, and a wide transport leaves it to the sentence.
  if (run.transport.search != nullptr && transport_takes_two_rows(frame, above.width()) &&
      !transport_takes_two_rows(frame, transport.width()))
    trap_list(frame, transport, run.transport, focus_.link, false);
  draw_sentence(frame, sentence, run, focus_.link);
  transport_bar(frame, transport, run.transport, &focus_.link);
}

void WellPane::draw_table(Frame& frame, Column& column, float reserved, const WellModel& model) {
  if (tab_ == WellTab::Edit) return plan_comparison(frame, column, model);
  if (tab_ == WellTab::Ai) return ranking_table(frame, column, reserved, model, focus_);
  if (tab_ == WellTab::Keys) return setup_table(frame, column, model, focus_);
  if (tab_ != WellTab::Game) return well_queues(frame, column, model, focus_);
  if (game_form(frame, column, model, focus_.fields)) dialogs_.open_trade_off();
}

// The ranking goes before the weights, since pointing at one of its rows changes what they show.
void WellPane::draw_panel(Frame& frame, Column& column, bool with_table, const WellModel& model) {
  if (tab_ == WellTab::Ai) {
    if (with_table) draw_table(frame, column, weights_height(frame), model);
    return weights_panel(frame, column, model, focus_);
  }
  // On a small screen the queues come first while they are filling, as little else can be seen with them.
  const bool queues_first = tab_ == WellTab::Plan && with_table && !model.search().finished() &&
                            column.spare() < well_queues_height(frame) + 2 * panel_control(frame);
  if (queues_first) draw_table(frame, column, 0, model);
  if (tab_ == WellTab::Plan) plan_panel(frame, column, with_table ? well_queues_height(frame) : 0, model, focus_);
  if (tab_ == WellTab::Edit) waypoint_panel(frame, column, model, focus_);
  if (tab_ == WellTab::Keys) keys_panel(frame, column, model, focus_);
  if (tab_ == WellTab::Game && game_panel(frame, column, model)) open_search(frame);
  if (tab_ == WellTab::Game) play_menu_.rows(frame, column, focus_.handling);
  if (with_table && !queues_first) draw_table(frame, column, 0, model);
}

void WellPane::draw_panels(Frame& frame, WellPlaces places, const WellModel& model) {
  if (places.transport) draw_narration(frame, *places.transport, places.panel, model);
  const std::string id(kWellTabs[static_cast<std::size_t>(tab_)].id);
  if (places.table) {
    Column column(frame, id + "-table", *places.table);
    const float maps = pose_maps_height(frame, column.width(), model);
    if (tab_ == WellTab::Plan && places.maps_beside && column.spare() > maps + well_queues_height(frame)) {
      heading(frame, column.row(frame.px(kQueueHeading)), pose_maps_title(model));
      pose_maps(frame, column.row(maps, frame.px(6)), model, focus_);
    }
    draw_table(frame, column, 0, model);
  }
  Column column(frame, id + "-panel", places.panel);
  if (!places.transport) {
    const RunView run = well_run_view(model);
    const float gap = frame.px(4);
    transport_bar(frame, column.row(transport_height(frame, column.width()), gap), run.transport, &focus_.link);
    draw_sentence(frame, column.row(sentence_height(frame, column.width(), run, focus_.link), gap), run, focus_.link);
  }
  draw_panel(frame, column, !places.table, model);
}

// The maps take the place of the panel and the tools, and of the well too unless the pane is wide.
void WellPane::draw_poses(Frame& frame, const WellPlaces& places, const WellModel& model) {
  Rect rect{{places.maps_beside ? places.panel.min.x : places.well.min.x, places.panel.min.y},
            {places.transport->max.x, places.tools.max.y}};
  draw_narration(frame, *places.transport, rect, model);
  Rect title = places.tabs;
  if (places.maps_beside) {
    title = rect.cut_top(frame.px(kQueueHeading));
  } else {
    title = {{rect.min.x, title.min.y}, {title.min.x - frame.px(8), title.max.y}};
  }
  const bool queues_below = places.table && !places.maps_beside;
  const float queues = queues_below ? 0 : well_queues_height(frame) + frame.px(6);
  // The maps are what this tab is for, so the queues scroll out of sight before the maps shrink.
  const float least = std::min(rect.height(), frame.px(310));
  {
    Column column(frame, "Poses-panel", rect);
    const float height =
        std::min(pose_maps_height(frame, rect.width(), model), std::max(least, rect.height() - queues));
    pose_maps(frame, column.row(queues_below ? rect.height() : height, frame.px(6)), model, focus_);
    if (!queues_below) well_queues(frame, column, model, focus_);
  }
  if (queues_below) {
    Column column(frame, "Poses-table", *places.table);
    well_queues(frame, column, model, focus_);
  }
  const std::string found = readout(model, focus_);
  frame.landmark("readout", title);
  draw_text(frame, title, found.empty() ? pose_maps_title(model) : found, {found.empty() ? Font::Strong : Font::Body});
}

void WellPane::draw_one_pose_map(Frame& frame, const WellPlaces& places, const WellModel& model) {
  constexpr std::array<Option, 4> kTurnOptions{{{"0", "0"}, {"R", "R"}, {"2", "2"}, {"L", "L"}}};
  pose_maps(frame, places.well, model, focus_, 0, std::span(&turn_shown_, 1));
  {
    Column column(frame, "turns", places.tools);
    column.paragraph(pose_maps_title(model), {Font::Strong});
    if (const auto clicked = option_row(frame, "turn", column.row(panel_control(frame), frame.px(4)), kTurnOptions,
                                        static_cast<std::size_t>(turn_shown_)))
      turn_shown_ = kTurns[*clicked];
    const std::string found = readout(model, focus_);
    frame.landmark("readout",
                   column.paragraph(found.empty() ? tr("Each way that the piece can be turned has a map.") : found,
                                    {Font::Small, found.empty() ? frame.theme.muted : frame.theme.text}));
  }
  draw_panels(frame, places, model);
}

// Each lane is the well and, beside it, the poses searched at each turn.
void WellPane::draw_lanes(Frame& frame, Rect area, const WellModel& model) {
  race_lanes(frame, area, model, focus_.link, in_window(kLaneShape), true, [&](Rect rect, std::size_t lane) {
    rect.cut_top(frame.px(4));
    Area rest = in_figure(rect);
    const WellView view =
        numbered_view(frame, in_window(cut_lane_well(well_canvas(frame), rest)), top_row_shown(model));
    if (lane == model.selected()) {
      if (!editor_.painting()) view_ = view;
      editor_.update(frame, view_, model, focus_);
    } else if (touch(frame, "well", view.bounds()).clicked) {
      frame.emit(command::Race{Pane::Well, race_command::SelectRacer{lane}});
    }
    pose_maps(frame, in_window(rest), model, focus_, lane);
    draw_well(frame, lane == model.selected() ? view_ : view, model, focus_, lane);
  });
}

// A form is open, and what it changes is to be seen at once: the route, and the poses that it took to find it.
void WellPane::draw_beside_form(Frame& frame, Rect rect, const WellModel& model) {
  if (model.lanes().racing()) return draw_lanes(frame, rect, model);
  Area rest = in_figure(rect);
  view_ = numbered_view(frame, in_window(cut_lane_well(well_canvas(frame), rest)), top_row_shown(model));
  frame.landmark("canvas", view_.bounds());
  pose_maps(frame, in_window(rest), model, focus_);
  draw_well(frame, view_, model, focus_);
}

// The tree takes the place of the tabs and their panels.
void WellPane::draw_beside_tree(Frame& frame, Rect rect, const WellModel& model) {
  const float width = std::min(numbered_width(well_canvas(frame), in_figure(rect)), rect.width() * 0.4F);
  const Rect well = rect.cut_left(width, frame.px(10));
  if (!editor_.painting()) view_ = numbered_view(frame, well, top_row_shown(model));
  tree_.draw_in(frame, rect, model, focus_.link);
}

void WellPane::draw(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace) {
  const auto& model = workspace.pane<WellModel>();
  follow(model);
  focus_.handling = workspace.preferences().handling;
  if (model.document().played_by(Pilot::Hand))
    return hand_view(frame, toolbar, body, workspace, hand_settings_, focus_.link);
  if (model.look_ahead() != nullptr) return look_ahead_view(frame, toolbar, body, model, tree_, focus_.link);
  if (frame.predicting && tab_ != WellTab::Poses) tab_ = WellTab::Plan;
  const bool racing = model.lanes().racing();
  editor_.adds_waypoints = tab_ == WellTab::Edit && !racing;
  const WellPlaces places = well_places(frame, body);
  FormDock dock(body);
  well_toolbar(frame, toolbar, model,
               {settings_form_, editor_, dialogs_, play_menu_, focus_.handling, dock,
                racing ? std::nullopt : std::optional(places.aside)});
  dialogs_.draw(frame, model, focus_.fields);
  if (dock.take_room(frame, body)) return draw_beside_form(frame, body, model);
  if (racing) {
    race_panel(frame, body, model, focus_.link);
    tree_.draw(frame, body, model, focus_.link);
    return draw_lanes(frame, body, model);
  }
  if (model.shows_search_tree()) {
    narrated_transport(frame, body, well_run_view(model), focus_.link);
    draw_beside_tree(frame, body, model);
    editor_.update(frame, view_, model, focus_);
    return draw_well(frame, view_, model, focus_);
  }

  const bool strip = !places.transport;
  const bool poses = tab_ == WellTab::Poses;
  const bool shows_well = !poses || places.maps_beside;
  if (!editor_.painting()) view_ = numbered_view(frame, places.well, top_row_shown(model));
  if (shows_well) editor_.update(frame, view_, model, focus_);
  if (poses) {
    strip ? draw_one_pose_map(frame, places, model) : draw_poses(frame, places, model);
  } else {
    draw_panels(frame, places, model);
    well_tools(frame, places.tools, strip, model, editor_, focus_);
  }
  draw_tabs(frame, places, model);
  if (shows_well) draw_well(frame, view_, model, focus_);
}

void WellPane::present(Frame& frame, Rect rect, const Workspace& workspace) {
  const auto& model = workspace.pane<WellModel>();
  follow(model);
  if (model.document().played_by(Pilot::Hand)) return draw_hand_wells(frame, rect, model);
  if (model.look_ahead() != nullptr) return look_ahead_picture(frame, rect, model, tree_, focus_.link);
  if (model.lanes().racing()) {
    tree_.draw(frame, rect, model, focus_.link);
    return draw_lanes(frame, rect, model);
  }
  if (model.shows_search_tree()) {
    draw_beside_tree(frame, rect, model);
    return draw_well(frame, view_, model, focus_);
  }
  const float width = numbered_width(well_canvas(frame), in_figure(rect));
  const bool alone = rect.width() - width < frame.px(260);
  const Rect place =
      alone ? rect.inset(std::max(0.0F, rect.width() - width) / 2, 0) : rect.cut_left(width, frame.px(18));
  view_ = numbered_view(frame, place, top_row_shown(model));
  if (!alone) plan_summary(frame, rect, model, focus_);
  draw_well(frame, view_, model, focus_);
}

TransportView WellPane::transport(const Workspace& workspace) const {
  return well_transport(workspace.pane<WellModel>());
}

void WellPane::draw_dialogs(Frame& frame, const Workspace& workspace) {
  const Scope scope(frame, name_of(Pane::Well));
  hand_settings_.draw(frame, workspace.preferences());
  play_menu_.draw_bot_dialog(frame);
  forward_hand_keys(frame, workspace);
}

// A key beside the one that was meant must not open something in the middle of a game.
bool WellPane::holds_key(KeyPress key, const Workspace& workspace) const {
  return workspace.pane<WellModel>().playing_by_hand() && !key.ctrl && key.key != Key::Escape && key.key < Key::F1;
}

bool WellPane::press_for_play(Frame& frame, KeyPress key, const WellModel& model) const {
  using well_command::PlayByHand;
  if (!model.document().played_by(Pilot::Hand)) {
    if (key.key == key_of('p')) frame.emit(PlayByHand{PlayByHand::Kind::Alone, false, focus_.handling});
    if (key.key == key_of('y')) frame.emit(PlayByHand{PlayByHand::Kind::Drill, true, focus_.handling});
    if (key.key == key_of('l')) frame.emit(well_command::OpenSearch{.look_ahead = true});
    return false;
  }
  if (key.key == Key::Enter) frame.emit(well_command::Resume{focus_.handling});
  // Of the pane's other keys, only those that leave the game as it is.
  return key.key != key_of('g') && key.key != key_of('o') && key.key != Key::Up && key.key != Key::Down;
}

bool WellPane::press_on_waypoint(Frame& frame, KeyPress key, const WellModel& model) {
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  if (!focus_.waypoint || *focus_.waypoint >= waypoints.size()) return false;
  const std::size_t index = *focus_.waypoint;
  if (key.key == Key::Delete) {
    frame.emit(well_command::SetWaypoints{without(waypoints, index)});
  } else if (key.key == key_of('r')) {
    frame.emit(well_command::SetWaypoints{turned(waypoints, index, key.shift ? -1 : 1)});
  } else if (key.key == key_of('h')) {
    frame.emit(well_command::SetWaypoints{
        replaced(waypoints, index, {waypoints[index].aim, !waypoints[index].horizontal_first})});
  } else if (key.key == Key::Up || key.key == Key::Down) {
    focus_.waypoint = (index + (key.key == Key::Down ? 1 : waypoints.size() - 1)) % waypoints.size();
  } else {
    return false;
  }
  return true;
}

void WellPane::press(Frame& frame, KeyPress key, const Workspace& workspace) {
  const auto& model = workspace.pane<WellModel>();
  using namespace well_command;
  if (key.ctrl || press_for_play(frame, key, model) || press_for_search_tree(frame, key, model) ||
      press_on_waypoint(frame, key, model))
    return;
  if (key.key >= key_of('1') && key.key <= key_of('6'))
    show(frame, static_cast<WellTab>(static_cast<int>(key.key) - '1'), model);
  if (key.key == key_of('t')) editor_.tool = WellTool::Point;
  if (key.key == key_of('w')) editor_.tool = WellTool::Fill;
  if (key.key == key_of('e')) editor_.tool = WellTool::Erase;
  if (key.key == key_of('r')) frame.emit(TurnPiece{key.shift ? -1 : 1});
  if (key.key == key_of('a')) frame.emit(Attack{});
  if (key.key == key_of('g')) frame.emit(toggle_autoplay(model));
  if (key.key == key_of('o')) open_search(frame);
  if (key.key == key_of('c')) (key.shift ? copy_plan : copy_well)(frame, model);
  if (key.key == key_of('k')) copy_keys(frame, model);
  if (key.key == Key::PageUp || key.key == Key::PageDown) {
    const int pages = key.key == Key::PageDown ? 1 : -1;
    frame.emit(tab_ == WellTab::Keys ? WellCommand(PlanPage{model.document().page + static_cast<std::size_t>(pages)})
                                     : TurnPage{pages});
  }
  if (key.key != Key::Up && key.key != Key::Down) return;
  const int by = key.key == Key::Down ? 1 : -1;
  frame.emit(model.document().autoplaying() ? WellCommand(SkipPieces{by}) : Browse{by});
}

std::span<const KeyHelp> WellPane::keys() const {
  static constexpr std::array<KeyHelp, 15> kKeys{{
      {"1 … 6", tr_noop("The tabs, Plan to Keys")},
      {tr_noop("Click"), tr_noop("Pick a target, add a waypoint")},
      {tr_noop("Wheel"), tr_noop("Other placements there")},
      {tr_noop("Down, Up"), tr_noop("Next placement or piece")},
      {tr_noop("Drag, R"), tr_noop("Move, turn a piece or waypoint")},
      {tr_noop("H, Delete"), tr_noop("Waypoint's first leg; delete it")},
      {"T, W, E", tr_noop("Point, paint, erase")},
      {tr_noop("Right drag"), tr_noop("Erase")},
      kSearchTreeKey,
      {"A", tr_noop("Attack")},
      {"G", tr_noop("Autoplay, and back")},
      {"O, L", tr_noop("Open its search, its look-ahead")},
      {"P, Y", tr_noop("Play by hand, try this plan")},
      {tr_noop("C, Shift+C, K"), tr_noop("Copy the well, plan, keys")},
      {tr_noop("PgDn, PgUp"), tr_noop("A fumen's pages")},
  }};
  return kKeys;
}

bool WellPane::has_pages(const Workspace& workspace) const {
  return workspace.pane<WellModel>().document().fumen != nullptr;
}

void WellPane::add_menu_items(Frame& frame, MenuPart part, Popup& menu, const Workspace& workspace) {
  if (part != MenuPart::Save) return;
  menu.separator();
  save_item(frame, menu, Pane::Well, std::string(tr_noop("Save the well")), "stack.well");
  copy_items(frame, menu, workspace.pane<WellModel>());
  export_moves_items(frame, menu, workspace.pane<WellModel>());
}

}  // namespace pathscope::ui
