#include "core/teach/table.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/catalogue.h"
#include "core/formats/text_file.h"
#include "core/teach/answer_table.h"
#include "core/teach/answer_text.h"
#include "core/timeline/baseline.h"

namespace pathscope {
namespace {

// The words in this file are looked for in what students type, and are not translated.

std::optional<double> read_term(std::string_view term) {
  double factor = 1;
  for (const std::string_view root : {"√2", "√(2)", "sqrt2", "sqrt(2)"}) {
    if (!term.ends_with(root)) continue;
    term.remove_suffix(root.size());
    if (term.ends_with('*')) term.remove_suffix(1);
    if (term.empty()) return std::numbers::sqrt2;
    factor = std::numbers::sqrt2;
  }
  const Result<double> number = parse_number(term, 0, 1e15);
  return number ? std::optional(*number * factor) : std::nullopt;
}

/// What follows a label such as "Cost of the path:" at the beginning of a line. `key` must be among its words.
std::optional<std::string_view> after_label(std::string_view line, std::string_view key, std::string_view others) {
  constexpr std::string_view kBetween = " \t:=,;|\"*";
  bool has_key = false;
  for (;;) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(kBetween)));
    const std::string_view word = line.substr(0, std::min(line.find_first_of(kBetween), line.find('(')));
    if (word.empty() || (!is_among(word, key) && !is_among(word, others))) break;
    has_key = has_key || is_among(word, key);
    line.remove_prefix(word.size());
  }
  if (!has_key) return std::nullopt;
  return line.substr(0, line.find_last_not_of(" \t,;|\".") + 1);
}

/// The number after "g=" or "g:" in a line.
std::string labelled_figure(std::string_view line, char letter) {
  for (std::size_t at = line.find(letter); at != std::string_view::npos; at = line.find(letter, at + 1)) {
    const std::string_view rest = trim(line.substr(at + 1));
    const bool begins_word = at == 0 || std::string_view(" \t,;(").find(line[at - 1]) != std::string_view::npos;
    if (!begins_word || (!rest.starts_with('=') && !rest.starts_with(':'))) continue;
    const std::vector<std::string_view> after = words(rest.substr(1), " \t;)");
    const std::string_view figure = after.empty() ? "" : after.front();
    return std::string(figure.substr(0, figure.find_last_not_of(",.") + 1));
  }
  return "";
}

std::optional<TableRow> row_in(const std::string& line, const std::optional<AnswerTable>& header,
                               const AnswerContext& context) {
  const std::optional<AnswerTokens> in_columns = header ? header->names_in(line, context) : std::nullopt;
  TableRow row = in_columns
                     ? header->figures_in(line)
                     : TableRow{"", labelled_figure(line, 'g'), labelled_figure(line, 'h'), labelled_figure(line, 'f')};
  if (in_columns ? in_columns->empty() : row == TableRow()) return std::nullopt;
  return row;
}

/// Notes a line that gives the cost or begins the path, and returns whether the path may go on below.
bool note_result(std::string_view line, Table& table) {
  if (const auto cost = after_label(line, "cost costs 代价 总代价 路径代价", "the a total final path of is")) {
    if (read_figure(*cost)) table.cost = *cost;
    return false;
  }
  const std::optional<std::string_view> path =
      after_label(line, "path route 路径 最短路径 最终路径", "the my final shortest found is");
  if (!path) return false;
  const std::size_t cost_at = std::min(path->size(), lower_case(*path).find("cost"));
  table.path = path->substr(0, cost_at);
  if (const auto cost = after_label(path->substr(cost_at), "cost costs costing", "of is"); cost && read_figure(*cost))
    table.cost = *cost;
  return true;
}

bool reaches_its_end(std::string_view path, const Space& space, const AnswerContext& context) {
  const Result<Answer> read = read_answer(path, space);
  return read && read->names.size() > 1 &&
         (context.is_goal(read->names.back()) || read->names.back() == context.start());
}

void add_row_faults(std::vector<std::string>& faults, const TableRow& row, std::size_t step, const Space& space,
                    TableParts asked) {
  const Result<NodeId> node =
      name_in(row, space).and_then([&](const std::string& name) { return space.node_named(name); });
  if (!node) faults.push_back(tr("Step {step}: {cause}.", {{"step", step}, {"cause", node.error()}}));
  const auto check = [&](bool is_asked, std::string_view column, const std::string& text) {
    if (!is_asked || read_figure(text)) return;
    faults.push_back(tr(trim(text).empty() ? tr_noop("Step {step}: {column} is blank.")
                                           : tr_noop("Step {step}: {column} is not a number."),
                        {{"step", step}, {"column", column}}));
  };
  check(asked.g, "g", row.g);
  check(asked.h, "h", row.h);
  check(asked.f, "f", row.f);
}

}  // namespace

TableParts parts_asked(const Space& space, const Run& fresh) {
  const bool informed = fresh.baseline() != nullptr && fresh.baseline()->traits().informed;
  return {true, informed, informed && general_named(space.algorithm().name) != General::Greedy, true, true};
}

TableParts parts_given(const Table& table) {
  const auto has = [&](std::string TableRow::* column) {
    return std::ranges::any_of(table.rows, [&](const TableRow& row) { return !trim(row.*column).empty(); });
  };
  return {has(&TableRow::g), has(&TableRow::h), has(&TableRow::f), !trim(table.path).empty(),
          !trim(table.cost).empty()};
}

std::optional<double> read_figure(std::string_view text) {
  std::string plain = lower_case(plain_punctuation(text));
  std::erase_if(plain, [](char c) { return c == ' ' || c == '~'; });
  std::ranges::replace(plain, ',', '.');
  std::string_view sum = plain;
  for (const std::string_view sign : {"=", "≈"}) {
    if (const std::size_t at = sum.rfind(sign); at != std::string_view::npos) sum.remove_prefix(at + sign.size());
  }
  if (const Result<double> number = parse_number(sum, 0, 1e15)) return *number;
  double total = 0;
  for (const std::string_view term : split(sum, '+')) {
    const std::optional<double> value = read_term(term);
    if (!value) return std::nullopt;
    total += *value;
  }
  return total;
}

bool is_about(double given, double right) {
  const bool whole = std::abs(right - std::round(right)) < 1e-6;
  const double slack = whole ? 0.051 : std::clamp(0.011 * right, std::min(0.051, 0.05 * right), 0.2);
  return std::abs(given - right) <= slack;
}

Table table_in(std::string_view text, const Space& space, const std::vector<std::string>& order) {
  const std::string valid = valid_utf8(text);
  const AnswerContext context(space);
  Table table;
  std::optional<AnswerTable> header;
  bool in_path = false;
  for (const TextLine& typed : text_lines(valid, 2 * kLongestAnswer).value_or(std::vector<TextLine>())) {
    const std::string line = plain_punctuation(typed.text);
    if (const std::optional<AnswerTable> found = AnswerTable::from_header(line, context)) {
      header = found;
    } else if (in_path && line.find(':') == std::string::npos && !after_label(line, "cost total", "the")) {
      table.path.append("\n").append(line);
    } else if (std::optional<TableRow> row = row_in(line, header, context)) {
      table.rows.push_back(std::move(*row));
    } else {
      in_path = note_result(line, table);
    }
    in_path = in_path && table.path.size() < kLongestAnswer && !reaches_its_end(table.path, space, context);
  }
  if (table.rows.size() != order.size()) table.rows.assign(order.size(), {});
  for (std::size_t i = 0; i < order.size(); ++i) table.rows[i].node = order[i];
  // Words that name no node are no path.
  if (!read_answer(table.path, space)) table.path.clear();
  return table;
}

Result<std::string> name_in(const TableRow& row, const Space& space) {
  if (trim(row.node).empty()) return refuse("X is blank");
  const Result<NodeId> exact = space.node_named(trim(row.node));
  if (exact) return space.words().name(*exact);
  const Result<Answer> read = read_answer(row.node, space);
  if (read && read->names.size() == 1) return read->names.front();
  return error_of(exact);
}

std::vector<std::string> faults_of_form(const Table& table, const Space& space, TableParts asked) {
  std::size_t used = table.rows.size();
  while (used > 0 && table.rows[used - 1] == TableRow()) --used;
  std::vector<std::string> faults;
  if (used == 0) faults.push_back(tr("The table is empty."));
  for (std::size_t i = 0; i < used; ++i) add_row_faults(faults, table.rows[i], i + 1, space, asked);
  const Result<Answer> path = read_answer(table.path, space);
  if (trim(table.path).empty()) {
    faults.push_back(tr("The path is blank. Leave it so only if the search finds none."));
  } else if (!path) {
    faults.push_back(tr("The path: {cause}.", {{"cause", path.error()}}));
  } else if (!read_figure(table.cost)) {
    faults.push_back(trim(table.cost).empty() ? tr("The cost is blank.") : tr("The cost is not a number."));
  }
  for (const std::string& name : path ? path->names : std::vector<std::string>()) {
    if (const Result<NodeId> node = space.node_named(name); !node)
      faults.push_back(tr("The path: {cause}.", {{"cause", node.error()}}));
  }
  return faults;
}

}  // namespace pathscope
