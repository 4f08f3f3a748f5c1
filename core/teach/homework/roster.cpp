#include "core/teach/homework/roster.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/base/catalogue.h"
#include "core/base/json.h"
#include "core/formats/csv.h"
#include "core/formats/text_file.h"
#include "core/teach/homework/senders.h"

namespace pathscope {
namespace {

constexpr int kClassFileVersion = 1;
constexpr std::size_t kLongestRosterField = 200;

// These are looked for in rosters, without their spaces and punctuation, and are not translated.
constexpr std::string_view kNameTitles =
    "name student studentname fullname sortablename displayname nom nombre 姓名 学生";
constexpr std::string_view kFirstNameTitles = "firstname first givenname forename prénom vorname 名";
constexpr std::string_view kLastNameTitles = "lastname last surname familyname nom nachname 姓";
constexpr std::string_view kIdTitles =
    "id sisuserid sisloginid sisid loginid canvasuserid userid studentid studentnumber studentno idnumber identifier "
    "number login username netid email emailaddress mail 学号 邮箱";
constexpr std::string_view kNoStudents = "pointspossible studenttest teststudent";

bool is_listed(std::string_view text, std::string_view list) {
  std::string bare = lower_case(text);
  std::erase_if(bare, [](char c) { return std::string_view(" _-.,").find(c) != std::string_view::npos; });
  return std::ranges::count(words(list), bare) > 0;
}

struct RosterColumns {
  std::vector<std::size_t> name;  ///< Its parts, in order.
  std::vector<std::size_t> ids;
};

RosterColumns columns_under(const std::vector<std::string>& titles) {
  const auto all = [&](std::string_view list) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < titles.size(); ++i) {
      if (is_listed(titles[i], list)) found.push_back(i);
    }
    return found;
  };
  RosterColumns columns{all(kNameTitles), all(kIdTitles)};
  const std::vector<std::size_t> first = all(kFirstNameTitles);
  const std::vector<std::size_t> last = all(kLastNameTitles);
  columns.name.resize(std::min<std::size_t>(1, columns.name.size()));
  if (!first.empty() && !last.empty()) columns.name = {first.front(), last.front()};
  return columns;
}

Student student_in(const CsvRow& row, const RosterColumns& columns) {
  const auto field = [&](std::size_t i) { return i < row.fields.size() ? printable(row.fields[i]) : ""; };
  Student student;
  for (const std::size_t i : columns.name) student.name = trim(fmt::format("{} {}", student.name, field(i)));
  for (const std::size_t i : columns.ids) {
    student.ids.push_back(field(i));
    if (student.name.empty()) student.name = field(i);
  }
  return student;
}

}  // namespace

std::string full_name_of(const Student& student) {
  const bool has_id = !student.ids.empty() && !student.ids.front().empty();
  return has_id ? fmt::format("{} ({})", student.name, student.ids.front()) : student.name;
}

std::vector<std::string> leading_columns(std::string_view name, std::span<const std::string> ids) {
  std::vector<std::string> columns(1 + ids.size(), csv_text(name));
  std::ranges::transform(ids, columns.begin() + 1, [](const std::string& id) { return csv_text(id); });
  return columns;
}

Result<Roster> read_roster(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4")) return refuse("this is a spreadsheet's own file; save it as CSV UTF-8");
  if (valid_utf8(bytes) != bytes) return refuse("it is not UTF-8, so its names would be garbled; save it as CSV UTF-8");
  Result<std::vector<CsvRow>> rows = read_csv(bytes, 2 * Roster::kMostStudents);
  if (!rows) return error_of(rows);
  if (rows->empty()) return refuse("it lists no students");

  // A title or a course's details may stand above the header.
  const auto known_titles = [](const CsvRow& row) {
    const RosterColumns known = columns_under(row.fields);
    return known.name.size() + known.ids.size();
  };
  const auto top = rows->begin() + std::min<std::ptrdiff_t>(std::ssize(*rows), kMostTitles);
  const auto header = std::ranges::max_element(rows->begin(), top, {}, known_titles);
  Roster roster;
  for (const CsvRow& title : std::span(rows->begin(), header)) roster.left_out.push_back(excerpt(title.fields.front()));
  rows->erase(rows->begin(), header);
  RosterColumns columns = columns_under(rows->front().fields);
  const bool has_header = !columns.name.empty() || !columns.ids.empty();
  if (!has_header) columns.name = {0};
  for (const std::size_t i : columns.ids) roster.id_titles.push_back(rows->front().fields[i]);
  std::map<std::pair<std::string, std::vector<std::string>>, std::size_t> lines;
  for (const CsvRow& row : std::span(*rows).subspan(has_header ? 1 : 0)) {
    if (!has_header && row.fields.size() > 1)
      return refuse("its first row should name the columns, as in Name,ID,Email");
    if (row.fields.size() > rows->front().fields.size())
      return refuse("line {line} has more columns than the first; put quotes round a name that has a comma",
                    {{"line", row.line}});
    Student student = student_in(row, columns);
    if (name_slug(student.name).empty() || is_listed(student.name, kNoStudents)) {
      roster.left_out.push_back(student.name.empty() ? tr("line {line}", {{"line", row.line}}) : excerpt(student.name));
      continue;
    }
    if (student.name.size() > kLongestRosterField)
      return refuse("line {line}: the name is too long", {{"line", row.line}});
    if (const auto [earlier, is_new] = lines.emplace(std::pair(student.name, student.ids), row.line); !is_new)
      return refuse("lines {first} and {second} are both {name}; remove one, or tell them apart with a column of IDs",
                    {{"first", earlier->second}, {"second", row.line}, {"name", excerpt(student.name)}});
    roster.students.push_back(std::move(student));
  }
  if (roster.students.empty()) return refuse("it lists no students");
  if (roster.students.size() > Roster::kMostStudents)
    return refuse("a class may have {most} students at most", {{"most", Roster::kMostStudents}});
  return roster;
}

std::string left_out_note(const Roster& roster) {
  return roster.left_out.empty() ? "" : tr("Not counted as students: {rows}.", {{"rows", join(roster.left_out, ", ")}});
}

std::string write_class_file(const Roster& roster) {
  Json students = Json::array();
  for (const Student& student : roster.students) {
    Json numbers = Json::array();
    for (const std::size_t problem : student.problems) numbers.push_back(problem + 1);
    students.push_back({{"name", student.name}, {"ids", student.ids}, {"code", student.code}, {"problems", numbers}});
  }
  return Json{{"pathscope-class", kClassFileVersion}, {"id-titles", roster.id_titles}, {"students", students}}.dump(1) +
         '\n';
}

Result<Roster> read_class_file(std::string_view bytes, std::size_t problem_count) {
  try {
    const nlohmann::json file = nlohmann::json::parse(bytes);
    if (file.at("pathscope-class").get<int>() > kClassFileVersion) return refuse("it is from a newer Pathscope");
    Roster roster{file.at("id-titles").get<std::vector<std::string>>()};
    for (const nlohmann::json& entry : file.at("students")) {
      Student& student = roster.students.emplace_back();
      entry.at("name").get_to(student.name);
      entry.at("ids").get_to(student.ids);
      entry.at("code").get_to(student.code);
      student.ids.resize(roster.id_titles.size());
      for (const std::size_t number : entry.at("problems").get<std::vector<std::size_t>>()) {
        if (number < 1 || number > problem_count)
          return refuse("it names problem {number}, whose file is missing", {{"number", number}});
        student.problems.push_back(number - 1);
      }
      if (student.problems.empty()) return refuse("it is damaged");
    }
    return roster;
  } catch (const nlohmann::json::exception&) {
    return refuse("it is damaged");
  }
}

}  // namespace pathscope
