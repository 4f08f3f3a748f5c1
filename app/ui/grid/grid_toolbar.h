#pragma once

#include "app/model/grid/grid_model.h"
#include "app/ui/grid/map_editor.h"
#include "app/ui/grid/map_form.h"
#include "app/ui/grid/settings_form.h"

namespace pathscope::ui {

/// The algorithm, its settings and the tools.
class GridToolbar {
 public:
  void draw(Frame& frame, Rect rect, const GridModel& model, Camera& camera);

  Brush brush;

 private:
  void brush_form(Frame& frame, Popup& popup);

  SettingsForm settings_form_;
  MapForm map_form_;
};

void toggle_race(Frame& frame, const GridModel& model);

}  // namespace pathscope::ui
