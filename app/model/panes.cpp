#include "app/model/panes.h"

#include "app/model/grid/grid_model.h"
#include "app/model/well/well_model.h"

namespace pathscope {

std::vector<std::unique_ptr<PaneModel>> make_panes() {
  std::vector<std::unique_ptr<PaneModel>> panes;
  panes.push_back(std::make_unique<GridModel>());
  panes.push_back(std::make_unique<WellModel>());
  return panes;
}

}  // namespace pathscope
