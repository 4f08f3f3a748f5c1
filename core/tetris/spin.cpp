#include "core/tetris/spin.h"

#include <algorithm>

namespace pathscope {

Result<SpinDemand> parse_spin_demand(std::string_view text) {
  return parse_choice(text, names("any", "none", "mini", "full")).map([](std::size_t index) {
    return index == 0 ? SpinDemand() : static_cast<Spin>(index - 1);
  });
}

std::array<SpinCorner, 4> corners_of(const Well& well, Pose pose) {
  // Clockwise from the top left, so that a T turned n quarters points between corners n and n + 1.
  constexpr std::array<Square, 4> kDiagonals{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  std::array<SpinCorner, 4> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Square diagonal = kDiagonals[(i + static_cast<std::size_t>(pose.turn)) % kDiagonals.size()];
    const Square square{pose.x + diagonal.x, pose.y + diagonal.y};
    corners[i] = {square, well.is_filled(square), i < 2};
  }
  return corners;
}

Spin spin_after(const PoseSpace& space, Pose before, Input input) {
  if (space.piece() != Piece::T || quarters_of(input) == 0) return Spin::None;
  const std::optional<Pose> after = space.before_falling(before, input);
  if (!after || !space.rests(*after)) return Spin::None;
  const std::array<SpinCorner, 4> corners = corners_of(space.well(), *after);
  if (std::ranges::count(corners, true, &SpinCorner::blocked) < 3) return Spin::None;

  const std::span<const Square> tries = kicks(space.rules(), Piece::T, before.turn, quarters_of(input));
  const Square kick{after->x - before.x, after->y - before.y};
  const bool last_kick = input != Input::Flip && tries.size() > 1 && kick == tries.back();
  return last_kick || (corners[0].blocked && corners[1].blocked) ? Spin::Full : Spin::Mini;
}

Spin spin_of(const PoseSpace& space, Pose from, std::span<const Input> inputs) {
  if (inputs.empty()) return Spin::None;
  for (const Input input : inputs.first(inputs.size() - 1)) from = space.after(from, input).value_or(from);
  return spin_after(space, from, inputs.back());
}

}  // namespace pathscope
