#include "app/ui/well/pose_maps.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/trap_marks.h"
#include "app/ui/well/well_picture.h"
#include "core/tetris/figure/pose_maps.h"

namespace pathscope::ui {

void pose_maps(Frame& frame, Rect rect, const WellModel& model, Link& link, std::size_t lane) {
  const Scope scope(frame, "poses");
  const WellScene scene = scene_of(model, lane);
  PoseMarks marks{.trap = model.document().autoplaying() ? nullptr : trap_in_view(model.lanes()[lane], link),
                  .lit = link.lit()};
  if (model.plan() != nullptr) marks.plan = model.analysis().ticks;
  Canvas canvas = canvas_for(frame);
  draw_pose_maps(canvas, in_figure(rect), scene, marks);
  draw_figure(frame, canvas.figure());

  const std::array<WellLayout, 4> layouts = pose_map_layouts(canvas, in_figure(rect), scene.top_row());
  for (const Turn turn : kTurns) {
    const WellLayout& view = layouts[static_cast<std::size_t>(turn)];
    frame.landmark(name_of(turn), in_window(view.bounds()));
    const Square square = view.square_at(in_figure(ImGui::GetMousePos()));
    const NodeId node = node_shown(scene.search->run->nodes(), view, turn, square);
    if (node != NodeId::None && pointer_over(in_window(view.rect(square)))) link.point_at(node);
  }
}

}  // namespace pathscope::ui
