#include "app/ui/teach/teach_menus.h"

#include "app/model/scene/lessons.h"
#include "app/model/scene/scene_export.h"
#include "app/model/teach_jobs.h"
#include "app/model/trace_job.h"

namespace pathscope::ui {
namespace {

void picture_item(Frame& frame, Popup& menu, const Workspace& workspace, std::string_view label, PictureFormat format,
                  SlideLayout layout) {
  if (!menu.item(label)) return;
  frame.file_request = {"Export a picture", fmt::format("{}.{}", name_of(workspace.active()), name_of(format)),
                        [scene = workspace.scene(), on_stop = workspace.on_stop(),
                         predicting = workspace.quiz().has_value(), layout](const std::filesystem::path& path) {
                          Result<Slide> slide = slide_of(scene);
                          if (slide) {
                            slide->hide_next = predicting;
                            if (!on_stop || predicting) slide->caption.clear();
                            if (picture_format(path) == PictureFormat::Gif) slide->position = {kNoLimit};
                          }
                          return command::StartJob{picture_job(slide, layout, path)};
                        }};
}

void lesson_item(Frame& frame, Popup& menu, const Lesson& lesson, SlideLayout layout) {
  if (!menu.item("The whole lesson as PDF…", {.note = "A page a stop", .enabled = !lesson.stops.empty()})) return;
  frame.file_request = {"Export the lesson", "lesson.pdf", [lesson, layout](const std::filesystem::path& path) {
                          return command::StartJob{picture_job(slides_of(lesson), layout, path)};
                        }};
}

/// Two buttons, for a setting that is off or on. Unlike an item, they leave the menu open.
void layout_row(Frame& frame, Popup& menu, std::string_view name, std::array<std::string_view, 2> labels, bool& on) {
  if (const auto clicked = segmented(frame, name, menu.labelled_row(name, 76), labels, on ? 1 : 0)) on = *clicked == 1;
}

void trace_item(Frame& frame, Popup& menu, const PaneModel& pane, std::string_view label, std::string file,
                TraceFormat format) {
  if (!menu.item(fmt::format("The {}'s trace {}…", name_of(pane.pane()), label))) return;
  frame.file_request = {"Export the trace", std::move(file), [&pane, format](const std::filesystem::path& path) {
                          return command::StartJob{trace_job(pane, format, path)};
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

void TeachMenus::export_menu(Frame& frame, Popup& menu, const Workspace& workspace) {
  const std::string_view pane = name_of(workspace.active());
  layout_row(frame, menu, "Shape", {"Slide", "Bare figure"}, layout_.bare);
  layout_row(frame, menu, "Queues", {"Without", "With"}, layout_.queues);
  picture_item(frame, menu, workspace, fmt::format("The {} at this step as PNG…", pane), PictureFormat::Png, layout_);
  picture_item(frame, menu, workspace, fmt::format("The {} at this step as SVG…", pane), PictureFormat::Svg, layout_);
  picture_item(frame, menu, workspace, fmt::format("The {} at this step as PDF…", pane), PictureFormat::Pdf, layout_);
  picture_item(frame, menu, workspace, fmt::format("The {}'s whole run as GIF…", pane), PictureFormat::Gif, layout_);
  lesson_item(frame, menu, workspace.lesson(), layout_);
  menu.separator();
  trace_item(frame, menu, workspace.active_pane(), "as text", "trace.txt", TraceFormat::Text);
  trace_item(frame, menu, workspace.active_pane(), "as CSV", "trace.csv", TraceFormat::Csv);
  trace_item(frame, menu, workspace.active_pane(), "as JSON", "trace.json", TraceFormat::JsonSteps);
  trace_item(frame, menu, workspace.active_pane(), "for Posthoc", "search.trace.json", TraceFormat::Posthoc);
}

void TeachMenus::draw_dialogs(Frame& frame, const Workspace& workspace) {
  editor.draw(frame, workspace);
  marking.draw(frame, workspace.active_pane());
}

}  // namespace pathscope::ui
