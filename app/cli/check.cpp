#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/search_flags.h"
#include "app/cli/teach_commands.h"
#include "core/formats/text_file.h"
#include "core/grid/files/solution.h"
#include "core/grid/teach/answer_folder.h"

namespace pathscope::cli {
namespace {

Json marks_json(const Marks& marks) {
  const auto cell = [](std::optional<Cell> maybe) { return maybe ? to_json(*maybe) : Json(); };
  return {{"correct", marks.correct},
          {"steps_right", marks.right},
          {"steps", marks.of},
          {"first_wrong_step", marks.correct ? Json() : Json(marks.right + 1)},
          {"given", cell(marks.given)},
          {"expected", cell(marks.expected)},
          {"mistake", marks.mistake == Mistake::None ? Json() : Json(name_of(marks.mistake))},
          {"sentence", verdict_of(marks)},
          {"doubtful", marks.doubtful()},
          {"doubts", marks.doubts},
          {"read", to_json(marks.read)},
          {"passed_over", marks.passed_over}};
}

Result<Exit> check_folder(const MarkingScheme& scheme, const std::string& folder, bool as_json, std::ostream& out) {
  const Result<std::vector<std::filesystem::path>> files = answer_files(folder);
  if (!files) return fail("{}", in_file(folder, files.error()));
  std::vector<MarkedAnswer> answers;
  Json list = Json::array();
  for (const std::filesystem::path& file : *files) {
    const auto& [student, marks] = answers.emplace_back(mark_file(scheme, file));
    list.push_back({{"student", valid_utf8(student)}});
    list.back().update(marks ? marks_json(*marks) : Json{{"error", valid_utf8(marks.error())}});
    list.back()["file"] = readable_name(file.filename().string());
  }
  out << (as_json ? Json{{"answers", list}}.dump() + '\n' : marks_csv(answers));
  return std::ranges::all_of(answers,
                             [](const MarkedAnswer& answer) { return answer.marks && answer.marks->surely_correct(); })
             ? Exit::Answered
             : Exit::Mismatch;
}

Result<Exit> check(const Arguments& arguments, const Streams& streams) {
  const Result<GridTask> task = read_grid_task(arguments, streams);
  if (!task) return error_of(task);
  const MarkingScheme scheme{task->problem, task->settings, !arguments.has("--strict")};
  const std::string name = arguments.text("ANSWER");
  if (std::error_code error; std::filesystem::is_directory(name, error))
    return check_folder(scheme, name, arguments.has("--json"), *streams.out);

  const Result<Marks> marks =
      read_input(name, streams).and_then([&](const std::string& bytes) { return mark_text(scheme, bytes); });
  if (!marks) return fail("{}", in_file(name, marks.error()));
  *streams.out << (arguments.has("--json") ? marks_json(*marks).dump() : verdict_of(*marks)) << '\n';
  return marks->surely_correct() ? Exit::Answered : Exit::Mismatch;
}

}  // namespace

Subcommand check_command() {
  return {"check", "Mark a student's expansion order, or a folder of them as CSV",
          "homework/problem-01.pathscope answers/ > marks.csv",
          map_and_search_options(
              {{"ANSWER", "", "A file of cells such as (1,2) (2,2), - for standard input, or a folder of files"},
               {"--strict", "", "Accept no tie but the one that the tie rule picks"},
               json_option()}),
          check};
}

}  // namespace pathscope::cli
