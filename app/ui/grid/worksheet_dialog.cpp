#include "app/ui/grid/worksheet_dialog.h"

#include "app/model/teach_jobs.h"
#include "core/grid/teach/grid_exercises.h"
#include "core/tetris/piece_queue.h"

namespace pathscope::ui {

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

}  // namespace pathscope::ui
