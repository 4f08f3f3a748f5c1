#include "app/ui/teach/lesson_editor.h"

#include "app/model/scene/lessons.h"
#include "app/ui/kit/text_area.h"

namespace pathscope::ui {
namespace {

constexpr float kEditorLabel = 80;

/// Room of that height at the base scale, with a label beside its top, or above it in a narrow window.
Rect labelled_block(Frame& frame, Popup& dialog, std::string_view label, float height) {
  const TextStyle style{.colour = frame.theme.muted};
  if (dialog.narrowed()) {
    dialog.paragraph(label, style);
    return dialog.row(height);
  }
  Rect block = dialog.row(height);
  draw_text(frame, block.cut_left(frame.px(kEditorLabel)).cut_top(frame.control()), label, style);
  return block;
}

}  // namespace

void LessonEditor::read_lesson(const Workspace& workspace) {
  lesson_ = workspace.lesson();
  reveal_ = chosen_ = workspace.stop().value_or(std::max<std::size_t>(1, lesson_.stops.size()) - 1);
}

void LessonEditor::report_edit(Frame& frame, std::string typing) const {
  const std::optional<std::size_t> stop = lesson_.stops.empty() ? std::nullopt : std::optional(chosen_);
  frame.emit(command::EditLesson{lesson_, stop, std::move(typing)});
}

void LessonEditor::add_stop(Frame& frame, const Workspace& workspace) {
  if (lesson_.stops.size() >= Lesson::kMostStops) return;
  chosen_ = std::min(chosen_ + 1, lesson_.stops.size());
  lesson_.stops.insert(lesson_.stops.begin() + static_cast<std::ptrdiff_t>(chosen_),
                       {"", workspace.active_pane().state()});
  focus_caption_ = true;
  reveal_ = chosen_;
  report_edit(frame);
}

void LessonEditor::draw(Frame& frame, const Workspace& workspace) {
  if (std::exchange(undone_, false) || opening_) read_lesson(workspace);
  if (opening_ && adding_) add_stop(frame, workspace);
  Popup dialog = Popup::dialog(frame, "editor", tr("Notes and stops"), std::exchange(opening_, false), 780);
  if (std::exchange(waiting_, false)) open(false);
  if (!dialog) return;

  // A built-in lesson's words are shown as the class sees them, and are stored so only once they are edited.
  std::string title = in_chosen_words(lesson_.title);
  text_field(frame, "title", dialog.labelled_row(tr("Title"), kEditorLabel), title);
  if (ImGui::IsItemEdited()) {
    lesson_.title = title;
    report_edit(frame, "title");
  }
  std::string notes = in_chosen_words(lesson_.notes);
  if (text_area(frame, "notes", labelled_block(frame, dialog, tr("Notes"), 112), notes)) {
    lesson_.notes = notes;
    report_edit(frame, "notes");
  }
  stop_list(frame, labelled_block(frame, dialog, tr("Stops"), 178));
  if (!lesson_.stops.empty()) caption_field(frame, dialog);
  stop_buttons(frame, dialog, workspace);
}

void LessonEditor::stop_list(Frame& frame, Rect rect) {
  outline(rect, frame.theme.border, 1, frame.px(kRounding));
  rect = rect.inset(frame.px(10), frame.px(5));
  if (lesson_.stops.empty()) {
    return draw_wrapped(frame, rect,
                        tr("None yet. Set a pane up as the class should see it, at the step that you want, and add "
                           "that view as a stop. Saving the scene saves its stops."),
                        {.colour = frame.theme.muted});
  }
  const float height = frame.finger ? frame.control() : frame.px(28);
  const auto visible = static_cast<std::size_t>(rect.height() / height);
  const std::size_t first =
      scroll_rows(frame, "stops", rect, lesson_.stops.size(), visible, std::exchange(reveal_, std::nullopt));
  for (std::size_t i = first; i < std::min(lesson_.stops.size(), first + visible); ++i) {
    Rect row = rect.cut_top(height);
    const std::string number = std::to_string(i + 1);
    if (button(frame, number, row, "", {.flat = i != chosen_})) chosen_ = i;
    row = row.inset(frame.px(8), 0);
    draw_text(frame, row.cut_left(frame.px(36)), number,
              {.colour = i == chosen_ ? frame.theme.accent : frame.theme.muted});
    // The opening words name the stop. The field below has them all.
    draw_text(frame, row, opening_words(frame, row.width(), in_chosen_words(lesson_.stops[i].caption)));
  }
}

void LessonEditor::caption_field(Frame& frame, Popup& dialog) {
  const Rect field = dialog.labelled_row(tr("Caption"), kEditorLabel);
  const Scope scope(frame, "stop");
  ImGui::PushID(static_cast<int>(chosen_));  // A field being typed in holds on to its text.
  if (!Popup::appearing() && std::exchange(focus_caption_, false)) ImGui::SetKeyboardFocusHere();
  std::string caption = in_chosen_words(lesson_.stops[chosen_].caption);
  const bool entered = text_field(frame, "caption", field, caption, tr("A question, or its answer"));
  if (ImGui::IsItemEdited()) {
    lesson_.stops[chosen_].caption = caption;
    report_edit(frame, fmt::format("caption-{}", chosen_));
  }
  ImGui::PopID();
  if (entered && adding_ && std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0) Popup::close();
}

void LessonEditor::stop_buttons(Frame& frame, Popup& dialog, const Workspace& workspace) {
  std::vector<Stop>& stops = lesson_.stops;
  ButtonRows rows(frame, dialog);
  const auto pressed = [&](std::string_view id, std::string_view label, std::string_view tip, bool enabled) {
    return button(frame, id, rows.next(label), label, {.tip = tip, .enabled = enabled});
  };
  if (pressed("add", tr("Add this view"), tr("Add a stop that shows what the active pane does now"),
              stops.size() < Lesson::kMostStops))
    add_stop(frame, workspace);
  if (pressed("use", tr("Use this view"), tr("Keep the caption, and make the stop show what the active pane does now"),
              !stops.empty())) {
    stops[chosen_].state = workspace.active_pane().state();
    report_edit(frame);
  }
  for (const bool later : {false, true}) {
    const std::size_t other = later ? chosen_ + 1 : chosen_ - 1;
    if (!pressed(later ? "later" : "earlier", later ? tr("Later") : tr("Earlier"), "", other < stops.size())) continue;
    std::swap(stops[chosen_], stops[other]);
    reveal_ = chosen_ = other;
    report_edit(frame);
  }
  if (pressed("delete", tr("Delete"), "", !stops.empty())) {
    stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(chosen_));
    chosen_ -= chosen_ > 0 && chosen_ == stops.size() ? 1U : 0U;
    report_edit(frame);
  }
  const auto keyed = [&](char letter) {
    return !ImGui::GetIO().WantTextInput && std::ranges::count(frame.input.keys, KeyPress{key_of(letter), true}) > 0;
  };
  const bool undo = pressed("undo", tr("Undo"), "", workspace.can_undo_lesson(false)) || keyed('z');
  if (undo || keyed('y')) {
    frame.emit(command::UndoLesson{.redo = !undo});
    undone_ = true;
  }
  if (button(frame, "done", rows.last(tr("Done")), tr("Done"), {.selected = true})) Popup::close();
}

}  // namespace pathscope::ui
