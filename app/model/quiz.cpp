#include "app/model/quiz.h"

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

constexpr std::string_view kRunIsOver = tr_noop("The run is over. Go back to its beginning to predict it again.");

/// A whole sentence for each, since a translator cannot fit a phrase into another's.
std::string diagnosis_of(Mistake mistake) {
  switch (mistake) {
    case Mistake::NotInStart: return tr("This looks like a node that is not in {Start}.");
    case Mistake::ExpandedTwice: return tr("This looks like a node expanded twice.");
    case Mistake::MissedUpdate: return tr("This looks like a missed update.");
    case Mistake::RankedByH: return tr("This looks like ranking by h alone.");
    case Mistake::RankedByG: return tr("This looks like ranking by g alone.");
    case Mistake::StackForQueue: return tr("This looks like a stack for a queue.");
    case Mistake::QueueForStack: return tr("This looks like a queue for a stack.");
    default: return "";
  }
}

}  // namespace

std::string Quiz::score() const { return tr("{right} of {asked} right", {{"right", right_}, {"asked", asked()}}); }

Result<void> Quiz::guess(NodeId node, const PaneModel& pane) {
  const Lane& search = pane.search();
  // Further in than this, a missed update is not looked for: it takes a replay from the beginning.
  constexpr Step kLongestReplay = 5000;
  const Moment& moment = search.moment();
  if (moment.run->finished()) return refuse(kRunIsOver);
  // It was pointed at in the last frame, and an edit may have come between.
  if (index_of(node) >= moment.run->nodes().size()) return refuse("That node is no longer there.");
  if (moment.position.line > 0) return refuse("This step is half done. Step forward to finish it first.");
  FirstCosts first_costs;
  const std::unique_ptr<Run> fresh = search.timeline().fresh().clone();
  while (moment.position.step <= kLongestReplay && fresh->steps() < moment.position.step)
    first_costs.note(fresh->step());

  const Judgement judgement = judge(*moment.run, node, first_costs);
  judged_step_ = moment.position.step + 1;
  last_ = judgement;
  worded_in_ = wording_edition();
  // A step that expands nothing, such as a walker giving up, has no right answer.
  const bool has_answer = judgement.expected != NodeId::None;
  const bool scored = has_answer && answered_.emplace(pane.selected(), judged_step_).second;
  last_was_repeat_ = has_answer && !scored;
  if (scored && judgement.kind != Judgement::Kind::Wrong) ++right_;
  return {};
}

std::string Quiz::feedback(const PaneModel& pane) const {
  if (!judgement_at(pane.search())) {
    if (pane.search().moment().run->finished()) return tr(kRunIsOver);
    if (pane.is_walk()) return tr("Where will it step next? Choose the place in the picture.");
    return tr(
        "Which node will be expanded next? Choose it in the picture or in {Start}, whose rows are now out of order.");
  }
  std::vector<std::string> sentences;
  if (last_->kind == Judgement::Kind::Right) sentences.push_back(tr("Right."));
  if (last_->kind == Judgement::Kind::Tie) sentences.push_back(tr("Right, a legal tie."));
  if (worded_in_ == wording_edition()) sentences.push_back(last_->reason);
  sentences.push_back(diagnosis_of(last_->mistake));
  if (last_was_repeat_) sentences.push_back(tr("Only your first answer to a step counts."));
  std::erase(sentences, "");
  if (sentences.empty()) return tr("That was not the next one.");
  return paragraph_of(sentences);
}

}  // namespace pathscope
