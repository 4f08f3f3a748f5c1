#pragma once

#include <string>

#include "core/search/node_set.h"
#include "core/search/task.h"
#include "core/timeline/replay.h"

namespace pathscope {

enum class TrapKind : std::uint8_t { Loop, DeadEnd, Flood, Detour, BadEstimate, EarlyGoal, NotReopened };
template <>
inline constexpr auto kNames<TrapKind> =
    names("loop", "dead-end", "flood", "detour", "bad-estimate", "early-goal", "not-reopened");

/// Something that went wrong in a run: what, where, when and at what cost.
struct Trap {
  TrapKind kind = TrapKind::Loop;
  NodeSet nodes;
  NodeId anchor = NodeId::None;  ///< One of them, to point at.
  Step first = 0;                ///< It shows once this many steps are made,
  Step last = 0;                 ///< and has cost all that it will after this many.
  /// The steps that it wasted, in order. A flood's are all from `first` to `last`, and are not listed.
  PagedArray<std::uint32_t> wasted;
  std::string measure;  ///< What a label says once it is over: "38 expansions", "2.83 over the optimum".
  bool walked = false;  ///< Its steps are a walker's moves, and not expansions.
  std::string sentence;

  /// A bad estimate's nodes are those where h is above the true cost, and those where it falls faster than a move
  /// costs. A node may be both.
  std::size_t overestimated = 0;
  std::size_t inconsistent = 0;

  std::string_view title() const;
  Step wasted_by(Step step) const;
  /// So many wasted steps, with their unit: "38 expansions", "5 moves".
  std::string waste(Step count) const;
  /// "Dead end: 38 expansions so far"
  std::string label(Step step) const;
};

struct Diagnosis {
  std::vector<Trap> traps;  ///< By their first steps.
  /// Dead ends beyond the costliest few are only counted.
  std::size_t more_dead_ends = 0;

  /// By node, the step that first expands it or steps on it; 0 if none does.
  PagedArray<std::uint32_t> first_step;

  /// What A* does on the same problem. The path is empty if there is none.
  std::vector<NodeId> optimum;
  Cost optimal_cost = 0;
  Step astar_steps = 0;
  /// For an any-angle search, that path with shortcuts taken afterwards.
  Route smoothed;
};

/// Makes the whole run and finds its traps.
Task<Diagnosis> diagnose(Replay replay);

/// The trap to name when a run stands as it does, if any has begun. One that was `chosen` wins until it is over.
const Trap* most_telling(const Diagnosis& diagnosis, Step step, bool finished, const Trap* chosen = nullptr);

}  // namespace pathscope
