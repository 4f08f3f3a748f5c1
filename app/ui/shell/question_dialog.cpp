#include "app/ui/shell/question_dialog.h"

#include "app/ui/kit/popups.h"
#include "app/ui/shell/shortcuts.h"

namespace pathscope::ui {

void QuestionDialog::draw(Frame& frame, const Workspace& workspace) {
  const std::optional<Question>& question = workspace.question();
  const bool opening = question && std::exchange(shown_, question->number) != question->number;
  Popup dialog = Popup::dialog(frame, "question", question ? question->title : "", opening, 470);
  if (!question) {
    if (dialog) Popup::close();
    return;
  }
  // It was closed by Escape or its cross.
  if (!dialog) return frame.emit(command::Answer{Choice::Cancel});

  dialog.paragraph(question->text);
  dialog.row(4);
  const bool recovery = question->kind == Question::Kind::Recovery;
  Rect row = dialog.row();
  const auto right = [&] { return row.cut_right(frame.px(112), frame.px(kGap)); };
  const bool entered = !opening && std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  const std::string_view keep = recovery ? "Recover" : workspace.scene_path() ? "Save" : "Save…";
  std::optional<Choice> choice;
  if (button(frame, "keep", right(), keep, {.tip = "Enter", .selected = true}) || entered) choice = Choice::Keep;
  if (button(frame, "cancel", right(), recovery ? "Next time" : "Cancel", {"Esc"})) choice = Choice::Cancel;
  // At the far side, where a slip does not reach it.
  if (button(frame, "discard", row.cut_left(frame.px(112)), recovery ? "Delete it" : "Don't save"))
    choice = Choice::Discard;
  if (!choice) return;
  frame.emit(command::Answer{*choice});
  if (choice == Choice::Keep && !recovery) save_scene(frame, workspace, SceneSaving::ThenGoOn);
  Popup::close();
}

}  // namespace pathscope::ui
