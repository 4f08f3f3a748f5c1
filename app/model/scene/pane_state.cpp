#include "app/model/scene/pane_state.h"

namespace pathscope {
namespace {

using Kind = Transport::Kind;

void seek(PaneModel& model, Position position) {
  model.move({Kind::Seek, position.step});
  for (std::size_t line = 0; line < position.line; ++line) model.move({Kind::Line, 1});
}

}  // namespace

GridState state_of(const GridModel& model) {
  const Lanes& lanes = model.lanes();
  return {
      model.document(), {lanes.racing() ? Position{lanes.step()} : model.playback().timeline().target()}, model.look()};
}

WellState state_of(const WellModel& model) {
  return {model.document(), {model.search().timeline().target(), model.game() != nullptr ? model.game()->steps() : 0}};
}

Reply show_document(GridModel& model, const GridState& state) {
  GridDocument document = state.document;
  document.set_coordinates(model.coordinates());
  const bool same = *document.problem == model.problem() && document.racers() == model.document().racers();
  return (same ? Reply() : model.load(document)).and_then([&](const std::string& /*remark*/) {
    static_cast<void>(model.apply(grid_command::SetCoordinates{state.document.settings.coordinates}));
    return model.apply(grid_command::Show{state.look});
  });
}

Reply show_document(WellModel& model, const WellState& state) {
  return state.document == model.document() ? Reply() : model.load(state.document);
}

void go_to(GridModel& model, Place place) { static_cast<void>(model.apply(grid_command::GoTo{place.search})); }

void go_to(WellModel& model, Place place) {
  if (model.document().autoplaying()) return model.move({Kind::Seek, place.game});
  seek(model, place.game > 0 ? Position{kNoLimit} : place.search);
  if (place.game > 0 && model.game() != nullptr) model.move({Kind::Steps, place.game});
}

}  // namespace pathscope
