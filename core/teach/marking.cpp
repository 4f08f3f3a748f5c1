#include "core/teach/marking.h"

#include <algorithm>

#include "core/formats/csv.h"
#include "core/teach/answer_text.h"
#include "core/teach/guided_run.h"
#include "core/timeline/walker_run.h"

namespace pathscope {
namespace {

/// Nothing if the cell may come next.
std::optional<Judgement> fault_in(const Run& run, const GridProblem& problem, Cell cell, const FirstCosts& first_costs,
                                  bool accept_ties) {
  const bool on_map = problem.grid.contains(cell);
  Judgement judged = judge(run, id_of(on_map ? cell : problem.start), first_costs);
  if (!problem.grid.is_free(cell)) {
    return Judgement{Judgement::Kind::Wrong, judged.expected, Mistake::NotInStart,
                     fmt::format("({}) is {}.", to_text(cell), on_map ? "a wall" : "off the map")};
  }
  const bool tie = judged.kind == Judgement::Kind::Tie;
  if (judged.kind == Judgement::Kind::Right || (tie && accept_ties)) return std::nullopt;
  if (tie) judged.mistake = Mistake::BrokeTieRule;
  return judged;
}

/// Follows the answer for as long as it is right.
Marks follow(const MarkingScheme& scheme, const Run& fresh, std::vector<Cell> answer) {
  const GridProblem& problem = *scheme.problem;
  // A walker's first step is the one off S.
  const bool has_s = answer.front() == problem.start;
  if (walker_in(fresh) != nullptr && has_s) answer.erase(answer.begin());
  if (walker_in(fresh) == nullptr && !has_s) answer.insert(answer.begin(), problem.start);

  const auto guide = std::make_shared<Guide>();
  const std::unique_ptr<Run> guided = make_guided_run(fresh, guide);
  const std::unique_ptr<Run> plain = fresh.clone();
  Run& run = guided ? *guided : *plain;
  FirstCosts first_costs;
  Marks marks;
  for (const Cell cell : answer) {
    marks.given = cell;
    if (run.finished()) {
      marks.mistake = Mistake::WentOn;
      marks.reason = fmt::format("The search had already ended, as {}.", name_of(run.outcome()));
      break;
    }
    if (const std::optional<Judgement> fault =
            fault_in(run, problem, cell, first_costs, scheme.accept_ties && guided)) {
      if (fault->expected != NodeId::None) marks.expected = cell_of(fault->expected);
      marks.mistake = fault->mistake;
      marks.reason = fault->reason;
      break;
    }
    guide->next = id_of(cell);
    first_costs.note(run.step());
    guide->next = NodeId::None;
    ++marks.right;
  }

  const bool wrong = !marks.reason.empty();
  const NodeId next = run.finished() ? NodeId::None : visited_in(run.step());
  if (!wrong) marks.given.reset();
  marks.correct = !wrong && run.finished() && (next == NodeId::None || next == id_of(problem.goal));
  if (!wrong && !marks.correct) {
    marks.mistake = Mistake::StoppedEarly;
    if (next != NodeId::None) marks.expected = cell_of(next);
    marks.reason = "The answer ends here, but the search goes on.";
  }
  run.advance(kLongestAnswer);
  marks.of = run.steps();
  if (marks.correct) marks.right = marks.of;
  return marks;
}

template <class Change>
std::vector<Cell> changed(std::span<const Cell> cells, Change change) {
  std::vector<Cell> result(cells.size());
  std::ranges::transform(cells, result.begin(), change);
  return result;
}

Cell swapped(Cell cell) { return {cell.y, cell.x}; }

}  // namespace

Result<Marks> mark_answer(const MarkingScheme& scheme, std::span<const Cell> answer) {
  const Result<std::unique_ptr<Run>> fresh = scheme.index ? make_run(scheme.problem, scheme.settings, *scheme.index)
                                                          : make_run(scheme.problem, scheme.settings);
  if (!fresh) return error_of(fresh);
  if (answer.empty()) return fail("the answer is empty");
  Marks marks = follow(scheme, **fresh, {answer.begin(), answer.end()});
  if (marks.correct || !marks.given) return marks;

  // A misread coordinate system shows as an answer that gets further once it is put right.
  const auto gets_further = [&](auto change) {
    const Marks other = follow(scheme, **fresh, changed(answer, change));
    return other.correct || other.right > marks.right + 1;
  };
  if (gets_further(swapped) || (marks.expected == swapped(*marks.given) && marks.mistake == Mistake::NotInStart)) {
    marks.mistake = Mistake::SwappedXAndY;
  } else if (gets_further([](Cell cell) { return cell - Cell{1, 1}; })) {
    marks.mistake = Mistake::CountedFromOne;
  }
  return marks;
}

std::string verdict_of(const Marks& marks) {
  if (marks.correct) return fmt::format("Correct: all {}.", counted(marks.of, "step"));
  return fmt::format("Step {} is the first that is wrong. {}{}", marks.right + 1, marks.reason,
                     marks.mistake != Mistake::None ? fmt::format(" Likely mistake: {}.", name_of(marks.mistake)) : "");
}

std::string marks_csv(std::span<const MarkedAnswer> answers) {
  std::string csv =
      csv_row({"student", "result", "steps_right", "steps", "first_wrong_step", "likely_mistake", "comment"});
  for (const auto& [student, marks] : answers) {
    if (!marks) {
      csv += csv_row({csv_text(student), "unreadable", "", "", "", "", csv_text(marks.error())});
      continue;
    }
    csv += csv_row({csv_text(student), marks->correct ? "correct" : "wrong", std::to_string(marks->right),
                    std::to_string(marks->of), marks->correct ? "" : std::to_string(marks->right + 1),
                    std::string(name_of(marks->mistake)), csv_text(marks->reason)});
  }
  return csv;
}

}  // namespace pathscope
