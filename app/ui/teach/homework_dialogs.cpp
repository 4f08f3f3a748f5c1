#include "app/ui/teach/homework_dialogs.h"

#include "app/model/teach_jobs.h"
#include "app/ui/kit/text_area.h"
#include "core/grid/search/grid_space.h"
#include "core/grid/teach/grid_exercises.h"
#include "core/tetris/piece_queue.h"

namespace pathscope::ui {
namespace {

constexpr float kVerdictHeight = 100;
constexpr float kReadingHeight = 42;

/// "Read as (0,1) (1,1). Passed over line 2: a path."
std::string reading_of(const Marks& marks) {
  constexpr std::size_t kMostCellsShown = 12;
  std::string text = "Read as";
  for (const std::string& name : std::span(marks.read).first(std::min(marks.read.size(), kMostCellsShown)))
    text += " (" + name + ")";
  if (marks.read.size() > kMostCellsShown) text += fmt::format(" and {} more", marks.read.size() - kMostCellsShown);
  if (marks.passed_over.empty()) return text + ".";
  const std::size_t more = marks.passed_over.size() - 1;
  return fmt::format("{}. Passed over {}{}.", text, marks.passed_over.front(),
                     more > 0 ? fmt::format(", and {} more", more) : "");
}

}  // namespace

void WorksheetDialog::draw(Frame& frame, const GridModel& grid) {
  Popup dialog = Popup::dialog(frame, "worksheet", "Worksheets", std::exchange(opening_, false), 520);
  if (!dialog) return;
  dialog.paragraph(
      fmt::format("Printable problems for {} with the grid pane's settings, an answer key, and each problem's map. "
                  "An earlier set in the folder is moved aside.",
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

  const WorksheetOrder order{grid_exercises(grid.settings()), *seed, *count, *steps, order_.point, order_.title};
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
                               "order, such as (1,2) (2,2). {}",
                               algorithm_of(grid.settings()).title, explain(grid.settings().coordinates)),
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
    return draw_wrapped(frame, dialog.row(kVerdictHeight), "Marking begins once the graph is built.",
                        {.colour = frame.theme.muted});
  }
  const MarkingScheme scheme{std::make_shared<const GridSpace>(grid.document().problem, grid.settings(), *index),
                             accept_ties_};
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
