#include "core/teach/homework/worksheet.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/csv.h"
#include "core/teach/homework/html.h"
#include "core/teach/homework/senders.h"
#include "core/teach/homework/sheet.h"
#include "core/teach/homework/worksheet_pages.h"

namespace pathscope {
namespace {

/// The first version of scenes that can hold a sheet, or ask for strict marking.
constexpr int kHomeworkSceneVersion = 2;

/// Gathers a set's files, a problem or a student at a time.
class SetWriter {
 public:
  SetWriter(const WorksheetOrder& order, const std::vector<SharedSpace>& problems)
      : order_(&order), problems_(&problems) {}

  void add_problem(std::size_t index) {
    const Space& problem = *(*problems_)[index];
    std::vector<NamedFile> own = order_->exercises->files(problem);
    Json scene = Json::parse(own.front().bytes);
    if (is_marked_strictly(problem)) {
      scene.update({{"pathscope", kHomeworkSceneVersion}, {"strict", true}});
      own.front().bytes = scene.dump(1) + '\n';
    }
    for (NamedFile& file : own) files_.push_back({problem_name(index) + file.name, std::move(file.bytes)});
    for (const std::string key : {"pathscope", "pane", "strict"}) scene.erase(key);
    stops_.push_back(std::move(scene));
    if (!order_->roster) sheets_ += page_of(index, heading_of(index, index));
    if (!order_->roster || order_->shared) keys_ += key_page(*order_->exercises, problem, heading_of(index, index));
  }

  /// Gives the student their problems and their code.
  Result<void> add_student(Student& student, std::size_t place, const LinkMaker& link_to) {
    const auto count = static_cast<std::size_t>(order_->count);
    Json stops = Json::array();
    for (std::size_t i = 0; i < count; ++i) {
      student.problems.push_back((order_->shared ? 0 : place * count) + i);
      stops.push_back(stops_[student.problems.back()]);
      stops.back()["caption"] = "";
    }
    student.code = code_for(fmt::format("{} {} {}", place, student.name, stops.dump()));
    const Json scene{{"pathscope", kHomeworkSceneVersion},
                     {"title", valid_utf8(order_->title)},
                     {"words", name_of(queue_names())},
                     {"sheet", sheet_json({student.name, student.code})},
                     {"stops", stops}};
    const Result<std::string> link = link_to(scene.dump());
    if (!link) return error_of(link);

    std::string pages;
    for (std::size_t i = 0; i < count; ++i) {
      PageHeading heading = heading_of(student.problems[i], i);
      heading.student = full_name_of(student);
      if (!order_->shared) keys_ += key_page(*order_->exercises, *(*problems_)[student.problems[i]], heading);
      heading.link = *link;
      pages += page_of(student.problems[i], heading);
    }
    sheets_ += pages;
    files_.push_back(
        {fmt::format("sheet-{:03}-{}.html", place + 1, name_slug(student.name)), html_page(order_->title, pages)});
    std::vector<std::string> row = leading_columns(student.name, student.ids);
    row.insert(row.end(), {files_.back().name, csv_text(*link)});
    links_ += csv_row(row);
    return {};
  }

  std::vector<NamedFile> finish() && {
    if (order_->roster) {
      std::vector<std::string> titles = leading_columns("student", order_->roster->id_titles);
      titles.insert(titles.end(), {"sheet", "link"});
      files_.push_back({"links.csv", fmt::format("{}{}{}", kByteOrderMark, csv_row(titles), links_)});
      files_.push_back({"class.json", write_class_file(*order_->roster)});
    }
    files_.push_back({"worksheet.html", html_page(order_->title, sheets_)});
    files_.push_back({"key.html", html_page(tr("{title}: answer key", {{"title", order_->title}}), keys_)});
    return std::move(files_);
  }

 private:
  /// It only has to differ from sheet to sheet, and be the same on every machine.
  static std::string code_for(std::string_view contents) {
    std::uint64_t state = 0;
    for (const char c : contents) state = Random(state + static_cast<unsigned char>(c)).next();
    return fmt::format("{:012x}", state >> 16U);
  }

  PageHeading heading_of(std::size_t index, std::size_t place_on_sheet) const {
    const Space& problem = *(*problems_)[index];
    const std::string flags = to_flags(problem) + (is_marked_strictly(problem) ? " --strict" : "");
    return {.title = tr("{title}: problem {number}", {{"title", order_->title}, {"number", place_on_sheet + 1}}),
            .footer = tr("{file}, seed {seed}: {settings}",
                         {{"file", problem_name(index)}, {"seed", std::to_string(order_->seed)}, {"settings", flags}})};
  }

  // Spare rows, and the same number on every page, so that the table does not give the length away.
  std::string page_of(std::size_t index, const PageHeading& heading) const {
    return problem_page(*order_->exercises, *(*problems_)[index], heading, order_->rows());
  }

  const WorksheetOrder* order_;
  const std::vector<SharedSpace>* problems_;
  std::vector<NamedFile> files_;
  std::vector<Json> stops_;  ///< Each problem as a scene's stop has it.
  std::string sheets_;
  std::string keys_;
  std::string links_;
};

}  // namespace

std::string problem_name(std::size_t index) { return fmt::format("problem-{:02}", index + 1); }

Task<Result<std::vector<NamedFile>>> worksheet_files(WorksheetOrder order, std::vector<SharedSpace> problems,
                                                     LinkMaker link_to) {
  SetWriter writer(order, problems);
  for (std::size_t i = 0; i < problems.size(); ++i) {
    writer.add_problem(i);
    co_yield fraction(i, 2 * problems.size());
  }
  for (std::size_t i = 0; order.roster && i < order.roster->students.size(); ++i) {
    const Result<void> added = writer.add_student(order.roster->students[i], i, link_to);
    if (!added) co_return error_of(added);
    co_yield 0.5 + fraction(i, 2 * order.roster->students.size());
  }
  co_return std::move(writer).finish();
}

}  // namespace pathscope
