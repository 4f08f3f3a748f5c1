#include "app/model/grid/grid_document.h"

namespace pathscope {

Result<void> serves(const GridDocument& document, const Grid& grid) {
  for (const GridSettings& racer : document.racers()) {
    if (const auto index = index_map(grid, racer); !index) return fail("Not done: {}.", index.error());
  }
  return {};
}

Result<void> serves(const GridDocument& document, Terrain ink) {
  Grid sample(1, 1);
  sample.set({}, ink);
  return serves(document, sample);
}

std::string fall_back_to_astar(GridDocument& document) {
  std::string remark;
  for (std::size_t i = 0; i < document.racer_count(); ++i) {
    const auto index = index_map(document.problem->grid, document.racer(i));
    if (index) continue;
    remark = fmt::format("A* takes over: {}.", index.error());
    document.racer(i).algorithm = "astar";
  }
  return remark;
}

}  // namespace pathscope
