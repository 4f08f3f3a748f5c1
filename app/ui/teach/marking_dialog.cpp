#include "app/ui/teach/marking_dialog.h"

#include "app/model/teach_jobs.h"
#include "app/ui/kit/text_area.h"

namespace pathscope::ui {
namespace {

constexpr float kVerdictHeight = 100;
constexpr float kReadingHeight = 42;

/// "Read as (0,1) (1,1). Passed over line 2: a path."
std::string reading_of(const Marks& marks) {
  constexpr std::size_t kMostShown = 12;
  std::string text = "Read as";
  for (const std::string& name : std::span(marks.read).first(std::min(marks.read.size(), kMostShown)))
    text += " (" + name + ")";
  if (marks.read.size() > kMostShown) text += fmt::format(" and {} more", marks.read.size() - kMostShown);
  if (marks.passed_over.empty()) return text + ".";
  const std::size_t more = marks.passed_over.size() - 1;
  return fmt::format("{}. Passed over {}{}.", text, marks.passed_over.front(),
                     more > 0 ? fmt::format(", and {} more", more) : "");
}

}  // namespace

void MarkingDialog::draw(Frame& frame, const PaneModel& pane) {
  bool changed = opening_;
  Popup dialog = Popup::dialog(frame, "marking", "Mark answers", std::exchange(opening_, false), 620);
  if (!dialog) return;
  const Space& space = *pane.space();
  dialog.paragraph(
      fmt::format("Against {} on the {}, with its settings. Type or paste an expansion order, which begins "
                  "with {}. {}",
                  space.algorithm().title, pane.noun(), space.words().place(space.start()), pane.naming_note()),
      {.colour = frame.theme.muted});
  if (Popup::appearing()) ImGui::SetKeyboardFocusHere();
  changed |= text_area(frame, "answer", dialog.row(110), answer_);
  if (const auto clicked = segmented(frame, "ties", dialog.labelled_row("Ties", 60),
                                     names("accept any legal tie", "only the tie rule's"), accept_ties_ ? 0 : 1)) {
    accept_ties_ = *clicked == 0;
    changed = true;
  }

  if (pane.lanes().preparing()) {
    verdict_.clear();
    return draw_wrapped(frame, dialog.row(kVerdictHeight), "Marking begins once the graph is built.",
                        {.colour = frame.theme.muted});
  }
  const MarkingScheme scheme{pane.space(), accept_ties_};
  if (changed || verdict_.empty()) {
    const Result<Marks> marks = mark_text(scheme, answer_);
    verdict_ = trim(answer_).empty() ? "" : marks ? verdict_of(*marks) : marks.error();
    reading_ = marks ? reading_of(*marks) : "";
    correct_ = marks && marks->correct;
    doubtful_ = marks && marks->doubtful();
  }
  const Colour colour = correct_ ? frame.theme.goal : frame.theme.trap;
  draw_wrapped(frame, dialog.row(kVerdictHeight), verdict_, {.colour = doubtful_ ? frame.theme.text : colour});
  draw_wrapped(frame, dialog.row(kReadingHeight), reading_, {.colour = frame.theme.muted});

  if (!button(frame, "folder", dialog.row().cut_right(frame.px(240)), "Mark a folder of answers…",
              {"Writes marks.csv into it", true}))
    return;
  frame.file_request = {
      "The folder of answers",
      {},
      [scheme](const std::filesystem::path& path) { return command::StartJob{marking_job(scheme, path)}; },
      FileRequest::Wants::Folder};
  Popup::close();
}

}  // namespace pathscope::ui
