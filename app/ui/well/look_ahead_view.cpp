#include "app/ui/well/look_ahead_view.h"

#include "app/ui/run/run_panel.h"
#include "core/tetris/figure/look_ahead_figure.h"

namespace pathscope::ui {

void look_ahead_picture(Frame& frame, Rect rect, const WellModel& model, SearchTreePanel& tree, Link& link) {
  const LookAheadDomain& domain = *model.look_ahead();
  const Moment& moment = model.search().moment();
  Canvas canvas = well_canvas(frame);
  Area area = in_figure(rect);
  frame.landmark("canvas", in_window(draw_line_of_play(canvas, area, domain, moment, link.lit()).bounds()));
  if (model.shows_search_tree()) {
    tree.draw_in(frame, in_window(area), model, link);
  } else {
    for (const auto& [node, place] :
         draw_queued_wells(canvas, area, domain, *moment.run, link.lit(), frame.hide_next)) {
      if (pointer_over(in_window(place))) link.point_at(node);
    }
  }
  draw_figure(frame, canvas.figure());
}

void look_ahead_view(Frame& frame, Rect toolbar, Rect body, const WellModel& model, SearchTreePanel& tree, Link& link) {
  const auto action = [&](std::string_view id, std::string_view label, ButtonStyle style) {
    return button(frame, id, toolbar.cut_right(button_width(frame, label), frame.px(4)), label, style);
  };
  if (model.document().autoplay && action("autoplay", tr("The game"), {tr("Back to the game (G)")}))
    frame.emit(well_command::StartAutoplay{});
  if (action("route", tr("Its route"), {tr("Search for the way to the place that the AI chose")}))
    frame.emit(well_command::CloseLookAhead{});
  if (action("tree", tr("Tree"), {tr("The search tree (Shift+T)"), model.shows_search_tree()}))
    toggle_search_tree(frame, model);
  const std::string pieces = tr("Looking ahead: {pieces}", {{"pieces", to_text(model.look_ahead()->problem().pieces)}});
  if (text_width(frame, pieces) <= toolbar.width()) draw_text(frame, toolbar, pieces, {.colour = frame.theme.muted});

  run_panel(frame, body, {.transport = transport_of(model), .sentence = model.sentence()}, link);
  look_ahead_picture(frame, body, model, tree, link);
}

}  // namespace pathscope::ui
