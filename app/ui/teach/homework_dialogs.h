#pragma once

#include "app/model/workspace.h"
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

/// Marks answers against the grid pane's map and settings: one as it is typed, or a folder.
class MarkingDialog {
 public:
  void open() { opening_ = true; }
  void draw(Frame& frame, const GridModel& grid);

  const std::string& verdict() const { return verdict_; }

 private:
  bool opening_ = false;
  bool accept_ties_ = true;
  std::string answer_;
  std::string verdict_;
  std::string reading_;
  bool correct_ = false;
  bool doubtful_ = false;
};

}  // namespace pathscope::ui
