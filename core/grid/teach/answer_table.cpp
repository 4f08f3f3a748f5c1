#include "core/grid/teach/answer_table.h"

#include <algorithm>

#include "core/base/text.h"

namespace pathscope {
namespace {

/// Cuts at the separators that are outside quotes and brackets. Only spaces run together.
std::vector<std::string> table_fields(std::string_view line, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  bool bracketed = false;
  for (const char c : line) {
    if (c == '(' || c == ')') bracketed = c == '(';
    if (c == '"') {
      quoted = !quoted;
      bracketed = false;
    } else if (c == separator && !quoted && (!bracketed || (c != ',' && c != ' ' && c != ';'))) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  for (std::string& field : fields) field = std::string(trim(field));
  if (separator == ' ') std::erase(fields, "");
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

/// A spreadsheet may write 3 as 3.0.
std::optional<int> whole_field(std::string_view field) {
  const std::size_t point = field.find_first_of(".,");
  if (point != std::string_view::npos && field.find_first_not_of('0', point + 1) != std::string_view::npos)
    return std::nullopt;
  const Result<std::int64_t> number = parse_integer(field.substr(0, point), -9999, 9999);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

}  // namespace

std::optional<AnswerTable> AnswerTable::from_header(std::string_view line) {
  if (line.find_first_of("0123456789") != std::string_view::npos) return std::nullopt;
  AnswerTable table;
  for (const char separator : {',', ';', '|', '\t'}) {
    if (table_fields(line, separator).size() > 1) table.separator_ = separator;
  }
  const std::vector<std::string> names = table_fields(line, table.separator_);
  table.width_ = names.size();
  // A column is known by the first word of its name, as in "Start afterwards".
  const auto column = [&](std::string_view list) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::vector<std::string_view> parts = words(names[i], " _-*(");
      if (!parts.empty() && is_among(parts.front(), list)) return i;
    }
    return std::nullopt;
  };
  table.has_queues_ = column("start searched open closed frontier fringe queue stack parent path").has_value();

  table.by_rows_ = !column("x") || !column("y");
  std::optional<std::size_t> first = column(table.by_rows_ ? "col column" : "x");
  table.second_ = column(table.by_rows_ ? "row" : "y");
  if (!first || !table.second_) {
    table.second_.reset();
    first = column("x cell node expanded expand current state position");
    if (!first) first = column("order answer");
    // A sentence is no header.
    if (!first || names.size() < 2 || (table.separator_ == ' ' && !column("step #"))) return std::nullopt;
  }
  table.first_ = *first;
  return table;
}

std::optional<AnswerTokens> AnswerTable::cells_in(std::string_view line, const AnswerContext& context) const {
  const std::vector<std::string> fields = table_fields(line, separator_);
  // A spare row has only its number.
  if (fields.size() == 1 && first_ > 0 && second_ != 0U && whole_field(fields.front())) return AnswerTokens();
  const bool spills = fields.size() > width_;
  if (fields.size() <= std::max(first_, second_.value_or(0)) || (spills && (second_ || !has_queues_)))
    return std::nullopt;
  // "Path: ..." is a remark below the table, wherever its separators happen to fall.
  const auto names_remark = [](std::string_view word) { return is_among(word, "path route cost total"); };
  if (std::ranges::any_of(words(fields.front(), " :("), names_remark) || is_among(fields.front(), "the"))
    return std::nullopt;
  if (second_) {
    const std::optional<int> across = whole_field(fields[first_]);
    const std::optional<int> down = whole_field(fields[*second_]);
    if (!across || !down) return std::nullopt;
    return AnswerTokens{{.kind = AnswerToken::Kind::Cell,
                         .text = fmt::format("{},{}", *across, *down),
                         .cell = context.by_axes(*across, *down, by_rows_)}};
  }
  AnswerTokens tokens = with_bare_cells(answer_tokens(fields[first_], context), context, 0);
  if (std::ranges::none_of(tokens, &AnswerToken::is_cell) && !is_among(fields[first_], "s g")) return std::nullopt;
  for (AnswerToken& token : tokens) {
    if (token.is_cell()) token.kind = AnswerToken::Kind::Cell;
  }
  return tokens;
}

}  // namespace pathscope
