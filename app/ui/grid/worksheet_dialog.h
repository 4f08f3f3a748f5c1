#pragma once

#include "app/model/grid/grid_model.h"
#include "app/ui/kit/popups.h"
#include "core/teach/problem_set.h"

namespace pathscope::ui {

/// Worksheets for the grid pane's algorithm and settings.
class WorksheetDialog {
 public:
  void open() { opening_ = true; }
  void draw(Frame& frame, const GridModel& grid);

 private:
  bool opening_ = false;
  WorksheetOrder order_;
  std::string count_ = std::to_string(order_.count);
  std::string steps_ = std::to_string(order_.steps);
  std::string seed_ = std::to_string(order_.seed);
};

}  // namespace pathscope::ui
