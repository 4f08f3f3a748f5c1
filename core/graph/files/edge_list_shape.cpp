#include "core/graph/files/edge_list_shape.h"

#include <algorithm>
#include <set>

#include "core/graph/files/graph_readers.h"

namespace pathscope {
namespace {

// The words in this file are looked for in users' files, and are not translated.

std::optional<std::size_t> column_called(const std::vector<std::string>& titles, std::string_view list) {
  for (const std::string_view wanted : words(list)) {
    for (std::size_t i = 0; i < titles.size(); ++i) {
      const std::string title = lower_case(titles[i]);
      if (std::ranges::count(words(title, " _-()"), wanted) > 0) return i;
    }
  }
  return std::nullopt;
}

bool has_cost(const EdgeFields& row) { return row.fields.size() == 3 && is_any_number(row.fields[2]); }

/// Whether a row with no cost is an edge all the same: its names are short, or one of them is in a later row.
bool names_nodes(const EdgeFields& row, std::span<const TextLine> later) {
  constexpr std::size_t kLinesSearched = 200;
  if (row.fields.size() < 2 || row.fields.size() > 3) return false;
  if (row.fields[0].size() <= 2 && row.fields[1].size() <= 2) return true;
  return std::ranges::any_of(later.first(std::min(later.size(), kLinesSearched)), [&](const TextLine& line) {
    const std::vector<std::string> fields = edge_fields(bare_line(line.text)).fields;
    const auto is_shared = [&](const std::string& name) { return name == row.fields[0] || name == row.fields[1]; };
    return fields.size() > 1 && (is_shared(fields[0]) || is_shared(fields[1]));
  });
}

/// "5 7" above seven edges with costs, as programming contests write a graph.
bool counts_the_rest(std::span<const TextLine> lines) {
  const std::vector<std::string_view> counts = words(lines.front().text, " \t,");
  return counts.size() == 2 && lines.size() > 1 && is_any_number(counts[0]) &&
         counts[1] == std::to_string(lines.size() - 1) && has_cost(edge_fields(bare_line(lines[1].text)));
}

bool could_be_name(std::string_view field) {
  const auto is_letter = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || (byte >= 0xC3 && byte != 0xE2 && byte < 0xF0);
  };
  return !field.empty() && (is_letter(field.front()) || field.front() == '(') && !field.ends_with(':') &&
         field.find('#') == std::string_view::npos;
}

/// What a file's first lines show.
struct ListEvidence {
  int edges = 0;
  int costed = 0;
  int linked = 0;
  int others = 0;
  bool header = false;
  bool walls = false;
  std::string start;
  std::multiset<std::string> mentions;
  std::set<std::string> nodes;

  void note(std::string_view line) {
    const std::string_view text = bare_line(line);
    walls |= trim(line).starts_with("##") || (trim(line).starts_with('#') && trim(line).ends_with('#'));
    if (text.empty()) return;
    for (const std::string_view statement : statements_in(text)) {
      if (const std::optional<Directive> directive = directive_in(statement)) {
        if (directive->kind == Directive::Kind::Start) start = unquoted(directive->rest);
        header |= directive->berkeley;
      } else {
        note_row(edge_fields(statement), statement);
      }
    }
  }

  void note_row(const EdgeFields& row, std::string_view text) {
    if (edges == 0 && header_in(row)) header = true;
    if (row.fields.size() < 2 || row.fields.size() > 3 || row.chain || !could_be_name(row.fields[0]) ||
        !could_be_name(row.fields[1])) {
      ++others;
      return;
    }
    ++edges;
    costed += has_cost(row) ? 1 : 0;
    // "S--G" may be a row of a map.
    linked += row.joint == EdgeFields::Joint::Arrow ||
                      (row.joint == EdgeFields::Joint::Dash && has_cost(row) && words(text).size() > 1)
                  ? 1
                  : 0;
    nodes.insert(row.fields.begin(), row.fields.begin() + 2);
    mentions.insert(row.fields.begin(), row.fields.begin() + 2);
  }
};

}  // namespace

std::optional<EdgeColumns> header_in(const EdgeFields& row) {
  const std::vector<std::string>& titles = row.fields;
  if (row.joint != EdgeFields::Joint::None || std::ranges::any_of(titles, is_any_number)) return std::nullopt;
  const auto from = column_called(titles, "from source src origin tail start node1 city1 fromnodeid 起点");
  const auto to = column_called(titles, "to target dst dest destination head end node2 city2 tonodeid 终点");
  const auto cost = column_called(titles, "cost weight distance dist length km miles time 代价 权重 距离");
  if (from && to && from != to) {
    const bool third_is_cost = titles.size() == 3 && *from + *to == 1 && !column_called(titles, "type label id name");
    return EdgeColumns{*from,         *to, cost || !third_is_cost ? cost : 2, column_called(titles, "type"),
                       titles.size(), true};
  }
  const bool by_letters = titles == std::vector<std::string>{"u", "v", "w"};
  return titles.size() == 3 && (cost == 2U || by_letters) ? std::optional(EdgeColumns{.titled = true}) : std::nullopt;
}

std::size_t first_sure_line(std::span<const TextLine> lines) {
  if (!lines.empty() && counts_the_rest(lines)) return 1;
  std::size_t titles = 0;
  for (std::size_t i = 0; i < lines.size() && titles <= 4; ++i) {
    const std::string_view text = bare_line(lines[i].text);
    if (text.empty()) continue;
    const EdgeFields row = edge_fields(text);
    // A title with a dash in it looks like an edge, but has more words.
    const bool linked = row.joint != EdgeFields::Joint::None &&
                        words(text).size() <= 3 + (row.joint == EdgeFields::Joint::Arrow ? 4U : 0U);
    if (directive_in(text) || header_in(row) || has_cost(row) || linked) return i;
    if (names_nodes(row, lines.subspan(i + 1))) return i;
    ++titles;
  }
  return 0;
}

void keep_berkeley_graph(std::vector<TextLine>& lines) {
  constexpr std::string_view kFence = R"(""")";
  const auto opens = [](const TextLine& line, std::string_view key) {
    return line.text.starts_with(key) && trim(line.text).ends_with(R"(""")");
  };
  const auto top = std::span(lines).first(std::min<std::size_t>(lines.size(), 200));
  if (std::ranges::none_of(top, [&](const TextLine& line) { return opens(line, "graph:"); })) return;
  bool inside = false;
  std::vector<TextLine> kept;
  for (const TextLine& line : lines) {
    inside = opens(line, "graph:") || opens(line, "heuristic:") || (inside && trim(line.text) != kFence);
    if (inside) kept.push_back(line);
  }
  lines = std::move(kept);
}

bool looks_like_edge_list(std::span<const TextLine> lines) {
  constexpr std::size_t kLinesLookedAt = 200;
  lines = lines.first(std::min(lines.size(), kLinesLookedAt));
  ListEvidence seen;
  for (const TextLine& line : lines.subspan(first_sure_line(lines))) seen.note(line.text);
  if (seen.header) return true;
  if (seen.edges == 0 || seen.edges < seen.others) return false;
  if (2 * seen.linked >= seen.edges || seen.nodes.contains(seen.start)) return true;
  // A narrow map has two or three symbols to a row too, but of few kinds: digits, these letters, and one A and B.
  const auto unlike_a_cell = [&](const std::string& name) {
    if (name == "A" || name == "B") return seen.mentions.count(name) > 1;
    return name.find_first_not_of("SGXOWEFsgxowef0123456789.") != std::string::npos;
  };
  const bool named = std::ranges::any_of(seen.nodes, unlike_a_cell);
  const bool lettered =
      std::ranges::none_of(seen.nodes, [](const std::string& name) { return is_any_number(with_decimal_point(name)); });
  if (seen.walls && seen.costed < 2) return false;
  if (2 * seen.costed >= seen.edges && lettered &&
      (named || (seen.costed == seen.edges && (seen.edges > 1 || seen.nodes.contains("A")))))
    return seen.others < seen.edges;
  return seen.others == 0 && (seen.nodes.size() > 12 || (named && lettered && seen.edges > 1 && seen.nodes.size() > 2));
}

}  // namespace pathscope
