#pragma once

#include "core/search/node_set.h"
#include "core/timeline/baseline.h"

namespace pathscope {

/// What plain A* does on a run's problem.
struct Optimum {
  std::vector<NodeId> path;  ///< Empty if there is none.
  Cost cost = 0;
  Step steps = 0;
  NodeSet searched;
  bool blind = false;  ///< There was no estimate to go by, so it was no A*.
};

/// The baseline must outlive the task.
Task<Optimum> find_optimum(const Baseline* baseline);

}  // namespace pathscope
