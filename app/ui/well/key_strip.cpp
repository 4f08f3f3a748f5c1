#include "app/ui/well/key_strip.h"

#include "core/tetris/files/key_text.h"
#include "core/tetris/labels.h"

namespace pathscope::ui {

void key_caps(Frame& frame, Column& column, std::string_view id, std::span<const WellKey> keys, KeyLight light) {
  const Scope scope(frame, id);
  const Theme& theme = frame.theme;
  const float gap = frame.px(4);
  const float height = frame.fonts.size(Font::Small) + frame.px(10);
  Rect row = column.row(height, gap);
  // A run of single rows shares a cap, or a clumsy route would fill the panel.
  for (std::size_t first = 0, end = 1; first <= keys.size(); first = end++) {
    while (end < keys.size() && keys[first] == WellKey::Down && keys[end] == WellKey::Down) ++end;
    std::string label = first < keys.size() ? label_of(keys[first]) : tr("hard drop");
    if (end - first > 1) label += fmt::format(" ×{}", end - first);
    const float width = text_width(frame, label, {Font::Small}) + frame.px(16);
    if (width > row.width()) row = column.row(height, gap);
    const Rect cap = row.cut_left(width, gap);

    const auto holds = [&](std::optional<std::size_t> key) { return key && *key >= first && *key < end; };
    const bool lit = holds(light.lit);
    const Colour edge = holds(light.wrong) ? theme.trap : lit ? theme.accent : theme.muted;
    const bool done = light.lit && *light.lit >= end;
    const float rounding = frame.px(kRounding);
    fill(cap, faded(edge, done ? 0.4F : 1), rounding);
    const float rim = holds(light.wrong) ? frame.px(2) : 1;
    const Rect face{cap.min + ImVec2{rim, rim}, cap.max - ImVec2{rim, frame.px(3)}};
    if (!lit) fill(face, theme.card, rounding - 1);
    draw_text(frame, face, label,
              {Font::Small,
               lit    ? theme.on_accent
               : done ? theme.muted
                      : theme.text,
               Align::Centre});
    if (lit) frame.landmark("lit", cap);
    frame.landmark(std::to_string(first + 1), cap);
  }
}

void key_strip(Frame& frame, Column& column, const WellModel& model) {
  const std::optional<WellModel::KeyStrip> strip = model.key_strip();
  if (!strip) return;
  const WellAnalysis& analysis = model.analysis();
  Rect row = column.row(panel_control(frame), frame.px(2));
  if (tool_button(frame, "copy-keys", row, icon::kCopy, {.tip = tr("Copy the keys as text (K)"), .flat = true}))
    copy_keys(frame, model);
  if (strip->remainder) {
    heading(frame, row, tr("Keys to come"));
  } else {
    panel_heading(frame, row, count_text(strip->keys), result_of(analysis.facts.spin, analysis.facts.lines));
  }
  key_caps(frame, column, "keys", strip->keys,
           {strip->lit, analysis.check && !strip->remainder ? analysis.check->first_wrong : std::nullopt});
}

void try_it_button(Frame& frame, Rect& row, const WellModel& model, const Handling& handling) {
  if (model.plan() != nullptr && model.analysis().best &&
      button(frame, "try", row.cut_right(button_width(frame, tr("Try it")) - frame.px(8), frame.px(4)), tr("Try it"),
             {tr("Place this piece yourself, until you do it in the fewest keys (Y)")}))
    frame.emit(well_command::PlayByHand{well_command::PlayByHand::Kind::Drill, true, handling});
}

void copy_keys(Frame& frame, const WellModel& model) {
  const std::optional<WellModel::KeyStrip> strip = model.key_strip();
  if (!strip) return frame.emit(command::Tell{refuse("There is no plan to copy.")});
  const std::string text = to_text(strip->keys);
  ImGui::SetClipboardText(text.c_str());
  frame.emit(command::Tell{tr("Copied the keys.")});
}

}  // namespace pathscope::ui
