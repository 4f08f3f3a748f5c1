#include "app/ui/teach/homework_dialogs.h"

#include "app/model/teach_jobs.h"
#include "app/ui/kit/text_area.h"
#include "core/teach/answer_text.h"
#include "core/tetris/piece_queue.h"

namespace pathscope::ui {

void WorksheetDialog::draw(Frame& frame, const GridModel& grid) {
  Popup dialog = Popup::dialog(frame, "worksheet", "Worksheets", std::exchange(opening_, false), 520);
  if (!dialog) return;
  dialog.paragraph(
      fmt::format("Printable problems for {} with the grid pane's settings, an answer key, and each problem's map.",
                  algorithm_of(grid.settings()).title),
      {.colour = frame.theme.muted});
  text_field(frame, "title", dialog.labelled_row("Title"), order_.title);
  text_field(frame, "count", dialog.labelled_row("Problems"), count_);
  text_field(frame, "steps", dialog.labelled_row("Steps in each"), steps_);
  if (const auto clicked = segmented(frame, "point", dialog.labelled_row("Must contain"), kNames<Point>,
                                     static_cast<std::size_t>(order_.point)))
    order_.point = static_cast<Point>(*clicked);
  text_field(frame, "seed", dialog.labelled_row("Seed"), seed_);

  const Result<int> count = WorksheetOrder::parse_count(count_);
  const Result<int> steps = WorksheetOrder::parse_steps(steps_);
  const Result<std::uint64_t> seed = parse_seed(seed_);
  const std::string error = !count   ? "Problems: " + count.error()
                            : !steps ? "Steps: " + steps.error()
                            : !seed  ? "Seed: " + seed.error()
                                     : "";
  if (!error.empty()) dialog.paragraph(error, {.colour = frame.theme.trap});
  if (!button(frame, "write", dialog.row().cut_right(frame.px(170)), "Write to a folder…",
              {.selected = true, .enabled = error.empty()}))
    return;

  const WorksheetOrder order{grid.settings(), *seed, *count, *steps, order_.point, order_.title};
  frame.file_request = {
      "The folder for the worksheets", "homework",
      [order](const std::filesystem::path& path) { return command::StartJob{worksheet_job(order, path)}; },
      FileRequest::Wants::Folder};
  Popup::close();
}

void MarkingDialog::draw(Frame& frame, const GridModel& grid) {
  bool changed = opening_;
  Popup dialog = Popup::dialog(frame, "marking", "Mark answers", std::exchange(opening_, false), 620);
  if (!dialog) return;
  dialog.paragraph(fmt::format("Against {} on the grid pane's map, with its settings. Type or paste an expansion "
                               "order, such as (1,2) (2,2).",
                               algorithm_of(grid.settings()).title),
                   {.colour = frame.theme.muted});
  if (Popup::appearing()) ImGui::SetKeyboardFocusHere();
  changed |= text_area(frame, "answer", dialog.row(110), answer_);
  if (const auto clicked = segmented(frame, "ties", dialog.labelled_row("Ties", 60),
                                     names("accept any legal tie", "only the tie rule's"), accept_ties_ ? 0 : 1)) {
    accept_ties_ = *clicked == 0;
    changed = true;
  }

  const MapIndex* index = grid.lanes().index(grid.selected());
  if (index == nullptr) {
    verdict_.clear();
    return draw_wrapped(frame, dialog.row(62), "Marking begins once the graph is built.",
                        {.colour = frame.theme.muted});
  }
  const MarkingScheme scheme{grid.document().problem, grid.settings(), accept_ties_, *index};
  if (changed || verdict_.empty()) {
    const Result<Marks> marks =
        read_answer(answer_).and_then([&](const std::vector<Cell>& cells) { return mark_answer(scheme, cells); });
    verdict_ = trim(answer_).empty() ? "" : marks ? verdict_of(*marks) : marks.error();
    correct_ = marks && marks->correct;
  }
  draw_wrapped(frame, dialog.row(62), verdict_, {.colour = correct_ ? frame.theme.goal : frame.theme.trap});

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
