#include "core/explain/node_history.h"

#include <algorithm>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

/// Some events name a node without anything happening to it.
bool concerns_its_node(const Event& event) {
  using enum EventKind;
  constexpr std::array kAside{NotGoal, SightClear, GoalAdjacent, Deepened, Replanning};
  return std::ranges::count(kAside, event.kind) == 0;
}

std::string_view history_message(const Event& event) {
  switch (event.kind) {
    case EventKind::Taken: return tr_noop("expanded, g = {g}");
    case EventKind::Blocked:
      return by_obstacle(event.obstacle, tr_noop("the move from {from} is blocked"),
                         tr_noop("the move from {from} is off the map"),
                         tr_noop("the move from {from} would cut a corner"));
    case EventKind::Added: return tr_noop("joins {Start} from {from}, g = {g}");
    case EventKind::Updated: return tr_noop("updated from {from}, g = {g}");
    case EventKind::Reopened: return tr_noop("reopened from {from}, g = {g}");
    case EventKind::InStart:
    case EventKind::InSearched: return tr_noop("seen from {from}, left alone");
    case EventKind::Closed: return tr_noop("joins {Searched}");
    case EventKind::Found: return tr_noop("completes the path, cost {g}");
    case EventKind::SightBlocked: return tr_noop("cuts the line from {from}");
    case EventKind::Chosen: return tr_noop("chosen as X from {from}");
    case EventKind::Rotated: return tr_noop("is Y: the next scan starts here");
    case EventKind::Moved: return tr_noop("stepped on from {from}");
    case EventKind::Retreated: return tr_noop("walked back to from {from}");
    case EventKind::OnPath: return tr_noop("skipped from {from}: on the path");
    case EventKind::Cut: return tr_noop("cut off from {from}: past the limit");
    case EventKind::Met: return tr_noop("the two sides meet, cost {g}");
    case EventKind::Scanned:
    case EventKind::Probed: return tr_noop("ends the scan from {from}");
    case EventKind::InView: return tr_noop("in plain view of {from}");
    case EventKind::Forced: return tr_noop("forced neighbour of {from}");
    case EventKind::Shortcut: return tr_noop("in sight of {from}");
    case EventKind::NoShortcut: return tr_noop("hidden from {from}");
    case EventKind::Painted: return tr_noop("is painted");
    case EventKind::Spared: return tr_noop("cannot be painted");
    case EventKind::Sensed: return tr_noop("is not as the agent believed");
    case EventKind::Planned: return tr_noop("a plan from here costs {g}");
    case EventKind::Kept: return tr_noop("the plan is kept, at {g}");
    case EventKind::Lowered:
    case EventKind::Raised: return tr_noop("g becomes {g}");
    case EventKind::Revised:
    case EventKind::Agreed:
    case EventKind::Shaken: return tr_noop("rhs becomes {g}");
    case EventKind::Rekeyed: return tr_noop("its key rises to {g}");
    case EventKind::Looped: return tr_noop("the run ends here: looped");
    case EventKind::Stuck: return tr_noop("the run ends here: stuck");
    default: return tr_noop("the run ends here");
  }
}

}  // namespace

Task<std::vector<NodeEvent>> history_of(Replay replay, NodeId node) {
  std::vector<NodeEvent> history;
  Position position;
  const auto note = [&](const Event& event) {
    const Step step = replay.run().steps();
    if (position.step != step - 1) position = {step - 1};
    ++position.line;
    if (event.node == node && concerns_its_node(event)) history.push_back({position, step, event});
  };
  while (!replay.run().finished()) {
    replay.watch(replay.run().steps_worth(Pace::kSlice / 4), note);
    co_yield 0;
  }
  co_return history;
}

std::optional<Step> step_reaching(std::span<const NodeEvent> history, Step now) {
  for (const Step after : {now, Step{0}}) {
    const auto visit =
        std::ranges::find_if(history, [&](const NodeEvent& at) { return at.step > after && is_visit(at.event); });
    if (visit != history.end()) return visit->step;
  }
  return history.empty() ? std::nullopt : std::optional(history.front().step);
}

std::string describe(const Event& event, const Vocabulary& words) {
  const std::string from = event.from != NodeId::None ? words.place(event.from) : "";
  const std::string text = tr(history_message(event), {{"from", from}, {"g", words.figure(event.g)}});
  using enum EventKind;
  constexpr std::array kSided{Taken, Added, Updated, Reopened, Closed};
  return paragraph({text, event.backward && std::ranges::count(kSided, event.kind) > 0 ? tr("(side G)") : ""});
}

}  // namespace pathscope
