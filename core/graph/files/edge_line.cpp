#include "core/graph/files/edge_line.h"

#include <algorithm>
#include <array>

#include "core/graph/files/graph_readers.h"

namespace pathscope {
namespace {

// The words in this file are looked for in users' files, and are not translated.

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kQuotePairs{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

/// The length of the quoted text that begins at `at`, or 0. An apostrophe inside a word opens nothing.
std::size_t quoted_length(std::string_view text, std::size_t at) {
  if (text[at] != '"' && text[at] != '\'' && text[at] != '\xE2') return 0;
  if (at > 0 && text[at] == '\'' && std::string_view(" \t,;|([{>-:=").find(text[at - 1]) == kNowhere) return 0;
  for (const auto& [open, close] : kQuotePairs) {
    if (!text.substr(at).starts_with(open)) continue;
    std::size_t end = text.find(close, at + open.size());
    while (end != kNowhere && text.substr(end).starts_with("\"\"") && close == "\"") end = text.find(close, end + 2);
    return end == kNowhere ? 0 : end + close.size() - at;
  }
  return 0;
}

/// The first place outside quotes and brackets, from `at` on, that passes the test.
template <class Test>
std::size_t find_outside(std::string_view text, std::size_t at, Test is_it) {
  for (int depth = 0; at < text.size(); at += std::max<std::size_t>(1, quoted_length(text, at))) {
    const char letter = text[at];
    if ((letter == ')' || letter == ']' || letter == '}') && depth > 0) --depth;
    if (depth == 0 && is_it(at)) return at;
    depth += letter == '(' || letter == '[' || letter == '{' ? 1 : 0;
  }
  return kNowhere;
}

std::size_t find_letter(std::string_view text, char letter, std::size_t from = 0) {
  if (text.find(letter, from) == kNowhere) return kNowhere;
  return find_outside(text, from, [&](std::size_t at) { return text[at] == letter; });
}

std::string_view without_ending(std::string_view text, std::string_view letters) {
  return text.substr(0, text.find_last_not_of(letters) + 1);
}

struct Link {
  enum class Way : std::uint8_t { Forward, Backward, Both };

  std::string_view sign;
  Way way = Way::Both;
  std::size_t at = kNowhere;
};

Link find_link(std::string_view text) {
  using enum Link::Way;
  // Each comes before any that it begins with.
  static constexpr std::array<Link, 15> kLinks{{{"<-->"},
                                                {"<->"},
                                                {"↔"},
                                                {"-->", Forward},
                                                {"->", Forward},
                                                {"=>", Forward},
                                                {"→", Forward},
                                                {"–>", Forward},
                                                {"<--", Backward},
                                                {"<-", Backward},
                                                {"←", Backward},
                                                {"--"},
                                                {"- "},
                                                {"–"},
                                                {"—"}}};
  Link found;
  if (text.find_first_of("-=\xE2") == kNowhere) return found;
  const std::size_t place = find_outside(text, 0, [&](std::size_t at) {
    const auto* link =
        std::ranges::find_if(kLinks, [&](const Link& one) { return text.substr(at).starts_with(one.sign); });
    if (at == 0 || link == kLinks.end()) return false;
    found = *link;
    return true;
  });
  found.at = place;
  return found;
}

/// NetworkX ends a line in the edge's attributes: {'weight': 3}. Cuts them off, and returns the cost among them.
std::string_view take_attributes(std::string_view& text) {
  const std::size_t open = text.ends_with('}') ? find_letter(text, '{') : kNowhere;
  if (open == kNowhere) return "";
  const std::vector<std::string_view> parts = words(text.substr(open), "{}:,'\" ");
  text = without_ending(text.substr(0, open), " \t,");
  const auto key =
      std::ranges::find_if(parts, [](std::string_view part) { return part == "weight" || part == "cost"; });
  return key != parts.end() && key + 1 != parts.end() ? key[1] : "";
}

EdgeFields linked_fields(std::string_view text, const Link& link) {
  const std::string_view left = without_ending(text.substr(0, link.at), " \t,;");
  std::string_view right = text.substr(link.at + link.sign.size());
  right.remove_prefix(std::min(right.size(), right.find_first_not_of(" \t,;")));
  auto [name, figure] = name_and_figure(right);
  // In "Room 1 -> Room 2" the number is part of the name.
  const auto [stem, number] = name_and_figure(left);
  if (!figure.empty() && !number.empty() && stem == name) std::tie(name, figure) = std::pair(right, "");
  // In "S -> A three" the last word is no part of the name, but a cost that cannot be read.
  if (const std::size_t space = right.find(' '); figure.empty() && space <= 2 && left.size() <= 2 &&
                                                 quoted_length(right, 0) == 0 && find_link(right).at == kNowhere &&
                                                 !right.starts_with('('))
    std::tie(name, figure) = std::pair(right.substr(0, space), trim(right.substr(space)));
  EdgeFields edge{{unquoted(left), unquoted(name)},
                  link.way == Link::Way::Both ? EdgeFields::Joint::Dash : EdgeFields::Joint::Arrow,
                  !name.empty() && find_link(name).at != kNowhere};
  if (link.way == Link::Way::Backward) std::swap(edge.fields[0], edge.fields[1]);
  if (!figure.empty()) edge.fields.push_back(with_decimal_point(std::string(figure)));
  return edge;
}

}  // namespace

std::string_view bare_line(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#') || line.starts_with('%') || line.starts_with("//")) return "";
  if (line.find_first_of("#/") != kNowhere) {
    line = line.substr(0, find_outside(line, 0, [&](std::size_t at) {
                         return (line[at] == ' ' || line[at] == '\t') &&
                                (line.substr(at + 1).starts_with("# ") || line.substr(at + 1).starts_with("//"));
                       }));
  }
  line = without_ending(line, " \t,;");
  if (!line.starts_with('(') && !line.starts_with('[')) return line;
  const std::size_t close = find_outside(line, 0, [&](std::size_t at) { return line[at] == ')' || line[at] == ']'; });
  return close == line.size() - 1 ? trim(line.substr(1, close - 1)) : line;
}

std::vector<std::string_view> cut_outside_quotes(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t first = 0; first <= text.size();) {
    const std::size_t end = std::min(text.size(), find_outside(text, first, [&](std::size_t at) {
                                       return text[at] == separator || (separator == ' ' && text[at] == '\t');
                                     }));
    if (end > first || separator != ' ') parts.push_back(trim(text.substr(first, end - first)));
    first = end + 1;
  }
  return parts;
}

std::vector<std::string_view> statements_in(std::string_view line) {
  const auto is_whole = [](std::string_view part) {
    return !part.empty() && (directive_in(part) || find_link(part).at != kNowhere);
  };
  std::vector<std::string_view> parts{line};
  if (line.find_first_of(",;") == kNowhere || !is_whole(line)) return parts;
  if (std::vector<std::string_view> cut = cut_outside_quotes(line, ';'); std::ranges::all_of(cut, is_whole))
    parts = std::move(cut);
  std::vector<std::string_view> statements;
  for (const std::string_view part : parts) {
    std::vector<std::string_view> cut = cut_outside_quotes(part, ',');
    if (!std::ranges::all_of(cut, is_whole)) cut = {part};
    statements.insert(statements.end(), cut.begin(), cut.end());
  }
  return statements;
}

std::string with_decimal_point(std::string figure) {
  const std::size_t comma = figure.find(',');
  const bool digits_only = figure.find_first_not_of("-0123456789,") == kNowhere;
  const bool thousands = figure.size() - comma == 4 && !figure.starts_with("0,");
  if (comma != kNowhere && comma == figure.rfind(',') && digits_only && !thousands) figure[comma] = '.';
  return figure;
}

std::string unquoted(std::string_view field) {
  field = trim(field);
  if (field.empty() || quoted_length(field, 0) != field.size()) return std::string(field);
  const std::size_t quote = field.front() == '\xE2' ? 3 : 1;
  std::string inner;
  for (std::size_t i = quote; i + quote < field.size(); i += field[i] == '"' && field.front() == '"' ? 2 : 1)
    inner += field[i];
  return inner;
}

std::pair<std::string_view, std::string_view> name_and_figure(std::string_view text) {
  const std::string_view open = without_ending(text, " )]");
  std::size_t cut = open.find_last_of(" \t:=([,;");
  // A comma between digits is the figure's own, if something else parts that from the name.
  if (cut != kNowhere && cut > 0 && open[cut] == ',' && open[cut - 1] >= '0' && open[cut - 1] <= '9') {
    const std::size_t earlier = open.find_last_not_of("-0123456789", cut - 1);
    if (earlier != kNowhere && earlier > 0 && std::string_view(" \t:=;").find(open[earlier]) != kNowhere) cut = earlier;
  }
  if (cut == kNowhere) return {text, ""};
  const std::string_view figure = open.substr(cut + 1);
  const bool bracketed = open[cut] == '(' || open[cut] == '[';
  std::string_view name = without_ending(open.substr(0, cut), " \t:=,;");
  if (name.ends_with(" -")) name = trim(name.substr(0, name.size() - 1));
  const bool is_figure = is_any_number(figure.substr(0, figure.find(',')));
  if (name.empty() || !is_figure || bracketed != (open.size() < text.size()) || text.ends_with('"')) return {text, ""};
  return {name, figure};
}

std::optional<Directive> directive_in(std::string_view statement) {
  using enum Directive::Kind;
  constexpr std::array<std::pair<Directive::Kind, std::string_view>, 5> kKeys{
      {{Start, "start start_state initial source 起点"},
       {Goal, "goal goals goal_states target end 终点 目标"},
       {Nodes, "node nodes vertices 节点"},
       {Estimates, "h heuristic heuristics"},
       {Edges, "edges graph"}}};
  const std::size_t sign = statement.find_first_of(":=");
  if (sign == kNowhere || statement.substr(sign).starts_with("=>")) return std::nullopt;
  if (statement.starts_with("h(") || statement.starts_with("h[")) return Directive{Estimates, statement};
  const std::string key = lower_case(trim(statement.substr(0, sign)));
  for (const auto& [kind, list] : kKeys) {
    if (std::ranges::count(words(list), key) > 0)
      return Directive{kind, trim(statement.substr(sign + 1)), key.find("_state") != kNowhere};
  }
  return std::nullopt;
}

char separator_of(std::string_view statement) {
  for (const char separator : {'\t', ';', '|'}) {
    if (find_letter(statement, separator) != kNowhere) return separator;
  }
  const std::size_t comma = find_letter(statement, ',');
  if (comma == kNowhere) return ' ';
  // "S A 1,5"
  const bool decimal = statement.find_first_not_of("0123456789", comma + 1) == kNowhere &&
                       is_any_number(name_and_figure(statement.substr(0, comma)).second) &&
                       cut_outside_quotes(statement, ' ').size() == 3;
  return decimal ? ' ' : ',';
}

EdgeFields table_fields(std::string_view statement, char separator) {
  EdgeFields row;
  for (const std::string_view field : cut_outside_quotes(statement, separator))
    row.fields.push_back(unquoted(separator == '\t' ? without_ending(field, ",") : field));
  return row;
}

EdgeFields edge_fields(std::string_view statement) {
  const std::string_view attribute = take_attributes(statement);
  if (statement.empty()) return {};
  const Link link = find_link(statement);
  const char separator = separator_of(statement);
  if (link.at != kNowhere) {
    // In "Bad - Ems,Mainz,3" the dash is part of a name.
    const std::vector<std::string_view> row = cut_outside_quotes(statement, separator);
    const bool in_field = separator != ' ' && link.way == Link::Way::Both && row.size() == 3 && is_any_number(row[2]) &&
                          name_and_figure(row[0]).second.empty() && name_and_figure(row[1]).second.empty();
    if (!in_field) return linked_fields(statement, link);
  }
  EdgeFields edge = table_fields(statement, separator);
  // Several tabs may only line the columns up.
  if (separator == '\t') std::erase(edge.fields, "");
  if (edge.fields.size() == 3) edge.fields[2] = with_decimal_point(std::move(edge.fields[2]));
  if (!attribute.empty()) edge.fields.emplace_back(attribute);
  // "S-A 3"
  if (edge.fields.size() == 2 && is_any_number(edge.fields[1]) && quoted_length(statement, 0) == 0) {
    const std::vector<std::string_view> ends = split(edge.fields[0], '-');
    if (ends.size() == 2 && !ends[0].empty() && !ends[1].empty())
      return {{std::string(ends[0]), std::string(ends[1]), edge.fields[1]}, EdgeFields::Joint::Hyphen};
  }
  return edge;
}

}  // namespace pathscope
