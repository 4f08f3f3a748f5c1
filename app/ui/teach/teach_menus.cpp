#include "app/ui/teach/teach_menus.h"

#include "app/model/scene/lessons.h"
#include "app/model/scene/scene_film.h"
#include "app/model/teach_jobs.h"
#include "app/model/trace_job.h"
#include "core/grid/search/grid_space.h"
#include "core/grid/teach/grid_exercises.h"

namespace pathscope::ui {
namespace {

void picture_item(Frame& frame, Popup& menu, const Workspace& workspace, std::string_view label, PictureFormat format) {
  if (!menu.item(label)) return;
  const Pane pane = workspace.active();
  frame.file_request = {
      "Export a picture", fmt::format("{}.{}", name_of(pane), name_of(format)),
      [state = workspace.pane_state(pane), title = workspace.lesson().title](const std::filesystem::path& path) {
        PaneFilm film = film_of(state, {title});
        const bool whole_run = picture_format(path) == PictureFormat::Gif;
        return command::StartJob{
            picture_job(std::move(film.film), whole_run ? Position{kNoLimit} : film.position, path)};
      }};
}

void trace_item(Frame& frame, Popup& menu, const GridModel& grid, std::string_view label, std::string file,
                TraceFormat format) {
  if (!menu.item(fmt::format("The grid's trace {}…", label))) return;
  frame.file_request = {"Export the trace", std::move(file), [&grid, format](const std::filesystem::path& path) {
                          return command::StartJob{trace_job(grid, format, path)};
                        }};
}

}  // namespace

void TeachMenus::lessons_menu(Frame& frame, Popup& menu) {
  for (int number = 1; const BuiltInLesson& lesson : built_in_lessons()) {
    const std::string label = std::to_string(number++);
    if (menu.item(lesson.title, {.shortcut = label})) frame.emit(command::OpenFile{"lesson:" + lesson.name});
    tooltip(frame, lesson.question);
  }
  menu.separator();
  if (menu.item("Add this view as a stop…", {"Ctrl+L"})) editor.open(true);
  if (menu.item("Notes and stops…", {"N"})) editor.open(false);
}

void TeachMenus::teach_menu(Frame& frame, Popup& menu, const GridModel& grid) {
  if (menu.item("Worksheets…", {.note = "Problems to do by hand, with a key"})) worksheet.open();
  if (menu.item("Mark answers…", {.note = "One, or a whole folder"})) marking.open();
  menu.separator();
  const GridSettings& settings = grid.settings();
  const std::string note = fmt::format("The smallest map that trips {}", algorithm_of(settings).title);
  if (menu.item("Hunt for a trap", {.note = note}))
    frame.emit(command::StartJob{hunt_job(hunt_at_random(grid_exercises(settings), ++hunts_), settings)});
  if (menu.item("Shrink this map", {.note = "Until the miss is all that is left"}))
    frame.emit(command::StartJob{
        hunt_job(hunt_within(grid_exercises(settings), grid_space(grid.document().problem, settings)), settings)});
}

void TeachMenus::export_menu(Frame& frame, Popup& menu, const Workspace& workspace) {
  const std::string_view pane = name_of(workspace.active());
  picture_item(frame, menu, workspace, fmt::format("The {} at this step as PNG…", pane), PictureFormat::Png);
  picture_item(frame, menu, workspace, fmt::format("The {} at this step as SVG…", pane), PictureFormat::Svg);
  picture_item(frame, menu, workspace, fmt::format("The {}'s whole run as GIF…", pane), PictureFormat::Gif);
  menu.separator();
  trace_item(frame, menu, workspace.grid(), "as text", "trace.txt", TraceFormat::Text);
  trace_item(frame, menu, workspace.grid(), "as CSV", "trace.csv", TraceFormat::Csv);
  trace_item(frame, menu, workspace.grid(), "as JSON", "trace.json", TraceFormat::JsonSteps);
  trace_item(frame, menu, workspace.grid(), "for Posthoc", "search.trace.json", TraceFormat::Posthoc);
}

void TeachMenus::draw_dialogs(Frame& frame, const Workspace& workspace) {
  editor.draw(frame, workspace);
  worksheet.draw(frame, workspace.grid());
  marking.draw(frame, workspace.grid());
}

}  // namespace pathscope::ui
