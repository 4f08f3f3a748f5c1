#include "app/ui/run/transport_bar.h"

#include "app/ui/kit/popups.h"
#include "app/ui/run/trap_marks.h"

namespace pathscope::ui {
namespace {

using Kind = Transport::Kind;

std::string speed_label(Step speed) {
  return speed >= 1000 ? fmt::format("{}k /s", speed / 1000) : fmt::format("{} /s", speed);
}

void slider(Frame& frame, Rect rect, const TransportView& view, Link* link) {
  const Theme& theme = frame.theme;
  const float radius = frame.px(8);
  const Rect track = Rect::around(rect.centre(), {std::max(1.0F, rect.width() - 2 * radius), frame.px(6)});
  const auto x_at = [&](double fraction) { return track.min.x + track.width() * static_cast<float>(fraction); };

  const float marks_top = track.max.y + frame.px(5);
  if (link != nullptr && view.search != nullptr)
    trap_marks(frame, {{track.min.x, marks_top}, {x_at(view.search_share), marks_top + frame.px(14)}}, view, *link);
  const Touch touched = touch(frame, "timeline", rect);
  if (touched.pressed || (touched.held && ImGui::GetIO().MouseDelta.x != 0)) {
    const double fraction = std::clamp<double>((ImGui::GetMousePos().x - track.min.x) / track.width(), 0, 1);
    frame.emit(command::Move{view.pane, {.kind = Kind::Scrub, .fraction = fraction}});
  }
  if (view.search_share < 1) tooltip(frame, "The search, and after the notch the player's ticks");

  fill(track, theme.border, track.height() / 2);
  fill({track.min, {x_at(view.fraction), track.max.y}}, theme.accent, track.height() / 2);
  if (view.search_share < 1)
    fill(Rect::around({x_at(view.search_share), track.centre().y}, {frame.px(2), frame.px(16)}), theme.muted);
  ImGui::GetWindowDrawList()->AddCircleFilled({x_at(view.fraction), track.centre().y},
                                              touched.hovered || touched.held ? radius + 1 : radius, theme.accent);
}

}  // namespace

void transport_bar(Frame& frame, Rect rect, const TransportView& view, Link* link) {
  const auto control = [&](std::string_view id, std::string_view icon, std::string_view tip, Transport transport) {
    const ButtonStyle style{.tip = tip, .selected = transport.kind == Kind::TogglePlay};
    if (transport.kind == Kind::Steps && ImGui::GetIO().KeyShift) transport.kind = Kind::Line;
    if (button(frame, id, rect.cut_left(rect.height(), frame.px(4)), icon, style))
      frame.emit(command::Move{view.pane, transport});
  };
  const bool playing = view.playback->playing();
  control("home", icon::kFirst, "To the beginning (Home)", {Kind::Home});
  control("back", icon::kBack, "A step back (Left); with Shift, a line", {Kind::Steps, -1});
  control("play", playing ? icon::kPause : icon::kPlay, "Play or pause (Space)", {Kind::TogglePlay});
  control("forward", icon::kForward, "A step forward (Right); with Shift, a line", {Kind::Steps, 1});
  control("end", icon::kLast, "To the end (End)", {Kind::End});

  const Rect speed =
      rect.cut_right(std::max(frame.px(74), dropdown_width(frame, speed_label(view.playback->speed()))), frame.px(8));
  if (Popup popup =
          Popup::dropdown(frame, "speed", speed, speed_label(view.playback->speed()), 100, "Steps a second")) {
    for (const Step choice : kSpeeds) {
      if (popup.item(speed_label(choice), {.checked = choice == view.playback->speed()}))
        frame.emit(command::Move{view.pane, {Kind::Speed, choice}});
    }
  }

  // Wide enough for the longest label of this run, so that the timeline does not shift under the pointer.
  const TextStyle style{Font::Small, frame.theme.muted};
  const std::string longest =
      fmt::format("step {0} of {0}", std::string(std::max<std::size_t>(3, std::to_string(view.length).size()), '0'));
  const bool roomy = rect.width() > text_width(frame, longest, style) + frame.px(110);
  const auto shortened = [&](std::string_view label) {
    return roomy ? label : label.substr(0, std::min(label.find(" of "), label.find(',')));
  };
  draw_text(frame, rect.cut_right(text_width(frame, shortened(longest), style), frame.px(6)), shortened(view.label),
            style);
  rect.cut_left(frame.px(4));
  slider(frame, rect, view, link);
}

TransportView transport_of(const PaneModel& model) {
  const Lanes& lanes = model.lanes();
  const Position position = lanes.racing() ? Position{lanes.step()} : model.search().moment().position;
  const std::string label = position.line > 0      ? fmt::format("step {}, line {}", position.step + 1, position.line)
                            : lanes.length_known() ? fmt::format("step {} of {}", position.step, lanes.length())
                                                   : fmt::format("step {}", position.step);
  return {model.pane(), &model.transport(), &model.search(), lanes.fraction(), label, 1, lanes.length()};
}

}  // namespace pathscope::ui
