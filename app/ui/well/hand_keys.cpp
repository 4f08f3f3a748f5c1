#include "app/ui/well/hand_keys.h"

#include <algorithm>
#include <array>

#include "app/model/well/well_model.h"

namespace pathscope::ui {
namespace {

/// In the order of HandButton.
constexpr auto kButtonLabels =
    names(tr_noop("Left"), tr_noop("Right"), tr_noop("Soft drop"), tr_noop("Hard drop"), tr_noop("Turn clockwise"),
          tr_noop("Turn the other way"), tr_noop("Half turn"), tr_noop("Hold"));

/// Besides the letters. The others either have no release that every keyboard reports, or are needed to pause.
constexpr std::array<std::pair<Key, std::string_view>, 6> kBindable{{{Key::Left, tr_noop("Left")},
                                                                     {Key::Right, tr_noop("Right")},
                                                                     {Key::Up, tr_noop("Up")},
                                                                     {Key::Down, tr_noop("Down")},
                                                                     {Key::Space, tr_noop("Space")},
                                                                     {Key::Shift, tr_noop("Shift")}}};

/// As the preferences have it; empty for a key that cannot be bound.
std::string binding_name(Key key) {
  if (key >= key_of('a') && key <= key_of('z')) return {static_cast<char>('A' + static_cast<int>(key) - 'a')};
  const auto* named = std::ranges::find(kBindable, key, &std::pair<Key, std::string_view>::first);
  return named != kBindable.end() ? std::string(named->second) : "";
}

std::string keys_for(const Preferences& preferences, HandButton button) {
  std::vector<std::string> keys;
  for (const auto& [name, bound] : preferences.bindings) {
    const auto* named = std::ranges::find(kBindable, name, &std::pair<Key, std::string_view>::second);
    if (bound == button)
      keys.push_back(named != kBindable.end() ? tr(named->second) : name.size() == 1 ? printable(name) : "?");
  }
  return keys.empty() ? tr("no key") : join(keys, ", ");
}

}  // namespace

void forward_hand_keys(Frame& frame, const Workspace& workspace) {
  if (!workspace.pane<WellModel>().playing_by_hand()) return;
  if (workspace.active() != Pane::Well || ImGui::GetIO().WantTextInput ||
      ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    return frame.emit(well_command::Pause{});
  frame.wake_in(0);
  const std::map<std::string, HandButton>& bindings = workspace.preferences().bindings;
  for (const auto& [key, down, seconds_ago] : frame.input.key_changes) {
    if (const auto bound = bindings.find(binding_name(key)); bound != bindings.end())
      frame.emit(well_command::Press{bound->second, down, seconds_ago});
  }
}

std::string key_legend(const Preferences& preferences, TurnRules rules) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < kButtonLabels.size(); ++i) {
    const auto button = static_cast<HandButton>(i);
    const std::string keys = keys_for(preferences, button);
    // That Left goes left needs no telling.
    if (keys != tr(kButtonLabels[i]) && (button != HandButton::Flip || rules == TurnRules::SrsPlus))
      parts.push_back(tr("{action}: {keys}.", {{"action", tr(kButtonLabels[i])}, {"keys", keys}}));
  }
  parts.push_back(tr("Esc pauses, and Enter plays on."));
  return join(parts, " ");
}

void HandSettings::timing_rows(Frame& frame, Popup& dialog, Preferences& preferences) {
  // In the order of kHandlingFields.
  constexpr auto kLabels =
      names(tr_noop("Auto-shift delay (DAS)"), tr_noop("Auto-shift rate (ARR)"), tr_noop("Soft drop, a row"),
            tr_noop("Gravity, a row"), tr_noop("Lock delay"), tr_noop("The AI, a step"));
  dialog.paragraph(tr("Times are in milliseconds. A rate or a soft drop of 0 goes all the way at once; 0 turns gravity "
                      "or the lock delay off."),
                   {Font::Small, frame.theme.muted});
  for (std::size_t i = 0; i < kLabels.size(); ++i) {
    const auto [id, field] = kHandlingFields[i];
    const int least = field == &Handling::rival_step ? kQuickestRivalStep : 0;
    const auto parse = [&](const std::string& text) { return parse_integer(trim(text), least, Handling::kLongest); };
    Rect row = dialog.row();
    int& value = preferences.handling.*field;
    value =
        static_cast<int>(fields_.read(frame, id, row.cut_right(frame.px(84), frame.px(6)), std::to_string(value), parse)
                             .value_or(value));
    draw_text(frame, row, tr(kLabels[i]));
    if (const std::string_view refusal = fields_.refusal(frame.scope + id); !refusal.empty())
      dialog.paragraph(refusal, {Font::Small, frame.theme.trap});
  }
}

void HandSettings::key_rows(Frame& frame, Popup& dialog, Preferences& preferences) {
  for (const KeyChange& change : frame.input.key_changes) {
    const std::string name = binding_name(change.key);
    if (!rebinding_ || !change.down || name.empty()) continue;
    std::erase_if(preferences.bindings, [&](const auto& binding) { return binding.second == rebinding_; });
    preferences.bindings[name] = std::exchange(rebinding_, std::nullopt).value_or(HandButton::Left);
  }
  const Scope scope(frame, "key");
  for (std::size_t i = 0; i < kButtonLabels.size(); ++i) {
    const auto own = static_cast<HandButton>(i);
    Rect row = dialog.row();
    if (button(frame, name_of(own), row.cut_right(frame.px(130), frame.px(6)),
               rebinding_ == own ? tr("Press a key") : keys_for(preferences, own),
               {.tip = tr("Click, and then press a letter, an arrow, Space or Shift"), .selected = rebinding_ == own}))
      rebinding_ = rebinding_ == own ? std::nullopt : std::optional(own);
    draw_text(frame, row, tr(kButtonLabels[i]));
  }
}

void HandSettings::draw(Frame& frame, const Preferences& preferences) {
  Popup dialog = Popup::dialog(frame, "handling", tr("Timing and keys"), std::exchange(opening_, false), 400);
  if (!dialog) return rebinding_.reset();
  Preferences changed = preferences;
  timing_rows(frame, dialog, changed);
  dialog.separator();
  key_rows(frame, dialog, changed);
  if (button(frame, "usual", ButtonRows(frame, dialog).last(tr("Back to the usual")), tr("Back to the usual"))) {
    changed.handling = {};
    changed.bindings = Preferences::usual_bindings();
  }
  if (changed != preferences) frame.emit(command::SetPreferences{changed});
}

}  // namespace pathscope::ui
