#include "core/grid/teach/marking.h"

#include <algorithm>

#include "core/formats/csv.h"
#include "core/grid/teach/answer_text.h"
#include "core/teach/following.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostDoubts = 100;
constexpr std::size_t kMostDoubtsShown = 3;

Followed follow_cells(const MarkingScheme& scheme, const Run& fresh, std::span<const Cell> answer) {
  const GridProblem& problem = *scheme.problem;
  std::vector<NodeId> nodes;
  for (const Cell cell : answer) nodes.push_back(problem.grid.is_free(cell) ? id_of(cell) : NodeId::None);
  return follow(fresh, nodes, {id_of(problem.start), id_of(problem.goal), scheme.accept_ties, kLongestAnswer});
}

/// A misread coordinate system shows as an answer that gets further once it is put right.
Mistake mistake_in_coordinates(const MarkingScheme& scheme, const Run& fresh, const Marks& marks, Cell given) {
  const Notation notation = scheme.settings.notation(scheme.problem->grid);
  const auto swapped = [&](Cell cell) { return notation.cell(notation.numbers(cell)[1], notation.numbers(cell)[0]); };
  const auto lowered = [&](Cell cell) {
    return notation.cell(notation.numbers(cell)[0] - 1, notation.numbers(cell)[1] - 1);
  };
  const auto put_right = [&](auto change) {
    std::vector<Cell> changed(marks.read.size());
    std::ranges::transform(marks.read, changed.begin(), change);
    return follow_cells(scheme, fresh, changed);
  };
  const auto gets_further = [&](const Followed& other) { return other.correct || other.right > marks.right + 1; };
  if (gets_further(put_right(swapped)) || (marks.expected == swapped(given) && marks.mistake == Mistake::NotInStart))
    return Mistake::SwappedXAndY;
  if (gets_further(put_right(lowered))) return Mistake::CountedFromOne;
  const bool upside_down = marks.mistake == Mistake::NotInStart &&
                           put_right([&](Cell cell) { return Cell{cell.x, notation.height - 1 - cell.y}; }).correct;
  return upside_down ? Mistake::RowsUpsideDown : marks.mistake;
}

Result<Marks> mark_read(const MarkingScheme& scheme, Answer answer) {
  const Result<std::unique_ptr<Run>> fresh = scheme.index ? make_run(scheme.problem, scheme.settings, *scheme.index)
                                                          : make_run(scheme.problem, scheme.settings);
  if (!fresh) return error_of(fresh);
  if (answer.cells.empty()) return fail("the answer is empty");
  const Followed followed = follow_cells(scheme, **fresh, answer.cells);
  Marks marks{.right = followed.right,
              .of = followed.of,
              .correct = followed.correct,
              .mistake = followed.mistake,
              .reason = followed.reason,
              .read = std::move(answer.cells),
              .passed_over = std::move(answer.passed_over)};
  if (followed.expected != NodeId::None) marks.expected = cell_of(followed.expected);
  if (followed.wrong_at < marks.read.size()) {
    const Cell given = marks.read[followed.wrong_at];
    const Grid& grid = scheme.problem->grid;
    marks.given = given;
    if (marks.reason.empty()) {
      marks.reason = fmt::format("{} is {}.", scheme.settings.notation(grid).place(given),
                                 grid.contains(given) ? "a wall" : "off the map");
    }
    marks.mistake = mistake_in_coordinates(scheme, **fresh, marks, given);
  }

  for (const Doubt& doubt : answer.doubts) {
    const bool explains = !marks.correct && followed.wrong_at >= doubt.first && followed.wrong_at <= doubt.last;
    if ((doubt.even_if_right || explains) && std::ranges::count(marks.doubts, doubt.reason) == 0)
      marks.doubts.push_back(doubt.reason);
    if (marks.doubts.size() == kMostDoubts) break;
  }
  return marks;
}

/// "line 2: ...; line 5: ...; and 4 more."
std::string doubts_in_words(const Marks& marks) {
  const std::size_t shown = std::min(marks.doubts.size(), kMostDoubtsShown);
  return join(std::span(marks.doubts).first(shown), "; ") +
         (shown < marks.doubts.size() ? fmt::format("; and {} more.", marks.doubts.size() - shown) : ".");
}

}  // namespace

Result<Marks> mark_answer(const MarkingScheme& scheme, std::span<const Cell> answer) {
  return mark_read(scheme, {.cells = {answer.begin(), answer.end()}});
}

Result<Marks> mark_text(const MarkingScheme& scheme, std::string_view bytes) {
  return read_answer(bytes, AnswerContext::of(*scheme.problem, scheme.settings.coordinates))
      .and_then([&](Answer answer) { return mark_read(scheme, std::move(answer)); });
}

std::string verdict_of(const Marks& marks) {
  const std::string doubt = marks.doubtful() ? fmt::format("Doubtful: {} As read: ", doubts_in_words(marks)) : "";
  if (marks.correct) return fmt::format("{}Correct: all {}.", doubt, counted(marks.of, "step"));
  return fmt::format("{}Step {} is the first that is wrong. {}{}", doubt, marks.right + 1, marks.reason,
                     marks.mistake != Mistake::None ? fmt::format(" Likely mistake: {}.", name_of(marks.mistake)) : "");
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
  std::string csv =
      csv_row({"student", "result", "steps_right", "steps", "first_wrong_step", "likely_mistake", "comment"});
  for (const auto& [name, marks] : answers) {
    const std::string student = readable_name(name);
    if (!marks) {
      csv += csv_row({csv_text(student), "unreadable", "", "", "", "", csv_text(marks.error())});
      continue;
    }
    const char* as_read = marks->correct ? "correct" : "wrong";
    csv += csv_row({csv_text(student), marks->doubtful() ? "doubtful" : as_read, std::to_string(marks->right),
                    std::to_string(marks->of), marks->correct ? "" : std::to_string(marks->right + 1),
                    std::string(name_of(marks->mistake)),
                    csv_text(marks->doubtful() ? verdict_of(*marks) : marks->reason)});
  }
  return csv;
}

}  // namespace pathscope
