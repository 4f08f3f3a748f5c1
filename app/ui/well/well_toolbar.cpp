#include "app/ui/well/well_toolbar.h"

#include "app/ui/kit/popups.h"
#include "app/ui/run/race_panel.h"
#include "app/ui/run/search_tree_panel.h"

namespace pathscope::ui {
namespace {

/// In the order of WellAlgorithm. The toolbar has no room for their titles.
constexpr std::array kAlgorithmLabels{tr_noop("A*"),     tr_noop("BFS"),   tr_noop("DFS"), tr_noop("Dijkstra"),
                                      tr_noop("Greedy"), tr_noop("IDDFS"), tr_noop("IDA*")};
/// In the order of TurnRules.
constexpr std::array<Option, 3> kRuleOptions{
    {{"SRS", tr_noop("SRS"), tr_noop("Turns both ways, with kicks")},
     {"Classic", tr_noop("Classic"), tr_noop("Counter-clockwise only, no kicks")},
     {"SRS+", tr_noop("SRS+"), tr_noop("TETR.IO's: SRS with half turns")}}};

void copy_fumen(Frame& frame, const Result<std::string>& fumen, const std::string& done) {
  if (!fumen) return frame.emit(command::Tell{refuse("Nothing was copied: {reason}.", {{"reason", fumen.error()}})});
  ImGui::SetClipboardText(fumen->c_str());
  frame.emit(command::Tell{done});
}

Popup short_menu(Frame& frame, std::string_view id, bool open, const WellMenus& menus) {
  constexpr float kWidth = 300;
  if (!menus.aside) return menus.dock.form(frame, id, "", open, kWidth);
  Rect room = *menus.aside;
  room = id == "more" ? room.cut_right(frame.px(kWidth + 50)) : room.cut_left(frame.px(kWidth + 50));
  Rect taken{};
  return Popup::within(frame, id, "", open, kWidth, room, Popup::Edge::Top, taken);
}

void rules_menu(Frame& frame, Popup& popup, TurnRules rules, Physics physics) {
  for (std::size_t i = 0; i < kRuleOptions.size(); ++i) {
    const Option& option = kRuleOptions[i];
    if (popup.item(option.id, tr(option.label),
                   {.note = tr(option.tip), .checked = static_cast<std::size_t>(rules) == i}))
      frame.emit(well_command::SetRules{static_cast<TurnRules>(i)});
  }
  popup.separator();
  const bool higher = physics.spawn_row == SpawnRow::Guideline;
  if (popup.item("Higher spawn", tr("Higher spawn"),
                 {.note = tr("The guideline's, a row further up"), .checked = higher}))
    frame.emit(well_command::SetPhysics{{higher ? SpawnRow::Article : SpawnRow::Guideline, physics.gravity}});
  const bool instant = physics.gravity == Gravity::Instant;
  if (popup.item("20G", tr("Instant gravity (20G)"),
                 {.note = tr("The piece falls after every input"), .checked = instant}))
    frame.emit(well_command::SetPhysics{{physics.spawn_row, instant ? Gravity::None : Gravity::Instant}});
}

void piece_menu(Frame& frame, Popup& popup, const WellModel& model, WellEditor& editor) {
  {
    const Scope scope(frame, "piece");
    Rect row = popup.row();
    const float width = std::floor(row.width() / kPieces.size());
    for (const Piece piece : kPieces) {
      if (!button(frame, name_of(piece), row.cut_left(width), name_of(piece),
                  {.selected = piece == model.subject().piece, .flat = true}))
        continue;
      frame.emit(well_command::SetPiece{piece});
      Popup::close();
    }
  }
  if (popup.item("Turn the piece", tr("Turn the piece"), {.shortcut = "R"})) frame.emit(well_command::TurnPiece{1});
  if (popup.item("Turn the target", tr("Turn the target"), {})) editor.turn_target(frame, model);
  if (popup.item("Clear the well", tr("Clear the well"), {})) frame.emit(well_command::Clear{});
}

void more_menu(Frame& frame, Popup& menu, const WellModel& model, const WellMenus& menus) {
  MeasureDialogs& dialogs = menus.dialogs;
  const bool racing = model.lanes().racing();
  if (menu.item("Attack", tr("Attack"), {.shortcut = "A", .enabled = !racing})) frame.emit(well_command::Attack{});
  if (menu.item("Autoplay", tr("Autoplay"), {.shortcut = "G", .checked = model.document().autoplaying()}))
    frame.emit(toggle_autoplay(model));
  menus.play.items(frame, menu, menus.handling);
  if (menu.item("Race against another algorithm", tr("Race against another algorithm"),
                {.shortcut = "V", .checked = racing}))
    toggle_race(frame, model);
  search_tree_item(frame, menu, model);
  if (menu.item("Clear the well", tr("Clear the well"), {})) frame.emit(well_command::Clear{});
  menu.separator();
  if (menu.item("Paste a fumen or a well", tr("Paste a fumen or a well"), {.shortcut = "Ctrl+V"})) {
    const char* text = ImGui::GetClipboardText();
    frame.emit(command::Paste{text != nullptr ? text : ""});
  }
  copy_items(frame, menu, model);
  menu.separator();
  if (menu.item("Count placements…", tr("Count placements…"), {})) dialogs.open_perft();
  if (menu.item("Compare the two controls…", tr("Compare the two controls…"), {})) dialogs.open_trade_off();
}

/// From the right, in order of use, for as long as they fit. The menu has them all.
void action_buttons(Frame& frame, Rect rect, const WellModel& model) {
  const auto action = [&](std::string_view id, std::string_view label, ButtonStyle style) {
    const float width = button_width(frame, label);
    return width <= rect.width() && button(frame, id, rect.cut_right(width, frame.px(4)), label, style);
  };
  // No piece falls in a race.
  if (model.lanes().racing()) {
    if (action("race", tr("End race"), {tr("End the race (V)"), true})) toggle_race(frame, model);
    return;
  }
  const WellDocument& document = model.document();
  const std::string& tip = document.autoplaying() ? tr("Leave the game (G)")
                           : document.autoplay    ? tr("Back to the game (G)")
                                                  : tr("Let the AI play a game (G)");
  if (action("attack", tr("Attack"), {tr("Push a row of garbage in under the stack while the piece falls (A)")}))
    frame.emit(well_command::Attack{});
  if (action("autoplay", tr("Autoplay"), {tip, document.autoplaying()})) frame.emit(toggle_autoplay(model));
  if (action("race", tr("Race"), {tr("Race against another algorithm (V)")})) toggle_race(frame, model);
}

}  // namespace

void copy_well(Frame& frame, const WellModel& model) {
  copy_fumen(frame, write_fumen(model.picture()), tr("Copied the well as a fumen."));
}

void copy_plan(Frame& frame, const WellModel& model) {
  const WellDocument& problem = model.pictured();
  const std::vector<Waypoint> waypoints = model.waypoints_to_copy();
  if (waypoints.empty()) return frame.emit(command::Tell{refuse("There is no plan to copy.")});
  copy_fumen(frame, write_fumen(problem.stack(), problem.piece, waypoints), tr("Copied the plan as a fumen."));
}

void copy_items(Frame& frame, Popup& menu, const WellModel& model) {
  if (menu.item("Copy the well as a fumen", tr("Copy the well as a fumen"), {.shortcut = "C"})) copy_well(frame, model);
  if (menu.item("Copy the plan as a fumen", tr("Copy the plan as a fumen"),
                {.shortcut = "Shift+C", .enabled = !model.waypoints_to_copy().empty()}))
    copy_plan(frame, model);
}

WellCommand toggle_autoplay(const WellModel& model) {
  if (model.document().autoplaying()) return well_command::LeaveAutoplay{};
  return well_command::StartAutoplay{};
}

void well_toolbar(Frame& frame, Rect rect, const WellModel& model, const WellMenus& menus) {
  const WellDocument& subject = model.subject();
  const WellSearch& search = model.selected() == 0 ? subject.search : subject.rivals[model.selected() - 1];
  const float gap = frame.px(4);
  const auto slot = [&](std::string_view label) { return rect.cut_left(dropdown_width(frame, label), gap); };
  const std::string& algorithm = tr(kAlgorithmLabels[static_cast<std::size_t>(search.algorithm)]);
  const std::string& turns = tr(kRuleOptions[static_cast<std::size_t>(subject.rules)].label);
  // Instant gravity changes every plan, so it is named where there is room.
  const bool names_gravity = subject.physics.gravity == Gravity::Instant && rect.width() > frame.px(330);
  const std::string rules = names_gravity ? tr("{rules} 20G", {{"rules", turns}}) : turns;

  const bool opens_search =
      form_button(frame, "algorithm", slot(algorithm), algorithm, tr("The search and its settings"));
  if (Popup popup = menus.dock.form(frame, "algorithm", tr("The search"), opens_search, 680)) {
    menus.form.algorithm_items(frame, popup, model);
    popup.separator();
    menus.form.setting_rows(frame, popup, model);
  }
  const bool opens_rules = form_button(frame, "rules", slot(rules), rules, tr("How a piece turns, appears and falls"));
  if (Popup popup = short_menu(frame, "rules", opens_rules, menus))
    rules_menu(frame, popup, subject.rules, subject.physics);

  // The widest letter decides, so that nothing moves when the piece changes.
  const std::string widest = tr("Piece {letter}", {{"letter", "O"}});
  const float spare = rect.width() - dropdown_width(frame, widest) - button_width(frame, tr("Attack")) -
                      button_width(frame, tr("Autoplay")) - 3 * gap;
  const bool named = spare >= rect.height();
  const std::string_view letter = name_of(subject.piece);
  const bool opens_piece =
      form_button(frame, "piece", slot(named ? widest : "O"),
                  named ? tr("Piece {letter}", {{"letter", letter}}) : std::string(letter), tr("The piece that falls"));
  if (Popup popup = short_menu(frame, "piece", opens_piece, menus)) piece_menu(frame, popup, model, menus.editor);

  const bool worded = spare >= button_width(frame, tr("More"));
  const Rect more = rect.cut_right(worded ? button_width(frame, tr("More")) : rect.height(), gap);
  const bool open =
      button(frame, "more", more, worded ? tr("More").c_str() : icon::kMore, {tr("Fumen, races and counts")});
  if (Popup menu = short_menu(frame, "more", open, menus)) more_menu(frame, menu, model, menus);
  action_buttons(frame, rect, model);
}

}  // namespace pathscope::ui
