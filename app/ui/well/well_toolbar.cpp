#include "app/ui/well/well_toolbar.h"

#include "app/ui/kit/popups.h"
#include "app/ui/run/race_panel.h"

namespace pathscope::ui {
namespace {

/// In the order of WellAlgorithm. The toolbar has no room for their titles.
constexpr auto kAlgorithmLabels = names("A*", "BFS", "DFS", "Dijkstra", "Greedy", "IDDFS", "IDA*");
constexpr auto kRulesLabels = names("SRS", "Classic");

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

struct ToolLook {
  std::string_view id;
  std::string_view icon;
  std::string_view name;
  std::string_view key;
};
/// In the order of WellTool.
constexpr std::array<ToolLook, 3> kTools{{{"target", icon::kTarget, "Point at a target or a waypoint", "T"},
                                          {"fill", icon::kPencil, "Paint the stack", "W"},
                                          {"erase", icon::kEraser, "Erase", "E"}}};

/// Side by side if there is room, or else in a menu.
void tool_buttons(Frame& frame, Rect& rect, bool roomy, WellTool& tool) {
  const auto chosen = static_cast<std::size_t>(tool);
  if (roomy) {
    for (std::size_t i = kTools.size(); i-- > 0;) {
      const ToolLook& look = kTools[i];
      if (tool_button(frame, look.id, rect, look.icon, {fmt::format("{} ({})", look.name, look.key), i == chosen}))
        tool = static_cast<WellTool>(i);
    }
    return;
  }
  const std::string_view icon = kTools[chosen].icon;
  Popup popup = Popup::dropdown(frame, "tool", rect.cut_right(dropdown_width(frame, icon), frame.px(4)), icon, 290,
                                "What the pointer does (T, W, E)");
  for (std::size_t i = 0; popup && i < kTools.size(); ++i) {
    if (popup.item(kTools[i].name, {.shortcut = kTools[i].key, .checked = i == chosen}))
      tool = static_cast<WellTool>(i);
  }
}

}  // namespace

WellCommand toggle_autoplay(const WellModel& model) {
  if (model.document().autoplaying()) return well_command::LeaveAutoplay{};
  return well_command::StartAutoplay{};
}

void well_toolbar(Frame& frame, Rect rect, const WellModel& model, SettingsForm& form, WellTool& tool) {
  const WellDocument& subject = model.subject();
  const WellSearch& search = model.selected() == 0 ? subject.search : subject.rivals[model.selected() - 1];
  const auto slot = [&](std::string_view label) { return rect.cut_left(dropdown_width(frame, label), frame.px(4)); };
  const std::string_view algorithm = kAlgorithmLabels[static_cast<std::size_t>(search.algorithm)];
  const std::string_view rules = kRulesLabels[static_cast<std::size_t>(subject.rules)];
  // What the widest of each would leave, so that nothing moves when the piece changes.
  const float spare =
      (rect.width() - dropdown_width(frame, algorithm) - dropdown_width(frame, rules) - dropdown_width(frame, "O")) /
      frame.scale;
  const bool worded = spare >= 232;

  if (Popup popup = Popup::dropdown(frame, "algorithm", slot(algorithm), algorithm, 680)) {
    form.algorithm_items(frame, popup, model);
    popup.separator();
    form.setting_rows(frame, popup, model);
  }
  if (Popup popup = Popup::dropdown(frame, "rules", slot(rules), rules, 250)) rules_menu(frame, popup, subject.rules);
  const std::string_view prefix = spare >= 335 ? "Piece " : "";
  if (Popup popup = Popup::dropdown(frame, "piece", slot(fmt::format("{}O", prefix)),
                                    fmt::format("{}{}", prefix, name_of(subject.piece)), 250))
    piece_menu(frame, popup, subject.piece);

  const auto action = [&](std::string_view id, std::string_view word, std::string_view icon, ButtonStyle style) {
    return button(frame, id, rect.cut_right(worded ? button_width(frame, word) : rect.height(), frame.px(4)),
                  worded ? word : icon, style);
  };
  const WellDocument& document = model.document();
  const std::string_view tip = document.autoplaying() ? "Leave autoplay (G)"
                               : document.autoplay    ? "Back to the game (G)"
                                                      : "Autoplay: let the central AI play (G)";
  if (action("autoplay", "Autoplay", icon::kAutoplay, {tip, document.autoplaying()}))
    frame.emit(toggle_autoplay(model));
  // No piece falls in a race, so the button that ends it takes the place of Attack.
  const bool racing = model.lanes().racing();
  if (!racing && action("attack", "Attack", icon::kAttack, {"Attack: add a row of garbage in mid-flight (A)"}))
    frame.emit(well_command::Attack{});
  if (racing || rect.width() >= 4 * (rect.height() + frame.px(4))) race_button(frame, rect, model, "V");
  tool_buttons(frame, rect, rect.width() >= 3 * (rect.height() + frame.px(4)), tool);
}

}  // namespace pathscope::ui
