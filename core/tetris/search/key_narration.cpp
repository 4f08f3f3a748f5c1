#include "core/tetris/search/key_narration.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

/// With y up, as kick tables are published.
std::string kick_text(Square offset) { return fmt::format("({},{})", offset.x, -offset.y); }

std::string spin_cause(const WellProblem& problem, const WhyNot& why, Spin demanded) {
  if (problem.space.piece() != Piece::T) return tr("Only a T can spin.");
  if (demanded == Spin::None) return tr("The T can only turn into this place, and that is a spin.");
  const Pose landing = poses_covering(Piece::T, problem.target).front();
  const auto blocked = std::ranges::count(corners_of(problem.space.well(), landing), true, &SpinCorner::blocked);
  if (blocked < 3) {
    return tr_n("The T can get there, but not with a spin: {count} of its corners is blocked, and a spin needs 3.",
                "The T can get there, but not with a spin: {count} of its corners are blocked, and a spin needs 3.",
                blocked);
  }
  if (why.spins.back() == Spin::None) return tr("The T can get there, but no turn ends there, so it cannot spin.");
  if (demanded == Spin::Mini) return tr("Every turn that ends there is a full T-spin.");
  return tr(
      "The T can spin there, but only as a mini: a corner that it points to is open, and no last kick ends there.");
}

std::string near_miss_cause(const WellProblem& problem, const NearMiss& miss) {
  const PoseSpace& space = problem.space;
  const KickTry& last = miss.tries.back();
  const std::string nearest = tr("The nearest that the {piece} gets is {pose}.",
                                 {{"piece", name_of(space.piece())}, {"pose", to_text(miss.from)}});
  const std::string& input = label_of(miss.input);
  if (miss.wanted_try) {
    const Square wanted =
        kicks(space.rules(), space.piece(), miss.from.turn, quarters_of(miss.input))[*miss.wanted_try];
    return paragraph(
        {nearest,
         tr(miss.tries.size() == 1
                ? tr_noop("From there {input} needs the kick {wanted}, but the turn fits with no kick.")
                : tr_noop("From there {input} needs the kick {wanted}, but the earlier kick {kick} fits and wins."),
            {{"input", input}, {"wanted", kick_text(wanted)}, {"kick", kick_text(last.offset)}})});
  }
  if (!miss.tries.front().obstacle)
    return paragraph({nearest, tr("After {input} it falls at once, and misses the target.", {{"input", input}})});
  const std::string kicked = miss.tries.size() == 1 ? ""
                             : last.obstacle        ? tr("No kick fits either.")
                                                    : tr("The kick {kick} takes it to {pose} instead.",
                                                         {{"kick", kick_text(last.offset)}, {"pose", to_text(last.pose)}});
  return paragraph(
      {nearest, tr("From there {input} fails.", {{"input", input}}), in_the_way(miss.tries.front().obstacle), kicked});
}

std::string first_wrong_key(const KeyCheck& check, std::size_t index) {
  if (index == check.strokes.size())
    return tr("The hard drop comes too soon: {better} should come next.",
              {{"better", label_of(check.instead.front())}});
  const KeyStroke& stroke = check.strokes[index];
  const std::string_view sentence =
      stroke.inputs == 0       ? tr_noop("Key {number}, {key}, moves nothing; {better} is better there.")
      : check.lost_at == index ? tr_noop("Key {number}, {key}, puts the target out of reach; it needs {better} there.")
                               : tr_noop("Key {number}, {key}, is the first wrong one; {better} is better there.");
  return tr(sentence, {{"number", index + 1},
                       {"key", label_of(stroke.key)},
                       {"better", check.instead.empty() ? tr("hard drop") : label_of(check.instead.front())}});
}

std::string landing_of(const WellProblem& problem, const KeyCheck& check) {
  if (check.plan.cells != problem.target)
    return tr("Your keys miss the target, and lock at {pose}.", {{"pose", to_text(check.plan.waypoints.back().aim)}});
  if (!check.lands) return wrong_spin(check.facts.spin, problem.spin.value_or(Spin::None));
  const std::string result = result_of(check.facts.spin, check.facts.lines);
  if (!check.first_wrong) return tr("Your keys land ({result}), and none are fewer.", {{"result", result}});
  if (check.spare() == 0)
    return tr("Your keys land ({result}), but with more downs than are needed, which are hard to time.",
              {{"result", result}});
  return tr_n("Your keys land ({result}), with {count} key to spare.",
              "Your keys land ({result}), with {count} keys to spare.", check.spare(), {{"result", result}});
}

}  // namespace

std::string cause_of(const WellProblem& problem, const WhyNot& why) {
  if (why.kind == Hindrance::Floating) return tr("The target is floating: there is nothing under it to rest on.");
  if (why.kind == Hindrance::Sealed)
    return tr("The target is sealed: no chain of empty cells leads to it from the sky.");
  if (problem.spin && !why.spins.empty()) return spin_cause(problem, why, *problem.spin);
  if (why.near_miss) return near_miss_cause(problem, *why.near_miss);
  return tr("The target is above the piece, and no move goes up.");
}

std::string remedies_of(const WellProblem& problem, const WhyNot& why) {
  const bool cannot_spin = problem.space.piece() != Piece::T && problem.spin.value_or(Spin::None) != Spin::None;
  if (why.kind == Hindrance::Floating || cannot_spin) return "";
  std::string remedies;
  for (const TurnRules rules : why.other_rules)
    remedies = paragraph({remedies, tr("The {rules} rules would reach it.", {{"rules", label_of(rules)}})});
  if (why.without_gravity) remedies = paragraph({remedies, tr("It can be reached without 20G.")});
  if (const std::optional<Square> cell = why.removable)
    remedies =
        paragraph({remedies, tr("Removing the cell at {x},{y} would open a way.", {{"x", cell->x}, {"y", cell->y}})});
  return remedies.empty() ? tr("No other rules reach it, and removing one cell is not enough.") : remedies;
}

std::string wrong_spin(Spin made, Spin demanded) {
  return tr("The piece locks on the target, but with the wrong spin: {made}, where the target asks for {demanded}.",
            {{"made", label_of(made)}, {"demanded", label_of(demanded)}});
}

std::string describe(const WellProblem& problem, const KeyCheck& check) {
  std::string wrong = check.first_wrong ? first_wrong_key(check, *check.first_wrong) : "";
  if (check.lost_at && check.lost_at != check.first_wrong && *check.lost_at < check.strokes.size()) {
    wrong =
        paragraph({wrong, tr("After key {number}, {key}, the target is out of reach.",
                             {{"number", *check.lost_at + 1}, {"key", label_of(check.strokes[*check.lost_at].key)}})});
  }
  return paragraph({landing_of(problem, check), check.best ? wrong : tr("No keys reach it.")});
}

}  // namespace pathscope
