#include "core/teach/marking.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/catalogue.h"
#include "core/formats/csv.h"
#include "core/teach/answer_text.h"
#include "core/teach/following.h"
#include "core/teach/misconceptions.h"

namespace pathscope {
namespace {

constexpr std::string_view kUnreadName = "?";
constexpr std::size_t kMostDoubts = 100;
constexpr std::size_t kMostDoubtsShown = 3;

std::string as_sentence(std::string error) {
  if (error.front() >= 'a' && error.front() <= 'z') error.front() = static_cast<char>(error.front() - 'a' + 'A');
  return error + ".";
}

std::vector<NodeId> nodes_named(const Space& space, std::span<const std::string> names) {
  std::vector<NodeId> nodes;
  nodes.reserve(names.size());
  for (const std::string& name : names) nodes.push_back(space.node_named(name).value_or(NodeId::None));
  return nodes;
}

/// Those that the table gives, if the search has such figures. A path and a cost beside a bare order are no table.
TableParts parts_to_mark(const Space& space, const Run& fresh, const Table& table) {
  TableParts parts = parts_given(table);
  const bool scored = fresh.row_of(space.start()).f.has_value();
  parts.h = parts.h && parts_asked(space, fresh).h;
  parts.f = parts.f && scored;
  parts.path = parts.path && parts.any_figures();
  parts.cost = parts.cost && parts.any_figures();
  return parts;
}

/// The mistake behind a wrong order that no misconception about the search explains.
Mistake plain_mistake(const MarkingScheme& scheme, const Run& fresh, std::span<const NodeId> order, Mistake at_first) {
  const Space& space = *scheme.space;
  const auto is_right = [&](std::span<const NodeId> nodes) { return follow(space, fresh, nodes, {}).correct; };
  if (at_first == Mistake::StoppedEarly || at_first == Mistake::WentOn) return at_first;
  if (at_first == Mistake::BrokeTieRule && is_right(order)) return at_first;
  std::vector<NodeId> once(order.begin(), order.end());
  std::set<NodeId> seen;
  std::erase_if(once, [&](NodeId node) { return !seen.insert(node).second; });
  if (at_first == Mistake::ExpandedTwice && is_right(once)) return at_first;
  const bool is_path = once.size() == order.size() && order.back() != NodeId::None && space.is_goal(order.back()) &&
                       cost_of_walk(fresh, with_ends(space, order));
  return is_path ? Mistake::PathForOrder : Mistake::None;
}

void name_mistake(Marks& marks, const MarkingScheme& scheme, const Run& fresh, const Table& table, Mistake at_first) {
  const Space& space = *scheme.space;
  const std::vector<NodeId> order = nodes_named(space, marks.read);
  if (!marks.order_correct) marks.mistake = plain_mistake(scheme, fresh, order, at_first);
  TableParts figures = parts_to_mark(space, fresh, table);
  figures.path = figures.cost = false;
  const bool settled = marks.order_correct ? credit_for(space, fresh, table, order, {figures}).faults.empty()
                                           : marks.mistake != Mistake::None && marks.mistake != Mistake::PathForOrder;
  if (settled) return;
  const std::vector<Misconception> ideas = misconceptions_behind(space, fresh, order, table);
  // In a symmetrical problem a wrong search can look like a right one with its names misread.
  const bool may_be_misread = !marks.order_correct && std::ranges::count(marks.read, kUnreadName) == 0 &&
                              (ideas.empty() || at_first == Mistake::NotInStart);
  for (const Misreading& misreading : may_be_misread ? space.naming().misreadings : std::vector<Misreading>()) {
    std::vector<std::string> names(marks.read.size());
    std::ranges::transform(marks.read, names.begin(), misreading.correct);
    if (!follow(space, fresh, nodes_named(space, names), {scheme.accept_ties}).correct) continue;
    marks.mistake = Mistake::Misreading;
    marks.misreading = misreading.title;
    return;
  }
  if (ideas.empty()) return;
  for (const Misconception& idea : std::span(ideas).subspan(1)) marks.other_mistakes.push_back(idea.title);
  if (marks.mistake == Mistake::PathForOrder) marks.other_mistakes.push_back(name_of(marks.mistake));
  marks.mistake = ideas.front().mistake;
  marks.misreading = ideas.front().title;
}

/// The table has a row for each name of the answer.
Result<Marks> mark_read(const MarkingScheme& scheme, Answer answer, const Table& table) {
  const Space& space = *scheme.space;
  const Result<std::unique_ptr<Run>> fresh = space.make_run();
  if (!fresh) return error_of(fresh);
  if (answer.names.empty()) return refuse("the answer is empty");

  const std::vector<NodeId> order = nodes_named(space, answer.names);
  const Followed followed = follow(space, **fresh, order, {scheme.accept_ties, kLongestAnswer});
  const TableParts asked = scheme.whole_table ? parts_asked(space, **fresh) : parts_to_mark(space, **fresh, table);
  Marks marks{.right = followed.right,
              .of = followed.of,
              .order_correct = followed.correct,
              .expected = followed.expected,
              .reason = followed.reason,
              .read = std::move(answer.names),
              .passed_over = std::move(answer.passed_over),
              .credit = credit_for(space, **fresh, table, order, {asked, scheme.accept_ties, scheme.whole_table}),
              .has_table = asked.any()};
  marks.correct = marks.order_correct && marks.credit.faults.empty();
  if (followed.wrong_at < marks.read.size()) {
    marks.given = marks.read[followed.wrong_at];
    if (const Result<NodeId> node = space.node_named(*marks.given); !node && marks.reason.empty())
      marks.reason = as_sentence(node.error());
  }
  if (!marks.correct) name_mistake(marks, scheme, **fresh, table, followed.mistake);
  for (const Doubt& doubt : answer.doubts) {
    const bool at_the_mistake =
        !marks.order_correct && followed.wrong_at >= doubt.first && followed.wrong_at <= doubt.last;
    if ((doubt.even_if_right || at_the_mistake) && std::ranges::count(marks.doubts, doubt.reason) == 0)
      marks.doubts.push_back(doubt.reason);
    if (marks.doubts.size() == kMostDoubts) break;
  }
  return marks;
}

/// "Doubtful: line 2: ...; line 5: ...; and 4 more. As read:"
std::string doubts_in_words(const Marks& marks) {
  const std::size_t shown = std::min(marks.doubts.size(), kMostDoubtsShown);
  const std::string listed = join(std::span(marks.doubts).first(shown), "; ");
  if (shown == marks.doubts.size()) return tr("Doubtful: {doubts}. As read:", {{"doubts", listed}});
  return tr("Doubtful: {doubts}; and {count} more. As read:",
            {{"doubts", listed}, {"count", marks.doubts.size() - shown}});
}

std::string mistake_in_words(const Marks& marks) {
  if (marks.mistake == Mistake::None) return "";
  std::string likely = likely_mistake_sentence(marks.mistake, marks.likely_mistake());
  std::vector<std::string> others;
  others.reserve(marks.other_mistakes.size());
  for (const std::string_view title : marks.other_mistakes) others.push_back(tr(title));
  if (others.empty()) return likely;
  return paragraph({likely, tr("It would also come of: {mistakes}.", {{"mistakes", join(others, "; ")}})});
}

std::string table_in_words(const Marks& marks) {
  constexpr std::size_t kMostShown = 6;
  if (!marks.has_table) return "";
  const std::vector<std::string>& faults = marks.credit.faults;
  const std::size_t shown = std::min(faults.size(), kMostShown);
  const auto more = static_cast<std::int64_t>(faults.size() - shown);
  return paragraph({join(std::span(faults).first(shown), " "),
                    more > 0 ? tr_n("There is {count} more fault.", "There are {count} more faults.", more) : "",
                    tr("{points} of {most} points.", {{"points", marks.credit.points}, {"most", marks.credit.of}})});
}

}  // namespace

Result<Marks> mark_answer(const MarkingScheme& scheme, std::span<const NodeId> answer) {
  std::vector<std::string> names(answer.size());
  std::ranges::transform(answer, names.begin(), scheme.space->words().name);
  const Table table = table_in("", *scheme.space, names);
  return mark_read(scheme, {.names = std::move(names)}, table);
}

Result<Marks> mark_text(const MarkingScheme& scheme, std::string_view bytes) {
  return read_answer(bytes, *scheme.space).and_then([&](Answer answer) {
    const Table table = table_in(bytes, *scheme.space, answer.names);
    return mark_read(scheme, std::move(answer), table);
  });
}

Result<Marks> mark_table(const MarkingScheme& scheme, Table table) {
  std::erase(table.rows, TableRow());
  Answer answer;
  for (const TableRow& row : table.rows) {
    const Result<std::string> name = name_in(row, *scheme.space);
    if (!name)
      answer.doubts.push_back(
          {tr("step {step}: {cause}", {{"step", answer.names.size() + 1}, {"cause", name.error()}})});
    answer.names.push_back(name.value_or(std::string(kUnreadName)));
  }
  return mark_read(scheme, std::move(answer), table);
}

std::string verdict_of(const Marks& marks) {
  const std::string doubt = marks.doubtful() ? doubts_in_words(marks) : "";
  const std::string order = marks.correct ? tr_n("Correct: all {count} step.", "Correct: all {count} steps.", marks.of)
                            : marks.order_correct
                                ? tr("The order is right.")
                                : tr("Step {step} is the first that is wrong.", {{"step", marks.right + 1}});
  return paragraph({doubt, order, marks.reason, mistake_in_words(marks), table_in_words(marks)});
}

Json marks_json(const Space& space, const Marks& marks) {
  const Naming naming = space.naming();
  const auto name_json = [&](const std::string& name) {
    if (const Result<NodeId> node = space.node_named(name)) return space.node_json(*node);
    return naming.json && name != kUnreadName ? naming.json(name) : Json(name);
  };
  Json read = Json::array();
  for (const std::string& name : marks.read) read.push_back(name_json(name));
  return {{"correct", marks.correct},
          {"steps_right", marks.right},
          {"steps", marks.of},
          {"first_wrong_step", marks.order_correct ? Json() : Json(marks.right + 1)},
          {"given", marks.given ? name_json(*marks.given) : Json()},
          {"expected", marks.expected != NodeId::None ? space.node_json(marks.expected) : Json()},
          {"mistake", marks.mistake == Mistake::None ? Json() : Json(marks.likely_mistake())},
          {"sentence", verdict_of(marks)},
          {"doubtful", marks.doubtful()},
          {"doubts", marks.doubts},
          {"read", read},
          {"passed_over", marks.passed_over},
          {"order_correct", marks.order_correct},
          {"other_mistakes", marks.other_mistakes},
          {"points", marks.credit.points},
          {"out_of", marks.credit.of},
          {"wrong_steps", marks.credit.wrong_steps},
          {"faults", marks.credit.faults}};
}

std::string readable_name(std::string_view name) {
  if (valid_utf8(name) == name) return std::string(name);
  std::string escaped;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    escaped += byte < 0x80 ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

std::string marks_csv(std::span<const MarkedAnswer> answers) {
  std::string csv = csv_row({"student", "result", "steps_right", "steps", "first_wrong_step", "likely_mistake",
                             "comment", "points", "out_of"});
  for (const auto& [name, marks] : answers) {
    const std::string student = readable_name(name);
    if (!marks) {
      csv += csv_row({csv_text(student), "unreadable", "", "", "", "", csv_text(marks.error()), "", ""});
      continue;
    }
    const char* as_read = marks->correct ? "correct" : "wrong";
    csv += csv_row({csv_text(student), marks->doubtful() ? "doubtful" : as_read, std::to_string(marks->right),
                    std::to_string(marks->of), marks->order_correct ? "" : std::to_string(marks->right + 1),
                    std::string(marks->likely_mistake()),
                    csv_text(marks->doubtful() || marks->has_table ? verdict_of(*marks) : marks->reason),
                    std::to_string(marks->credit.points), std::to_string(marks->credit.of)});
  }
  return csv;
}

}  // namespace pathscope
