#include "app/ui/grid/map_form.h"

#include <limits>

namespace pathscope::ui {

void MapForm::draw(Frame& frame, Popup& popup, const Grid& grid) {
  constexpr float kLabel = 80;
  if (Popup::appearing()) {
    width_ = std::to_string(grid.width());
    height_ = std::to_string(grid.height());
  }
  Rect size = popup.labelled_row("Size", kLabel);
  const Rect resize = size.cut_right(frame.px(90), frame.px(kGap));
  const Rect clear = size.cut_right(frame.px(80), frame.px(kGap));
  bool entered = text_field(frame, "width", size.cut_left(size.width() / 2 - frame.px(11)), width_);
  draw_text(frame, size.cut_left(frame.px(22)), "×", {.colour = frame.theme.muted, .align = Align::Centre});
  entered |= text_field(frame, "height", size, height_);
  entered &= std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  const auto width = parse_integer(width_, 1, kMaxSide);
  const auto height = parse_integer(height_, 1, kMaxSide);
  const bool sized = width && height;
  if (button(frame, "clear", clear, "Clear", {"Remove every wall and weight"})) {
    frame.emit(grid_command::Clear{});
    Popup::close();
  }
  if (button(frame, "resize", resize, "Resize", {.tip = "Keeps the top left", .enabled = sized}) ||
      (entered && sized)) {
    frame.emit(grid_command::Resize{static_cast<int>(*width), static_cast<int>(*height)});
    Popup::close();
  }
  if (!sized) popup.paragraph(width ? height.error() : width.error(), {Font::Small, frame.theme.trap});

  popup.separator();
  const std::size_t shown = kind_ ? static_cast<std::size_t>(*kind_) : kNames<MapKind>.size();
  const auto clicked = segmented(frame, "generate", popup.labelled_row("Generate", kLabel), kNames<MapKind>, shown);
  if (clicked) kind_ = static_cast<MapKind>(*clicked);
  Rect row = popup.labelled_row("Seed", kLabel);
  const Rect next = row.cut_right(frame.px(176), frame.px(kGap));
  const bool reseeded = text_field(frame, "seed", row, seed_);
  auto seed = parse_integer(seed_, 0, std::numeric_limits<std::int64_t>::max() - 1);
  const bool another = button(frame, "another", next, "Another", {.tip = "The next seed", .enabled = kind_ && seed});
  if (another) seed_ = std::to_string(++*seed);
  if (!seed) popup.paragraph("A seed is a whole number, 0 or more.", {Font::Small, frame.theme.trap});
  if ((clicked || another || reseeded) && kind_ && seed && sized)
    frame.emit(grid_command::Generate{
        {*kind_, static_cast<int>(*width), static_cast<int>(*height), static_cast<std::uint64_t>(*seed)}});
}

}  // namespace pathscope::ui
