#include "core/tetris/keys.h"

#include <algorithm>

namespace pathscope {
namespace {

/// There is none that holds a turn.
std::optional<WellKey> key_that_makes(Input input, bool held) {
  for (std::size_t number = 0; number < kNames<WellKey>.size(); ++number) {
    const auto key = static_cast<WellKey>(number);
    if (input_of(key) == input && is_held(key) == held) return key;
  }
  return std::nullopt;
}

}  // namespace

std::vector<KeyStroke> play_keys(const PoseSpace& space, Pose from, std::span<const WellKey> keys) {
  std::vector<KeyStroke> strokes;
  strokes.reserve(keys.size());
  Spin spin = Spin::None;
  for (const WellKey key : keys) {
    const Pose to = after_key(space, from, key);
    const int cells = std::abs(key == WellKey::SoftDrop ? to.y - from.y : to.x - from.x);
    if (to != from) spin = spin_after(space, from, input_of(key));
    strokes.push_back({key, from, to, static_cast<std::size_t>(is_held(key) ? cells : int{to != from}), spin});
    from = to;
  }
  return strokes;
}

std::vector<Input> inputs_of(std::span<const KeyStroke> strokes) {
  std::vector<Input> inputs;
  for (const KeyStroke& stroke : strokes) inputs.insert(inputs.end(), stroke.inputs, input_of(stroke.key));
  while (!inputs.empty() && inputs.back() == Input::Down) inputs.pop_back();
  return inputs;
}

std::vector<WellKey> keys_of(const PoseSpace& space, Pose from, std::span<const Input> inputs) {
  std::vector<WellKey> keys;
  for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
    const Input input = inputs[first];
    for (; end < inputs.size() && inputs[end] == input; ++end) from = space.after(from, input).value_or(from);
    const std::optional<WellKey> held = key_that_makes(input, true);
    // One cell sideways is a tap even against the wall, but one row onto the stack needs no timing.
    if (held && !space.after(from, input) && (end - first > 1 || input == Input::Down)) {
      keys.push_back(*held);
    } else {
      keys.insert(keys.end(), end - first, key_that_makes(input, false).value_or(WellKey::Down));
    }
  }
  return keys;
}

KeyCount count_of(std::span<const WellKey> keys) {
  return {static_cast<int>(std::ranges::count(keys, WellKey::Down)), static_cast<int>(keys.size())};
}

}  // namespace pathscope
