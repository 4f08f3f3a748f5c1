#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace pathscope {

struct Student {
  std::string name;
  std::vector<std::string> ids;  ///< One for each of the roster's `id_titles`.
  /// Once homework has been set: what tells their sheet from any other, and their problems' places in the set.
  std::string code;
  std::vector<std::size_t> problems;
};

/// "Lee, Ann (1004)", which tells namesakes apart.
std::string full_name_of(const Student& student);
/// The columns with which a CSV of the class begins: a name, or its title, and then the ids, or theirs.
std::vector<std::string> leading_columns(std::string_view name, std::span<const std::string> ids);

struct Roster {
  static constexpr std::size_t kMostStudents = 1000;

  std::vector<std::string> id_titles;  ///< Of the columns that hold a number, a login or an address.
  std::vector<Student> students;
  std::vector<std::string> left_out;  ///< Rows that are no student, such as Canvas's "Points Possible".
};

/// A CSV as Canvas, Moodle or a spreadsheet saves it, or a list of names.
Result<Roster> read_roster(std::string_view bytes);
/// "Not counted as students: ...", or nothing.
std::string left_out_note(const Roster& roster);

/// class.json, which keeps who was set what.
std::string write_class_file(const Roster& roster);
Result<Roster> read_class_file(std::string_view bytes, std::size_t problem_count);

}  // namespace pathscope
