#include "core/timeline/optimum.h"

namespace pathscope {

Task<Optimum> find_optimum(const Baseline* baseline) {
  std::unique_ptr<Run> astar = baseline->astar();
  const bool no_estimate = astar->start_rows(0, 1).front().h == 0;
  while (!astar->finished()) {
    astar->advance(Pace::kSlice);
    co_yield 0;
  }

  Optimum optimum;
  optimum.steps = astar->steps();
  optimum.blind = no_estimate && optimum.steps > 1;
  if (astar->outcome() == Outcome::Found) {
    Task<std::vector<NodeId>> tracing = astar->trace(Run::kWholePath);
    while (tracing.work()) co_yield 0.5;
    optimum.path = tracing.finish();
    optimum.cost = astar->cost();
  }

  // Its table may be as large as the run's own, so only the marks are kept, and each page goes once it has been read.
  NodeTable nodes = astar->nodes();
  astar.reset();
  optimum.searched = NodeSet(nodes.size());
  Pace pace;
  for (std::size_t page = 0; page < nodes.page_count(); ++page) {
    if (nodes.page(page) == nullptr) continue;
    for (std::size_t i = page * kPageSize; i < (page + 1) * kPageSize; ++i) {
      if (nodes[i].mark == Mark::Searched) optimum.searched.insert(static_cast<NodeId>(i));
    }
    nodes.release_page_of(page * kPageSize);
    if (pace.due(16)) co_yield 0.5 + fraction(page, 2 * nodes.page_count());
  }
  co_return optimum;
}

}  // namespace pathscope
