#include "core/teach/homework/grade_reports.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/catalogue.h"
#include "core/formats/csv.h"
#include "core/picture/svg.h"
#include "core/teach/answer_text.h"
#include "core/teach/homework/html.h"
#include "core/teach/homework/senders.h"

namespace pathscope {
namespace {

std::set<std::string_view> mistakes_of(const Grade& grade, bool with_slips) {
  std::set<std::string_view> titles;
  for (const auto& marks : grade.marks) {
    if (!marks || !*marks) continue;
    if ((*marks)->mistake != Mistake::None) {
      titles.insert((*marks)->likely_mistake());
    } else if (with_slips) {
      titles.insert((*marks)->credit.slips.begin(), (*marks)->credit.slips.end());
    }
  }
  return titles;
}

std::string verdict_on(const std::optional<Result<Marks>>& marks) {
  if (!marks) return tr("Not answered.");
  return *marks ? verdict_of(**marks) : tr("The answer could not be read: {cause}.", {{"cause", marks->error()}});
}

std::string comment_on(const Grade& grade) {
  std::vector<std::string> parts = grade.notes;
  for (std::size_t i = 0; i < grade.marks.size() && !grade.files.empty(); ++i) {
    const std::string verdict = verdict_on(grade.marks[i]);
    parts.push_back(grade.marks.size() == 1
                        ? verdict
                        : tr("Problem {number}: {verdict}", {{"number", i + 1}, {"verdict", verdict}}));
  }
  return valid_utf8(paragraph_of(parts));
}

bool has_score(const Grade& grade) { return grade.standing < Standing::Unreadable; }

/// With the first ID, since two may have the same name.
std::string feedback_page(const Grade& grade, const Homework& homework) {
  std::string body = html_element("h1", tr("Feedback for {student}", {{"student", grade.student.name}}));
  body += html_element("p", has_score(grade)      ? tr("Score: {score} out of 100.", {{"score", grade.score()}})
                            : grade.files.empty() ? tr("Nothing was handed in.")
                                                  : tr("What was handed in could not be marked."));
  for (std::size_t i = 0; i < grade.marks.size() && !grade.files.empty(); ++i) {
    body += html_element("h2", tr("Problem {number}", {{"number", i + 1}}));
    const std::optional<Result<Marks>>& marks = grade.marks[i];
    if (!marks || !*marks) {
      body += html_element("p", verdict_on(marks));
      continue;
    }
    Marks of_the_order = **marks;
    of_the_order.has_table = false;
    const Credit& credit = (*marks)->credit;
    body +=
        html_element("p", paragraph({tr("{points} of {most} points.", {{"points", credit.points}, {"most", credit.of}}),
                                     verdict_of(of_the_order)}));
    body += html_list(credit.wrong_steps) + html_list(credit.faults);
    if ((*marks)->order_correct) continue;
    const Space& space = *homework.problems[grade.student.problems[i]].space;
    std::vector<std::string> order;
    for (const auto run = space.make_run().value(); !run->finished() && order.size() < kLongestAnswer;) {
      if (const NodeId node = take_row(*run).node; node != NodeId::None) order.push_back(space.words().place(node));
    }
    body += html_element("p", tr("A right order is {order}.", {{"order", join(order, " ")}}));
  }
  return html_page(grade.student.name, body);
}

std::string class_page(const Gradebook& book) {
  const std::vector<std::string> mistakes = common_mistake_lines(book);
  const std::vector<std::string> looks = needing_a_look(book);
  std::string body = html_element("h1", tr("The class")) + html_element("p", grading_tally(book));
  if (!mistakes.empty()) body += html_element("h2", tr("The commonest mistakes")) + html_list(mistakes);
  if (!looks.empty()) body += html_element("h2", tr("For you to look at")) + html_list(looks);
  return html_page(tr("The class"), body);
}

}  // namespace

std::vector<CommonMistake> common_mistakes(const Gradebook& book) {
  std::map<std::string_view, int> counts;
  for (const Grade& grade : book.grades) {
    for (const std::string_view title : mistakes_of(grade, true)) ++counts[title];
  }
  std::vector<CommonMistake> all;
  all.reserve(counts.size());
  for (const auto& [title, students] : counts) all.push_back({title, students});
  std::ranges::stable_sort(all, std::greater(), &CommonMistake::students);
  return all;
}

std::vector<std::string> common_mistake_lines(const Gradebook& book) {
  std::vector<std::string> mistakes;
  for (const CommonMistake& mistake : common_mistakes(book))
    mistakes.push_back(tr_n("{mistake}: {count} student", "{mistake}: {count} students", mistake.students,
                            {{"mistake", tr(mistake.title)}}));
  return mistakes;
}

std::string gradebook_csv(const Gradebook& book) {
  std::size_t problems = 0;
  for (const Grade& grade : book.grades) problems = std::max(problems, grade.marks.size());
  std::vector<std::string> titles = leading_columns("student", book.id_titles);
  titles.insert(titles.end(), {"status", "score"});
  for (std::size_t i = 1; i <= problems; ++i) titles.push_back(fmt::format("problem_{}", i));
  titles.insert(titles.end(), {"likely_mistakes", "files", "comment"});

  std::string csv = std::string(kByteOrderMark) + csv_row(titles);
  for (const Grade& grade : book.grades) {
    std::vector<std::string> row = leading_columns(grade.student.name, grade.student.ids);
    row.insert(row.end(),
               {std::string(name_of(grade.standing)), has_score(grade) ? std::to_string(grade.score()) : ""});
    for (std::size_t i = 0; i < problems; ++i)
      row.push_back(has_score(grade) && i < grade.marks.size() ? std::to_string(grade.score_of(i)) : "");
    const std::set<std::string_view> mistakes = mistakes_of(grade, false);
    row.insert(row.end(), {join(std::vector<std::string>(mistakes.begin(), mistakes.end()), "; "),
                           csv_text(join(grade.files, "; ")), csv_text(comment_on(grade))});
    csv += csv_row(row);
  }
  return csv;
}

Json gradebook_json(const Gradebook& book) {
  Json json{{"students", Json::array()},  {"missing", Json::array()},  {"duplicate", Json::array()},
            {"unmatched", Json::array()}, {"mistakes", Json::array()}, {"sentence", grading_tally(book)}};
  for (const Grade& grade : book.grades) {
    Json ids = Json::object();
    for (std::size_t i = 0; i < book.id_titles.size(); ++i) ids[book.id_titles[i]] = grade.student.ids[i];
    Json scores = Json::array();
    for (std::size_t i = 0; i < grade.marks.size(); ++i) scores.push_back(grade.score_of(i));
    json["students"].push_back({{"student", grade.student.name},
                                {"ids", ids},
                                {"status", name_of(grade.standing)},
                                {"score", has_score(grade) ? Json(grade.score()) : Json()},
                                {"problems", scores},
                                {"likely_mistakes", mistakes_of(grade, false)},
                                {"files", grade.files},
                                {"comment", comment_on(grade)}});
    if (grade.standing == Standing::Missing || grade.standing == Standing::Duplicate)
      json[std::string(name_of(grade.standing))].push_back(grade.student.name);
  }
  for (const auto& [path, reason] : book.unmatched) json["unmatched"].push_back({{"file", path}, {"reason", reason}});
  for (const auto& [title, students] : common_mistakes(book))
    json["mistakes"].push_back({{"mistake", title}, {"students", students}});
  return json;
}

std::string grading_tally(const Gradebook& book) {
  const auto count = [&](Standing standing) { return std::ranges::count(book.grades, standing, &Grade::standing); };
  const std::ptrdiff_t scored = std::ranges::count_if(book.grades, has_score);
  std::ptrdiff_t sum = 0;
  for (const Grade& grade : book.grades) sum += grade.score();
  return paragraph({tr("Marked {marked} of {all} students.", {{"marked", scored}, {"all", book.grades.size()}}),
                    scored > 0 ? tr("Their mean is {mean} out of 100.", {{"mean", (sum + scored / 2) / scored}}) : "",
                    tr("{missing} missing, {duplicate} duplicate, {doubtful} doubtful, {unreadable} unreadable, "
                       "{unmatched} unmatched.",
                       {{"missing", count(Standing::Missing)},
                        {"duplicate", count(Standing::Duplicate)},
                        {"doubtful", count(Standing::Doubtful)},
                        {"unreadable", count(Standing::Unreadable)},
                        {"unmatched", book.unmatched.size()}})});
}

std::vector<std::string> needing_a_look(const Gradebook& book) {
  constexpr auto kLines = names("", tr_noop("Doubtful: {student}. {comment}"), tr_noop("Duplicate: {student}. {notes}"),
                                tr_noop("Unreadable: {student}. {comment}"), tr_noop("Missing: {student}."));
  std::vector<std::string> lines;
  for (const Standing standing : {Standing::Missing, Standing::Duplicate, Standing::Unreadable, Standing::Doubtful}) {
    for (const Grade& grade : book.grades) {
      if (grade.standing != standing) continue;
      lines.push_back(tr(kLines[static_cast<std::size_t>(standing)], {{"student", full_name_of(grade.student)},
                                                                      {"comment", comment_on(grade)},
                                                                      {"notes", join(grade.notes, " ")}}));
    }
  }
  for (const auto& [path, reason] : book.unmatched)
    lines.push_back(tr("Unmatched: {file}: {reason}.", {{"file", path}, {"reason", reason}}));
  return lines;
}

std::vector<NamedFile> grade_files(const Gradebook& book, const Homework& homework) {
  std::vector<NamedFile> files{{"gradebook.csv", gradebook_csv(book)}, {"class-report.html", class_page(book)}};
  std::set<std::string> taken;
  for (const Grade& grade : book.grades) {
    const std::string slug = name_slug(full_name_of(grade.student));
    std::string name = slug;
    for (int again = 2; !taken.insert(name).second; ++again) name = fmt::format("{}-{}", slug, again);
    files.push_back({fmt::format("feedback-{}.html", name), feedback_page(grade, homework)});
  }
  return files;
}

bool is_grade_file(std::string_view name) {
  return name == "gradebook.csv" || name == "class-report.html" ||
         (name.starts_with("feedback-") && name.ends_with(".html"));
}

bool is_grading_output(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return is_grade_file(name) || name == "marks.csv";
}

}  // namespace pathscope
