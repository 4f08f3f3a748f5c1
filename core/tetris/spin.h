#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/tetris/pose_space.h"

namespace pathscope {

/// What players call a T-spin. No other piece has one.
enum class Spin : std::uint8_t { None, Mini, Full };
template <>
inline constexpr auto kNames<Spin> = names("none", "mini", "full");

/// The spin that a target asks for; nothing if any will do.
using SpinDemand = std::optional<Spin>;
/// "any", or a spin's name.
Result<SpinDemand> parse_spin_demand(std::string_view text);
constexpr bool satisfies(Spin spin, SpinDemand demand) { return !demand || spin == *demand; }

/// One of the four cells diagonal to a T's centre.
struct SpinCorner {
  Square square;
  bool blocked = false;  ///< Walls and the floor count.
  bool front = false;    ///< One of the two that the T points to.
};
std::array<SpinCorner, 4> corners_of(const Well& well, Pose pose);

/// A T spins if an input turns it and leaves it resting with three corners blocked. The spin is full if both front
/// corners are, or if a quarter turn took its last kick. An input that is blocked gives none.
Spin spin_after(const PoseSpace& space, Pose before, Input input);
/// The spin with which a piece locks after these inputs, all of which can be made.
Spin spin_of(const PoseSpace& space, Pose from, std::span<const Input> inputs);

}  // namespace pathscope
