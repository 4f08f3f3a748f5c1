#include "core/teach/answer_table.h"

#include <algorithm>

#include "core/base/text.h"

namespace pathscope {
namespace {

// The words in this file are looked for in what students type, and are not translated.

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
std::string without_zero_decimals(const std::string& field) {
  const std::size_t point = field.find_first_of(".,");
  const bool whole = point != std::string::npos && field.find_first_not_of('0', point + 1) == std::string::npos;
  return whole ? field.substr(0, point) : field;
}

/// A column is known by the first word of its title, as in "Start afterwards".
std::optional<std::size_t> column_titled(std::span<const std::string> titles, std::string_view list) {
  for (std::size_t i = 0; i < titles.size(); ++i) {
    const std::vector<std::string_view> parts = words(titles[i], " _-*(");
    if (!parts.empty() && is_among(parts.front(), list)) return i;
  }
  return std::nullopt;
}

/// The column of each part; none unless every part has one.
std::vector<std::size_t> columns_of_parts(std::span<const std::string> titles, const Labelling& labelling) {
  std::vector<std::size_t> columns;
  for (const std::string_view labels : labelling.labels) {
    // A lone letter that only abbreviates a label is more likely someone's initial.
    std::string list;
    for (const std::string_view label : words(labels)) {
      if (list.empty() || label.size() > 1) list.append(label).append(" ");
    }
    const std::optional<std::size_t> column = column_titled(titles, list);
    if (!column) return {};
    columns.push_back(*column);
  }
  return columns;
}

}  // namespace

std::optional<AnswerTable> AnswerTable::from_header(std::string_view line, const AnswerContext& context) {
  if (line.find_first_of("0123456789") != std::string_view::npos) return std::nullopt;
  AnswerTable table;
  for (const char separator : {',', ';', '|', '\t'}) {
    if (table_fields(line, separator).size() > 1) table.separator_ = separator;
  }
  const std::vector<std::string> titles = table_fields(line, table.separator_);
  // "S, X, G" is an answer, though X is also the title of a column.
  // The columns g, h and f are no nodes, unless the line begins with one.
  const bool begins_with_name = !titles.empty() && context.name_spelt(titles.front(), false);
  const auto is_name = [&](const std::string& title) {
    return context.name_spelt(title, false) && (begins_with_name || !is_among(title, "g h f"));
  };
  if (2 * std::ranges::count_if(titles, is_name) > std::ssize(titles)) return std::nullopt;
  table.width_ = titles.size();
  const auto column = [&](std::string_view list) { return column_titled(titles, list); };
  table.figure_columns_ = {column("g"), column("h"), column("f")};
  table.has_queues_ =
      column("start searched open closed frontier fringe queue stack parent path 开放列表 关闭列表 父节点 路径")
          .has_value();

  for (const Labelling& labelling : context.naming().labellings) {
    table.columns_ = columns_of_parts(titles, labelling);
    if (table.columns_.empty()) continue;
    table.labelling_ = labelling;
    return table;
  }
  std::optional<std::size_t> names =
      column(fmt::format("x {} node expanded expand current state position", context.noun()));
  if (!names) names = column("order answer 节点 格子 姿态 扩展节点 当前节点 扩展顺序");
  // Whatever it is called, the nodes' column is before their figures.
  if (const auto g = table.figure_columns_[0]; !names && g.value_or(0) > 0 && table.figure_columns_[2]) names = *g - 1;
  // A sentence is no header.
  if (!names || titles.size() < 2 || (table.separator_ == ' ' && !column("step # 步 步骤 序号"))) return std::nullopt;
  table.columns_ = {*names};
  return table;
}

TableRow AnswerTable::figures_in(std::string_view line) const {
  const std::vector<std::string> fields = table_fields(line, separator_);
  const auto field = [&](std::optional<std::size_t> column) {
    return column && *column < fields.size() ? fields[*column] : "";
  };
  return {"", field(figure_columns_[0]), field(figure_columns_[1]), field(figure_columns_[2])};
}

std::optional<AnswerTokens> AnswerTable::names_in(std::string_view line, const AnswerContext& context) const {
  const std::vector<std::string> fields = table_fields(line, separator_);
  // A spare row has only its number.
  if (fields.size() == 1 && std::ranges::min(columns_) > 0 &&
      parse_integer(without_zero_decimals(fields.front()), -9999, 9999))
    return AnswerTokens();
  const bool spills = fields.size() > width_;
  if (fields.size() <= std::ranges::max(columns_) || (spills && (labelling_ || !has_queues_))) return std::nullopt;
  // "Path: ..." is a remark below the table, wherever its separators happen to fall.
  const auto names_remark = [](std::string_view word) {
    return is_among(word, "path route cost total 路径 代价 总代价");
  };
  if (std::ranges::any_of(words(fields.front(), " :("), names_remark) || is_among(fields.front(), "the"))
    return std::nullopt;
  if (labelling_) {
    std::vector<std::string> parts;
    parts.reserve(columns_.size());
    for (const std::size_t column : columns_) parts.push_back(without_zero_decimals(fields[column]));
    const std::optional<std::string> name = context.name_from(parts, *labelling_);
    if (!name) return std::nullopt;
    return AnswerTokens{{.kind = AnswerToken::Kind::Name, .text = join(parts, ","), .name = *name}};
  }
  const std::string& field = fields[columns_.front()];
  AnswerTokens tokens = with_bare_names(answer_tokens(field, context), context, 0);
  if (std::ranges::none_of(tokens, &AnswerToken::is_name) && !is_among(field, "s g")) return std::nullopt;
  for (AnswerToken& token : tokens) {
    if (token.is_name()) token.kind = AnswerToken::Kind::Name;
  }
  return tokens;
}

}  // namespace pathscope
