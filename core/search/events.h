#pragma once

#include <concepts>
#include <type_traits>

#include "core/search/domain.h"

namespace pathscope {

enum class EventKind : std::uint8_t {
  Taken,       ///< X left Start.
  NotGoal,     ///< The goal test failed.
  Blocked,     ///< A move is illegal; `obstacle` says why.
  Added,       ///< A new node went into Start.
  Updated,     ///< A node in Start got a new parent.
  Reopened,    ///< A node in Searched got cheaper and went back to Start.
  InStart,     ///< A neighbour was left as it is in Start.
  InSearched,  ///< A neighbour was left as it is in Searched.
  Closed,      ///< X went into Searched.
  Found,
  Exhausted,  ///< Nothing is left to try.
  OutOfBudget,
  // Walkers.
  SightClear,
  SightBlocked,  ///< `node` is the first cell of the line that cannot be entered.
  GoalAdjacent,
  Chosen,   ///< The scan stopped at X.
  Rotated,  ///< `node` is Y and `move` the next scan's first direction.
  Moved,
  Retreated,
  Looped,
  Stuck,
  // Iterative deepening.
  OnPath,    ///< A neighbour is on the path to X.
  Cut,       ///< A neighbour is past the limit; `old_g` is its depth or f.
  Deepened,  ///< A new pass begins; `old_g` is the old limit and `g` the new.
  // Bidirectional search.
  Met,       ///< The two sides join at `node`, more cheaply than before; `g` is the whole path's cost.
  Unproven,  ///< A cheaper path may remain: `g` is the best so far, and `old_g` the least that another could cost.
  // Jump point search.
  Scanned,  ///< A scan from X ended at `node`, without a jump point if there is an `obstacle`.
  Probed,   ///< The same for a scan to the side, from a cell that the scan from X is passing.
  Forced,   ///< `node` is a forced neighbour of `from`.
  InView,   ///< The line from `from` to `node` is one of the one or two by which G is in plain view of X.
  // Theta*.
  Shortcut,    ///< `from`, which is X's parent, can be the parent of `node`.
  NoShortcut,  ///< It cannot.
  // Drives.
  Painted,     ///< The real map changed at `node`.
  Spared,      ///< It was to, but the agent or the goal is there.
  Sensed,      ///< The agent found that `node` is not as it believed.
  Replanning,  ///< A new plan begins.
  Planned,     ///< It is made, and costs `g`, which is infinite if there is no way.
  Kept,        ///< It is made, and is the old one.
  // D* Lite. `old_g` and `g` are the figure that changes, before and after.
  Lowered,  ///< X's g fell to its rhs.
  Raised,   ///< X's g was below its rhs, and became infinite.
  Revised,  ///< A neighbour's rhs changed, and differs from its g.
  Agreed,   ///< A neighbour's rhs changed to its g, so it left Start.
  Shaken,   ///< A change of the domain changed a node's rhs.
  Rekeyed,  ///< The first in Start had a key from before the agent moved.
};
template <>
inline constexpr auto kNames<EventKind> =
    names("taken", "not-goal", "blocked", "added", "updated", "reopened", "in-start", "in-searched", "closed", "found",
          "exhausted", "out-of-budget", "sight-clear", "sight-blocked", "goal-adjacent", "chosen", "rotated", "moved",
          "retreated", "looped", "stuck", "on-path", "cut", "deepened", "met", "unproven", "scanned", "probed",
          "forced", "in-view", "shortcut", "no-shortcut", "painted", "spared", "sensed", "replanning", "planned",
          "kept", "lowered", "raised", "revised", "agreed", "shaken", "rekeyed");

/// One thing that a step did. It is told after the search has done it.
struct Event {
  EventKind kind = EventKind::Taken;
  NodeId node = NodeId::None;
  NodeId from = NodeId::None;  ///< When `node` is a neighbour: X, or X's parent if by a shortcut.
  Cost g = 0;                  ///< The cost of `node` by this route.
  Cost old_g = 0;              ///< Its cost before, if it had one.
  std::uint8_t move = 0;
  Obstacle obstacle = Obstacle::None;
  bool backward = false;  ///< Done by the side of a bidirectional search that began at the goal.

  bool operator==(const Event&) const = default;
};

/// Whether the event names the node that its step expands, or that a walker steps on.
constexpr bool is_visit(const Event& event) {
  return event.kind == EventKind::Taken || event.kind == EventKind::Moved || event.kind == EventKind::Retreated;
}

template <class O>
concept Observer = std::invocable<O&, const Event&>;

struct NullObserver {
  void operator()(const Event& /*event*/) const {}
};

/// Work whose only result is an event can be left out when this is false.
template <class O>
inline constexpr bool kWatched = !std::same_as<std::remove_cvref_t<O>, NullObserver>;

}  // namespace pathscope
