#include "app/ui/teach/lesson_editor.h"

#include "app/ui/kit/text_area.h"

namespace pathscope::ui {

bool LessonEditor::add_stop(const Workspace& workspace) {
  if (lesson_.stops.size() >= Lesson::kMostStops) return false;
  chosen_ = std::min(chosen_ + 1, lesson_.stops.size());
  lesson_.stops.insert(lesson_.stops.begin() + static_cast<std::ptrdiff_t>(chosen_),
                       {"", workspace.active_pane().state()});
  focus_caption_ = true;
  reveal_ = chosen_;
  return true;
}

void LessonEditor::draw(Frame& frame, const Workspace& workspace) {
  bool changed = false;
  if (opening_) {
    lesson_ = workspace.lesson();
    reveal_ = chosen_ = workspace.stop().value_or(std::max<std::size_t>(1, lesson_.stops.size()) - 1);
    changed = adding_ && add_stop(workspace);
  }
  Popup dialog = Popup::dialog(frame, "editor", "Notes and stops", std::exchange(opening_, false), 780);
  if (!dialog) return;

  constexpr float kLabel = 80;
  text_field(frame, "title", dialog.labelled_row("Title", kLabel), lesson_.title);
  changed |= ImGui::IsItemEdited();
  Rect notes = dialog.row(112);
  draw_text(frame, notes.cut_left(frame.px(kLabel)).cut_top(frame.px(kControlHeight)), "Notes",
            {.colour = frame.theme.muted});
  changed |= text_area(frame, "notes", notes, lesson_.notes);
  Rect list = dialog.row(178);
  draw_text(frame, list.cut_left(frame.px(kLabel)).cut_top(frame.px(kControlHeight)), "Stops",
            {.colour = frame.theme.muted});
  stop_list(frame, list);
  changed |= stop_form(frame, dialog, workspace);
  if (changed) frame.emit(command::EditLesson{lesson_, lesson_.stops.empty() ? std::nullopt : std::optional(chosen_)});
}

void LessonEditor::stop_list(Frame& frame, Rect rect) {
  outline(rect, frame.theme.border, 1, frame.px(kRounding));
  rect = rect.inset(frame.px(10), frame.px(5));
  if (lesson_.stops.empty()) {
    return draw_wrapped(frame, rect,
                        "None yet. Set a pane up as the class should see it, at the step you want, and add it as a "
                        "stop (Ctrl+L). Ctrl+S saves the scene with its stops.",
                        {.colour = frame.theme.muted});
  }
  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(28));
  const std::size_t first =
      scroll_rows(frame, "stops", rect, lesson_.stops.size(), visible, std::exchange(reveal_, std::nullopt));
  for (std::size_t i = first; i < std::min(lesson_.stops.size(), first + visible); ++i) {
    Rect row = rect.cut_top(frame.px(28));
    if (button(frame, std::to_string(i + 1), row, "", {.flat = i != chosen_})) chosen_ = i;
    row = row.inset(frame.px(8), 0);
    draw_text(frame, row.cut_left(frame.px(74)), fmt::format("{}  {}", i + 1, name_of(pane_of(lesson_.stops[i].state))),
              {.colour = i == chosen_ ? frame.theme.accent : frame.theme.muted});
    draw_text(frame, row, split(lesson_.stops[i].caption, '\n').front());
  }
}

bool LessonEditor::stop_form(Frame& frame, Popup& dialog, const Workspace& workspace) {
  std::vector<Stop>& stops = lesson_.stops;
  const bool any = !stops.empty();
  bool changed = false;
  if (any) {
    const Rect field = dialog.labelled_row("Caption", 80);
    const Scope scope(frame, "stop");
    ImGui::PushID(static_cast<int>(chosen_));  // A field being typed in holds on to its text.
    if (!Popup::appearing() && std::exchange(focus_caption_, false)) ImGui::SetKeyboardFocusHere();
    const bool entered = text_field(frame, "caption", field, stops[chosen_].caption, "A question, or its answer");
    changed = ImGui::IsItemEdited();
    ImGui::PopID();
    if (entered && adding_ && std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0) Popup::close();
  }

  Rect buttons = dialog.labelled_row("", 80);
  const auto pressed = [&](std::string_view label, std::string_view tip, bool enabled) {
    return button(frame, label, buttons.cut_left(button_width(frame, label), frame.px(kGap)), label,
                  {.tip = tip, .enabled = enabled});
  };
  if (button(frame, "done", buttons.cut_right(frame.px(80)), "Done", {.selected = true})) Popup::close();
  if (pressed("Add this view", "A new stop that shows what the active pane does now",
              stops.size() < Lesson::kMostStops))
    return add_stop(workspace);
  if (pressed("Use this view", "Keeps the caption, and makes the stop show what the active pane does now", any)) {
    stops[chosen_].state = workspace.active_pane().state();
    return true;
  }
  for (const bool later : {false, true}) {
    const std::size_t other = later ? chosen_ + 1 : chosen_ - 1;
    if (!pressed(later ? "Later" : "Earlier", "", other < stops.size())) continue;
    std::swap(stops[chosen_], stops[other]);
    reveal_ = chosen_ = other;
    changed = true;
  }
  if (pressed("Delete", "", any)) {
    stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(chosen_));
    chosen_ -= chosen_ > 0 && chosen_ == stops.size() ? 1U : 0U;
    changed = true;
  }
  return changed;
}

}  // namespace pathscope::ui
