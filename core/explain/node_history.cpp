#include "core/explain/node_history.h"

#include <algorithm>

namespace pathscope {
namespace {

/// Some events name a node without anything happening to it.
bool concerns_its_node(const Event& event) {
  using enum EventKind;
  constexpr std::array kAside{NotGoal, SightClear, GoalAdjacent, Deepened};
  return std::ranges::count(kAside, event.kind) == 0;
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
    replay.watch(Pace::kSlice / 4, note);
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
  const std::string g = words.figure(event.g);
  const std::string_view side = event.backward ? " (side G)" : "";
  switch (event.kind) {
    case EventKind::Taken: return fmt::format("expanded, g = {}{}", g, side);
    case EventKind::Blocked: return fmt::format("the move from {} {}", from, describe(event.obstacle));
    case EventKind::Added: return fmt::format("joins Start from {}, g = {}{}", from, g, side);
    case EventKind::Updated: return fmt::format("updated from {}, g = {}{}", from, g, side);
    case EventKind::Reopened: return fmt::format("reopened from {}, g = {}{}", from, g, side);
    case EventKind::InStart:
    case EventKind::InSearched: return fmt::format("seen from {}, left alone", from);
    case EventKind::Closed: return fmt::format("joins Searched{}", side);
    case EventKind::Found: return fmt::format("completes the path, cost {}", g);
    case EventKind::SightBlocked: return fmt::format("cuts the line from {}", from);
    case EventKind::Chosen: return fmt::format("chosen as X from {}", from);
    case EventKind::Rotated: return "is Y: the next scan starts here";
    case EventKind::Moved: return fmt::format("stepped on from {}", from);
    case EventKind::Retreated: return fmt::format("walked back to from {}", from);
    case EventKind::OnPath: return fmt::format("skipped from {}: on the path", from);
    case EventKind::Cut: return fmt::format("cut off from {}: past the limit", from);
    case EventKind::Met: return fmt::format("the two sides meet, cost {}", g);
    case EventKind::Scanned:
    case EventKind::Probed: return fmt::format("ends the scan from {}", from);
    case EventKind::InView: return fmt::format("in plain view of {}", from);
    case EventKind::Forced: return fmt::format("forced neighbour of {}", from);
    default: return fmt::format("the run ends here: {}", name_of(event.kind));
  }
}

}  // namespace pathscope
