#pragma once

#include "core/timeline/narrator.h"
#include "core/timeline/traps.h"
#include "core/timeline/yardstick.h"

namespace pathscope {

/// A finished run, what it did on the way, and the traps found in it so far.
struct Evidence {
  std::unique_ptr<Run> run;
  std::vector<NodeId> path;
  PagedArray<NodeId> visits;        ///< Each step's node.
  PagedArray<NodeId> first_visits;  ///< The same without repeats.
  NodeSet expanded;
  PagedArray<std::uint32_t> reopenings;  ///< The step of each.
  std::unique_ptr<Run> astar;
  Diagnosis diagnosis;

  const Yardstick& yardstick() const { return *run->yardstick(); }
  const Vocabulary& words() const { return run->narrator().words(); }
  NodeSet no_nodes() const { return NodeSet(run->nodes().size()); }
  /// "3 expansions", or for a walker "3 moves".
  std::string steps(std::size_t count) const {
    return counted(static_cast<Step>(count), yardstick().habits().walks ? "move" : "expansion");
  }
  /// "3 cells"
  std::string nodes(std::size_t count) const { return counted(static_cast<Step>(count), words().noun); }
};

// Each adds what it finds to the diagnosis, and returns whether it found anything.
Task<bool> find_loop(Evidence* evidence);
Task<bool> find_flood(Evidence* evidence);
Task<bool> find_detour(Evidence* evidence);
Task<bool> find_dead_ends(Evidence* evidence);
Task<bool> find_bad_estimate(Evidence* evidence);

}  // namespace pathscope
