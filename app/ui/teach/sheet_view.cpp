#include "app/ui/teach/sheet_view.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "app/model/homework.h"
#include "app/ui/kit/widgets.h"
#include "app/ui/shell/shortcuts.h"
#include "core/teach/homework/worksheet_pages.h"

namespace pathscope::ui {
namespace {

/// So many are always there, so that the table does not give the length away.
constexpr std::size_t kFewestSheetRows = 10;

void sheet_paragraph(const Frame& frame, Rect& column, std::string_view text, TextStyle style = {}) {
  draw_wrapped(frame, column.cut_top(std::ceil(wrapped_height(frame, column.width(), text, style)) + 1, frame.px(6)),
               text, style);
}

Rect endless(Rect rect) { return {rect.min, {rect.max.x, rect.min.y + 1e5F}}; }

}  // namespace

Reply check_form(const Lesson& lesson) {
  constexpr std::size_t kMostTold = 4;
  const std::vector<Table>& answers = lesson.sheet->answers;
  for (std::size_t i = 0; i < lesson.stops.size(); ++i) {
    const SharedSpace space = homework_in(lesson.stops[i].state);
    std::vector<std::string> faults = faults_of_form(i < answers.size() ? answers[i] : Table(), *space,
                                                     parts_asked(*space, *space->make_run().value()));
    if (faults.empty()) continue;
    if (const auto more = std::ssize(faults) - static_cast<std::ptrdiff_t>(kMostTold); more > 0) {
      faults.resize(kMostTold);
      faults.push_back(tr_n("There is {count} more fault.", "There are {count} more faults.", more));
    }
    if (lesson.stops.size() == 1) return fail("{}", paragraph_of(faults));
    return refuse("Problem {number}: {verdict}", {{"number", i + 1}, {"verdict", paragraph_of(faults)}});
  }
  return tr("Everything is filled in and can be read. This does not say whether it is right.");
}

void SheetView::follow(const Lesson& lesson, std::size_t index) {
  if (problem_.code != lesson.sheet->code || index >= lesson.stops.size()) index = 0;
  if (problem_.space && problem_.code == lesson.sheet->code && problem_.index == index) return;
  const SharedSpace space = homework_in(lesson.stops[index].state);
  const SharedExercises exercises = exercises_like(*space);
  const std::unique_ptr<Run> fresh = space->make_run().value();
  problem_ = {lesson.sheet->code,
              index,
              space,
              exercises->picture(*space, nullptr),
              task_rules(*exercises, *space, *fresh),
              "",
              parts_asked(*space, *fresh)};
  for (const CodeLine& line : fresh->narrator().code())
    problem_.pseudocode += fmt::format("{:{}}{}\n", "", line.indent, line.text);
}

void SheetView::top_bar(Frame& frame, Rect& page, const Workspace& workspace) {
  const Lesson& lesson = workspace.lesson();
  const float gap = frame.px(kGap);
  const bool stacked = page.width() < frame.px(760);
  const Rect strip = page.cut_top((stacked ? 2.0F : 1.0F) * (frame.control() + gap) + gap);
  fill({{strip.min.x, strip.max.y - 1}, strip.max}, frame.theme.border);
  Rect bar = strip.inset(frame.px(12), gap);
  Rect buttons = stacked ? bar.cut_bottom(frame.control(), gap) : bar;
  if (tool_button(frame, "close", stacked ? bar : buttons, icon::kClose,
                  {.tip = tr("Close the sheet"), .flat = true})) {
    frame.emit(command::NewLesson{});
  }
  const auto pressed = [&](std::string_view id, const std::string& label, ButtonStyle style) {
    return button(frame, id, buttons.cut_right(button_width(frame, label), gap), label, style);
  };
  if (pressed("save", tr("Save my answers"), {tr("Hand in the file that this saves"), true}))
    save_scene(frame, workspace, SceneSaving::Plain);
  if (pressed("check", tr("Check the form"), {tr("Finds what is blank or cannot be read, but not what is wrong")}))
    frame.emit(command::Tell{check_form(lesson)});
  Rect& rest = stacked ? bar : buttons;
  const std::size_t index = problem_.index;
  if (lesson.stops.size() > 1) {
    if (tool_button(frame, "next", rest, icon::kRight,
                    {tr("The next problem"), false, index + 1 < lesson.stops.size()}))
      follow(lesson, index + 1);
    if (tool_button(frame, "previous", rest, icon::kLeft, {tr("The problem before"), false, index > 0}))
      follow(lesson, index - 1);
    if (problem_.index != index) frame.wake_in(0);
  }
  draw_text(frame, rest, opening_words(frame, rest.width(), lesson.sheet->student, {Font::Strong}), {Font::Strong});
}

float SheetView::draw_task(Frame& frame, Rect column, float tallest) const {
  const Figure& picture = problem_.picture;
  const ImVec2 size{static_cast<float>(picture.width), static_cast<float>(picture.height)};
  const float zoom = std::min({column.width() / size.x, std::max(frame.scale, tallest / size.y), 1.5F * frame.scale});
  draw_printed_figure(frame, picture, column.cut_top(size.y * zoom, frame.px(10)).min, zoom);
  for (const std::string& rule : problem_.rules) sheet_paragraph(frame, column, rule);
  for (const std::string_view line : words(problem_.pseudocode, "\n")) {
    const float indent = frame.px(16) * static_cast<float>(line.find_first_not_of(' '));
    Rect rest{{column.min.x + indent, column.min.y}, column.max};
    sheet_paragraph(frame, rest, trim(line), {Font::Mono, frame.theme.muted});
    column.min.y = rest.min.y - frame.px(5);
  }
  return column.min.y + frame.px(12);
}

float SheetView::draw_table(Frame& frame, Rect column, const Lesson& lesson) {
  const std::vector<Table>& answers = lesson.sheet->answers;
  Table table = problem_.index < answers.size() ? answers[problem_.index] : Table();
  table.rows.resize(std::clamp(table.rows.size() + 2, kFewestSheetRows, Sheet::kMostRows));
  const Scope scope(frame, std::to_string(problem_.index + 1));
  std::string edited;
  const std::optional<int> focused = std::exchange(next_field_, std::nullopt);
  const auto moving =
      std::ranges::find_if(frame.input.keys, [](KeyPress key) { return key.key == Key::Tab || key.key == Key::Enter; });
  int place = 0;
  const auto field = [&](const std::string& id, Rect rect, std::string& text, std::string_view hint) {
    const std::string before = text;
    if (focused == place) ImGui::SetKeyboardFocusHere();
    text_field(frame, id, rect, text, hint);
    if (moving != frame.input.keys.end() && (ImGui::IsItemActive() || ImGui::IsItemDeactivated()))
      next_field_ = place + (moving->shift ? -1 : 1);
    ++place;
    if (text != before) edited = frame.scope + id;
  };

  std::vector<std::pair<std::string_view, std::string TableRow::*>> columns{{"X", &TableRow::node},
                                                                            {"g", &TableRow::g}};
  if (problem_.asked.h) columns.emplace_back("h", &TableRow::h);
  if (problem_.asked.f) columns.emplace_back("f", &TableRow::f);
  const float gap = frame.px(4);
  const float label_width =
      std::max({text_width(frame, tr("Step"), {Font::Strong}), text_width(frame, tr("Path"), {Font::Strong}),
                text_width(frame, tr("Cost"), {Font::Strong})}) +
      frame.px(8);
  const float share = (column.width() - label_width) / (static_cast<float>(columns.size()) + 0.4F);
  const auto cell = [&](Rect& row, std::size_t i) {
    return row.cut_left(std::floor(share * (i == 0 ? 1.4F : 1)) - gap, gap);
  };
  const std::string pattern =
      problem_.space->words().proper_names ? "" : fmt::to_string(fmt::join(problem_.space->name_parts(), ","));
  sheet_paragraph(frame, column, tr("Write a row for each X that leaves {Start}, in order."),
                  {.colour = frame.theme.muted});
  Rect head = column.cut_top(frame.px(26));
  draw_text(frame, head.cut_left(label_width), tr("Step"), {Font::Strong});
  for (std::size_t i = 0; i < columns.size(); ++i)
    draw_text(frame, cell(head, i).inset(frame.px(9), 0), columns[i].first, {Font::Strong});
  for (std::size_t step = 1; TableRow & written : table.rows) {
    Rect row = column.cut_top(frame.control(), gap);
    draw_text(frame, row.cut_left(label_width), std::to_string(step), {.colour = frame.theme.muted});
    for (std::size_t i = 0; i < columns.size(); ++i)
      field(fmt::format("{}{}", columns[i].first, step), cell(row, i), written.*columns[i].second,
            i == 0 && step == 1 ? pattern : "");
    ++step;
  }
  column.cut_top(frame.px(8));
  const auto result = [&](const std::string& id, std::string_view title, std::string& text) {
    Rect row = column.cut_top(frame.control(), gap);
    draw_text(frame, row.cut_left(label_width), title, {Font::Strong});
    field(id, row.cut_left(row.width() - gap), text, "");
  };
  result("path", tr("Path"), table.path);
  result("cost", tr("Cost"), table.cost);

  if (focused || next_field_) frame.wake_in(0);
  if (!edited.empty()) {
    while (!table.rows.empty() && table.rows.back() == TableRow()) table.rows.pop_back();
    Lesson changed = lesson;
    changed.sheet->answers.resize(std::max(answers.size(), problem_.index + 1));
    changed.sheet->answers[problem_.index] = std::move(table);
    frame.emit(command::EditLesson{std::move(changed), std::nullopt, edited});
  }
  return column.min.y + frame.px(12);
}

void SheetView::draw(Frame& frame, Rect page, const Workspace& workspace, NoticeBar& notices) {
  const Lesson& lesson = workspace.lesson();
  follow(lesson, problem_.index);
  {
    const Scope scope(frame, "sheet");
    top_bar(frame, page, workspace);
  }
  notices.draw(frame, {}, page, workspace);
  const Scope scope(frame, "sheet");
  const bool side_by_side = page.width() >= frame.px(820);
  const bool crowded = is_crowded(problem_.picture);
  const float widest = frame.px(crowded ? 1500.0F : side_by_side ? 1160.0F : 620.0F);
  page = page.inset(std::max(frame.px(14), (page.width() - widest) / 2), frame.px(10));
  const Rect right =
      side_by_side ? page.cut_right(crowded ? frame.px(390) : page.width() * 0.44F, frame.px(28)) : Rect();
  std::array<float, 2> heights{};
  {
    const ScrollArea area(frame, "task", page, heights_[0]);
    Rect column = endless(area.content());
    const std::string title =
        lesson.stops.size() == 1
            ? lesson.title
            : tr("{title}: problem {number} of {count}",
                 {{"title", lesson.title}, {"number", problem_.index + 1}, {"count", lesson.stops.size()}});
    sheet_paragraph(frame, column, title, {Font::Title});
    column.min.y = draw_task(frame, column, 0.36F * page.height());
    heights[0] = (side_by_side ? column.min.y : draw_table(frame, column, lesson)) - area.content().min.y;
  }
  if (side_by_side) {
    const ScrollArea area(frame, "table", right, heights_[1]);
    heights[1] = draw_table(frame, endless(area.content()), lesson) - area.content().min.y;
  }
  for (float& height : heights) height = std::ceil(height);
  if (std::exchange(heights_, heights) != heights) frame.wake_in(0);
}

}  // namespace pathscope::ui
