#include "app/ui/teach/teach_menus.h"

#include "app/model/scene/lessons.h"
#include "app/model/scene/scene_export.h"
#include "app/model/teach_jobs.h"
#include "app/model/trace_job.h"

namespace pathscope::ui {
namespace {

void picture_item(Frame& frame, Popup& menu, const Workspace& workspace, std::string_view label, PictureFormat format,
                  SlideLayout layout) {
  if (!menu.item(name_of(format), label, {})) return;
  frame.file_request = {tr("Export a picture"), fmt::format("{}.{}", name_of(workspace.active()), name_of(format)),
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
  const Popup::Item item{.note = tr("A page for each stop"), .enabled = !lesson.stops.empty()};
  if (!menu.item("lesson", tr("The whole lesson as PDF…"), item)) return;
  frame.file_request = {tr("Export the lesson"), "lesson.pdf", [lesson, layout](const std::filesystem::path& path) {
                          return command::StartJob{picture_job(slides_of(lesson), layout, path)};
                        }};
}

void page_item(Frame& frame, Popup& menu, const Workspace& workspace) {
  if (!menu.item("page", tr("Export as a page…"), {.note = tr("One file that opens in any browser, offline")})) return;
  const Result<std::string> page = workspace.page_source();
  if (!page) return frame.emit(command::Tell{page});
  Scene scene = workspace.scene();
  scene.opens_at_first_stop = workspace.shares_as_lesson();
  frame.file_request = {tr("Export as a page"), "lesson.html", [page, scene](const std::filesystem::path& path) {
                          return command::StartJob{page_job(page, scene, path)};
                        }};
}

/// Two buttons, for a setting that is off or on. Unlike an item, they leave the menu open.
void layout_row(Frame& frame, Popup& menu, std::string_view id, std::string_view label,
                std::array<std::string_view, 2> choices, bool& on) {
  if (const auto clicked = segmented(frame, id, menu.labelled_row(label, 76), names("off", "on"), choices, on ? 1 : 0))
    on = *clicked == 1;
}

struct TraceItem {
  std::string_view file;  ///< Also its id.
  std::string_view label;
  TraceFormat format;
};
constexpr std::array<TraceItem, 4> kTraceItems{{
    {"trace.txt", tr_noop("The trace as text…"), TraceFormat::Text},
    {"trace.csv", tr_noop("The trace as CSV…"), TraceFormat::Csv},
    {"trace.json", tr_noop("The trace as JSON…"), TraceFormat::JsonSteps},
    {"search.trace.json", tr_noop("The trace for Posthoc…"), TraceFormat::Posthoc},
}};

void trace_item(Frame& frame, Popup& menu, const PaneModel& pane, const TraceItem& item) {
  if (!menu.item(item.file, tr(item.label), {})) return;
  frame.file_request = {tr("Export the trace"), std::string(item.file),
                        [&pane, format = item.format](const std::filesystem::path& path) {
                          return command::StartJob{trace_job(pane, format, path)};
                        }};
}

}  // namespace

void TeachMenus::lessons_menu(Frame& frame, Popup& menu, const Workspace& workspace) {
  if (!workspace.stop() && !workspace.lesson().stops.empty()) {
    if (menu.item("show-bar", tr("Show the lesson bar"), {})) frame.emit(command::GoToStop{workspace.closed_stop()});
    menu.separator();
  }
  for (int number = 1; const BuiltInLesson& lesson : built_in_lessons()) {
    const std::string label = std::to_string(number++);
    if (menu.item(lesson.title, in_chosen_words(lesson.title), {.aside = label}))
      frame.emit(command::OpenFile{"lesson:" + lesson.name});
    tooltip(frame, in_chosen_words(lesson.question));
  }
  menu.separator();
  if (menu.item("new", tr("New lesson…"), {})) {
    frame.emit(command::NewLesson{});
    editor.open_when_emptied();
  }
  if (menu.item("add-stop", tr("Add this view as a stop…"), {"Ctrl+L"})) editor.open(true);
  if (menu.item("notes", tr("Notes and stops…"), {"N"})) editor.open(false);
}

void TeachMenus::export_menu(Frame& frame, Popup& menu, const Workspace& workspace, std::string_view pane_title) {
  menu.paragraph(tr("Pane to export: {pane}", {{"pane", pane_title}}), {Font::Strong});
  layout_row(frame, menu, "bare", tr("Shape"), {tr("Slide"), tr("Bare figure")}, layout_.bare);
  layout_row(frame, menu, "queues", tr("Queues"), {tr("Without"), tr("With")}, layout_.queues);
  picture_item(frame, menu, workspace, tr("This step as PNG…"), PictureFormat::Png, layout_);
  picture_item(frame, menu, workspace, tr("This step as SVG…"), PictureFormat::Svg, layout_);
  picture_item(frame, menu, workspace, tr("This step as PDF…"), PictureFormat::Pdf, layout_);
  picture_item(frame, menu, workspace, tr("The whole run as GIF…"), PictureFormat::Gif, layout_);
  lesson_item(frame, menu, workspace.lesson(), layout_);
  menu.separator();
  page_item(frame, menu, workspace);
  if (menu.item("embed", tr("Copy a link to embed"), {.note = tr("This pane alone, for an iframe")}))
    frame.output.copy_link = LinkTo::OnePane;
  menu.separator();
  for (const TraceItem& item : kTraceItems) trace_item(frame, menu, workspace.active_pane(), item);
}

void TeachMenus::draw_dialogs(Frame& frame, const Workspace& workspace) {
  editor.draw(frame, workspace);
  marking.draw(frame, workspace.active_pane());
  grading.draw(frame);
}

}  // namespace pathscope::ui
