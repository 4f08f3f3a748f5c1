#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/tetris/well.h"

namespace pathscope {

/// Each costs 1. The closing hard drop is free, and is not an input.
enum class Input : std::uint8_t { Left, Right, Down, Cw, Ccw };
template <>
inline constexpr auto kNames<Input> = names("left", "right", "down", "cw", "ccw");

/// The quarter turns clockwise that an input makes: +1 for cw, -1 for ccw, 0 for the others.
constexpr int quarters_of(Input input) { return input == Input::Cw ? 1 : input == Input::Ccw ? -1 : 0; }

/// Where an input leads if nothing is in the way.
constexpr Pose unobstructed(Pose pose, Input input) {
  pose.x += static_cast<int>(input == Input::Right) - static_cast<int>(input == Input::Left);
  pose.y += static_cast<int>(input == Input::Down);
  pose.turn = turned(pose.turn, quarters_of(input));
  return pose;
}

/// A set of poses, as a word for each turn and x that has a bit for each y.
class PoseSet {
 public:
  // An I's pose can lie one cell outside the well.
  static constexpr int kLeastX = -1;
  static constexpr int kLeastY = kTopRow - 1;
  static_assert(kBottomRow - kLeastY < 63, "A column must fit in Rows, with a spare bit for a carry");
  static constexpr bool has_column(int x) { return x >= kLeastX && x < kWellWidth; }

  Rows& rows(Turn turn, int x) { return rows_[static_cast<std::size_t>(turn)][static_cast<std::size_t>(x - kLeastX)]; }
  Rows rows(Turn turn, int x) const {
    return has_column(x) ? rows_[static_cast<std::size_t>(turn)][static_cast<std::size_t>(x - kLeastX)] : 0;
  }
  bool contains(Pose pose) const {
    return pose.y >= kLeastY && pose.y <= kBottomRow && (rows(pose.turn, pose.x) & row_bit(pose.y)) != 0;
  }

 private:
  std::array<std::array<Rows, kWellWidth - kLeastX>, 4> rows_{};
};

/// One of the places at which a turn was tried.
struct KickTry {
  Square offset;
  Pose pose;
  std::optional<Square> obstacle;  ///< A cell in the way, or nothing if the piece fits here.
};

/// One piece in one well: where it fits and how it moves. Collisions are worked out once, a column at a time.
class PoseSpace {
 public:
  PoseSpace(const Well& well, Piece piece, TurnRules rules);

  const Well& well() const { return well_; }
  Piece piece() const { return piece_; }
  TurnRules rules() const { return rules_; }
  const PoseSet& fitting() const { return fitting_; }
  /// The inputs that the rules have.
  std::span<const Input> inputs() const;

  bool fits(Pose pose) const { return fitting_.contains(pose); }
  /// Where an input leads, kicks included; nothing if it is blocked.
  std::optional<Pose> after(Pose pose, Input input) const;
  /// The kicks that a turn tries, in order, up to the first that fits.
  std::vector<KickTry> kick_tries(Pose pose, Input turn) const;
  /// A cell in the way of a pose, which may lie outside the well.
  std::optional<Square> obstacle_at(Pose pose) const;
  /// Where a hard drop from a pose that fits lands.
  Pose dropped(Pose pose) const;

 private:
  Well well_;
  Piece piece_;
  TurnRules rules_;
  PoseSet fitting_;
};

}  // namespace pathscope
