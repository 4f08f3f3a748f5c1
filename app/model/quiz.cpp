#include "app/model/quiz.h"

#include "core/timeline/narrator.h"

namespace pathscope {

Result<void> Quiz::guess(NodeId node, const Lane& search) {
  // Further in than this, a missed update is not looked for: it takes a replay from the beginning.
  constexpr Step kLongestReplay = 5000;
  const Moment& moment = search.moment();
  if (moment.run->finished()) return fail("The run is over. Press Home to predict it again.");
  if (moment.position.line > 0) return fail("Finish this step first, with Right.");
  FirstCosts first_costs;
  const std::unique_ptr<Run> fresh = search.timeline().fresh().clone();
  while (moment.position.step <= kLongestReplay && fresh->steps() < moment.position.step)
    first_costs.note(fresh->step());

  const Judgement judgement = judge(*moment.run, node, first_costs);
  judged_step_ = moment.position.step + 1;
  last_ = judgement;
  // A step that expands nothing, such as a walker giving up, has no right answer.
  if (judgement.expected == NodeId::None) return {};
  ++asked_;
  if (judgement.kind != Judgement::Kind::Wrong) ++right_;
  return {};
}

std::string Quiz::feedback(const PaneModel& pane) const {
  const Moment& moment = pane.search().moment();
  if (!judgement_at(pane.search())) {
    if (moment.run->finished()) return "The run is over. Press Home to predict it again.";
    const std::string_view noun = moment.run->narrator().words().noun;
    if (pane.is_walk()) return fmt::format("Click the {} that the walker will step on next.", noun);
    return fmt::format(
        "Click the {} that will be expanded next, in the picture or in Start, whose rows are now out of order.", noun);
  }
  constexpr auto kOpenings = names("Right. ", "Right, a legal tie. ", "");
  return fmt::format(
      "{}{}{}", kOpenings[static_cast<std::size_t>(last_->kind)], last_->reason,
      last_->mistake != Mistake::None ? fmt::format(" This looks like {}.", name_of(last_->mistake)) : "");
}

}  // namespace pathscope
