#pragma once

#include <map>

#include "app/model/grid/grid_model.h"
#include "app/ui/grid/map_editor.h"
#include "app/ui/kit/popups.h"

namespace pathscope::ui {

/// The algorithm, its settings and the tools.
class GridToolbar {
 public:
  void draw(Frame& frame, Rect rect, const GridModel& model, Camera& camera);

  GridTool tool = GridTool::Wall;

 private:
  void settings_form(Frame& frame, Popup& popup, const GridSettings& settings);
  void size_form(Frame& frame, Popup& popup, const Grid& grid);

  /// Fields as they are being typed, by their ids.
  std::map<std::string_view, std::string> typed_;
  std::string error_;
};

}  // namespace pathscope::ui
