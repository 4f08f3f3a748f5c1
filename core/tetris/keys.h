#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/tetris/spin.h"

namespace pathscope {

/// What a person presses. Each costs 1, and the closing hard drop is free. DAS, delayed auto-shift, is holding left or
/// right until the piece stops. Searches try the keys in this order, so that ties go to turning first, as the player
/// does, and to tapping.
enum class WellKey : std::uint8_t { Ccw, Cw, Flip, Left, Right, DasLeft, DasRight, SoftDrop, Down };
template <>
inline constexpr auto kNames<WellKey> =
    names("ccw", "cw", "flip", "left", "right", "das-left", "das-right", "soft-drop", "down");

constexpr Input input_of(WellKey key) {
  using enum Input;
  constexpr std::array kInputs{Ccw, Cw, Flip, Left, Right, Left, Right, Down, Down};
  return kInputs[static_cast<std::size_t>(key)];
}

/// Whether the key repeats its input until that is blocked.
constexpr bool is_held(WellKey key) { return key >= WellKey::DasLeft && key <= WellKey::SoftDrop; }

/// Where a key leads: to the same pose if it moves nothing.
inline Pose after_key(const PoseSpace& space, Pose pose, WellKey key) {
  const Input input = input_of(key);
  if (key == WellKey::SoftDrop) return space.dropped(pose);
  if (quarters_of(input) != 0) return space.after(pose, input).value_or(pose);
  for (bool again = true; again && space.fits(unobstructed(pose, input)); again = is_held(key))
    pose = space.fallen(unobstructed(pose, input));
  return pose;
}

/// What one key did.
struct KeyStroke {
  WellKey key = WellKey::Left;
  Pose before;
  Pose after;
  std::size_t inputs = 0;  ///< How many it made: 0 if it was blocked.
  Spin spin = Spin::None;  ///< If the piece were to lock now.
};
std::vector<KeyStroke> play_keys(const PoseSpace& space, Pose from, std::span<const WellKey> keys);
/// Without the `down`s at their end, which the hard drop makes for free.
std::vector<Input> inputs_of(std::span<const KeyStroke> strokes);

/// The fewest keys that make exactly these inputs, all of which can be made.
std::vector<WellKey> keys_of(const PoseSpace& space, Pose from, std::span<const Input> inputs);

/// What `--prefer keys` makes least: first the `down`s, which people can hardly time, and then all the keys.
struct KeyCount {
  int downs = 0;
  int keys = 0;

  KeyCount operator+(KeyCount other) const { return {downs + other.downs, keys + other.keys}; }
  auto operator<=>(const KeyCount&) const = default;
};
KeyCount count_of(std::span<const WellKey> keys);

}  // namespace pathscope
