#pragma once

#include "core/timeline/grid_algorithms.h"

namespace pathscope {

/// Names the node of Start that a guided run takes next; with None it follows its own order.
struct Guide {
  NodeId next = NodeId::None;
};

/// The same search with a frontier that can be overruled, so that it can follow a student through a tie. Null for
/// an algorithm that is not plain best-first search.
std::unique_ptr<Run> make_guided_run(const Run& fresh, const std::shared_ptr<const Guide>& guide);

}  // namespace pathscope
