#include "app/ui/well/well_pane.h"

#include "app/ui/run/run_panel.h"
#include "app/ui/well/plan_panel.h"
#include "app/ui/well/well_picture.h"

namespace pathscope::ui {
namespace {

constexpr auto kAlgorithmLabels = names("A*", "BFS", "DFS");
constexpr auto kRulesLabels = names("SRS", "Classic");

void search_menu(Frame& frame, Popup& popup, WellSearch search) {
  const auto offer = [&](std::string_view label, std::string_view note, bool checked, WellSearch next) {
    if (popup.item(label, {.note = note, .checked = checked})) frame.emit(well_command::SetSearch{next});
  };
  using enum WellAlgorithm;
  offer("A*", "The best plan", search.algorithm == AStar, {AStar, search.prefer});
  offer("Breadth-first", "The fewest inputs, found by flooding", search.algorithm == Bfs, {Bfs, search.prefer});
  offer("Depth-first", "Any route, however clumsy", search.algorithm == Dfs, {Dfs, search.prefer});
  popup.separator();
  offer("Prefer few inputs", "Waypoints settle ties", search.prefer == Prefer::Inputs,
        {search.algorithm, Prefer::Inputs});
  offer("Prefer few waypoints", "g then reads 2w17: 2 waypoints, 17 inputs", search.prefer == Prefer::Waypoints,
        {search.algorithm, Prefer::Waypoints});
}

void rules_menu(Frame& frame, Popup& popup, TurnRules rules) {
  if (popup.item("SRS", {.note = "Turns both ways, with kicks", .checked = rules == TurnRules::Srs}))
    frame.emit(well_command::SetRules{TurnRules::Srs});
  if (popup.item("Classic", {.note = "Counter-clockwise only, no kicks", .checked = rules == TurnRules::Classic}))
    frame.emit(well_command::SetRules{TurnRules::Classic});
}

void piece_menu(Frame& frame, Popup& popup, Piece chosen) {
  if (const auto clicked = segmented(frame, "piece", popup.row(), kNames<Piece>, static_cast<std::size_t>(chosen))) {
    frame.emit(well_command::SetPiece{kPieces[*clicked]});
    Popup::close();
  }
  if (popup.item("Turn the piece", {.shortcut = "R"})) frame.emit(well_command::TurnPiece{1});
  if (popup.item("Clear the well")) frame.emit(well_command::Clear{});
}

}  // namespace

void WellPane::draw_toolbar(Frame& frame, Rect rect, const WellDocument& document) {
  if (tool_button(frame, "erase", rect, icon::kEraser,
                  {"Erase (E, or drag with the right button)", tool_ == WellTool::Erase}))
    tool_ = WellTool::Erase;
  if (tool_button(frame, "fill", rect, icon::kPencil, {"Paint the stack (W)", tool_ == WellTool::Fill}))
    tool_ = WellTool::Fill;
  if (tool_button(frame, "target", rect, icon::kTarget,
                  {"Point at a target; the wheel offers the others there (T)", tool_ == WellTool::Target}))
    tool_ = WellTool::Target;

  const auto slot = [&](std::string_view label) { return rect.cut_left(dropdown_width(frame, label), frame.px(kGap)); };
  const std::string_view algorithm = kAlgorithmLabels[static_cast<std::size_t>(document.search.algorithm)];
  if (Popup popup = Popup::dropdown(frame, "algorithm", slot(algorithm), algorithm, 310))
    search_menu(frame, popup, document.search);
  const std::string_view rules = kRulesLabels[static_cast<std::size_t>(document.rules)];
  if (Popup popup = Popup::dropdown(frame, "rules", slot(rules), rules, 250)) rules_menu(frame, popup, document.rules);
  const std::string piece = fmt::format("{}{}", rect.width() > frame.px(96) ? "Piece " : "", name_of(document.piece));
  if (Popup popup = Popup::dropdown(frame, "piece", slot(piece), piece, 250)) piece_menu(frame, popup, document.piece);
}

void WellPane::draw(Frame& frame, Rect toolbar, Rect body, const WellModel& model) {
  const Playback& search = model.search();
  link_.advance();
  draw_toolbar(frame, toolbar, model.document());
  const std::string label = model.last_tick() != nullptr
                                ? fmt::format("tick {} of {}", model.ticks_played(), model.ticks().size())
                                : position_label(search);
  const TransportView transport{Pane::Well,       &search, &model.pacer(),
                                model.fraction(), label,   model.ticks().empty() ? 1 : WellModel::kSearchShare};
  run_panel(frame, body, {.transport = transport, .sentence = model.sentence(), .trouble = has_failed(search.moment())},
            link_);

  view_ = WellView::fit({body.min, {body.min.x + body.width() * 0.45F, body.max.y}}, top_row_shown(model.document()));
  body.cut_left(view_.bounds().width(), frame.px(16));
  plan_panel(frame, body, model, link_);
  const std::optional<Placement> candidate = editor_.update(frame, view_, model, tool_);
  draw_well(frame, view_, model, link_.lit());
  if (candidate)
    draw_candidate(frame, view_, *candidate, std::ranges::count(model.analysis().reachable, *candidate) > 0);
}

void WellPane::press(Frame& frame, KeyPress key, const WellModel& /*model*/) {
  if (key.ctrl) return;
  if (key.key == key_of('t')) tool_ = WellTool::Target;
  if (key.key == key_of('w')) tool_ = WellTool::Fill;
  if (key.key == key_of('e')) tool_ = WellTool::Erase;
  if (key.key == key_of('r')) frame.emit(well_command::TurnPiece{key.shift ? -1 : 1});
  if (key.key == Key::Up || key.key == Key::Down) frame.emit(well_command::Browse{key.key == Key::Down ? 1 : -1});
}

std::span<const KeyHelp> WellPane::keys() {
  static constexpr std::array<KeyHelp, 6> kKeys{{
      {"Click", "Pick the target pointed at"},
      {"Wheel", "Other placements there"},
      {"Down, Up", "Browse the placements"},
      {"Drag the piece, R", "Move it, turn it"},
      {"T, W, E", "Point, paint, erase"},
      {"Right drag", "Erase"},
  }};
  return kKeys;
}

void WellPane::file_menu(Frame& frame, Popup& menu, const WellModel& model) {
  if (menu.item("Save the well…")) {
    frame.file_request = {"Save the well", "stack.well", [&model](const std::filesystem::path& path) {
                            return command::WriteFile{path, model.to_text()};
                          }};
  }
}

}  // namespace pathscope::ui
