#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/tetris/well.h"

namespace pathscope {

/// Each costs 1. The closing hard drop is free, and is not an input.
enum class Input : std::uint8_t { Left, Right, Down, Cw, Ccw, Flip };
template <>
inline constexpr auto kNames<Input> = names("left", "right", "down", "cw", "ccw", "flip");

/// The quarter turns clockwise that an input makes: +1 for cw, -1 for ccw, 2 for flip, 0 for the others.
constexpr int quarters_of(Input input) {
  return input == Input::Cw ? 1 : input == Input::Ccw ? -1 : input == Input::Flip ? 2 : 0;
}

/// The guideline's pieces appear a row higher than the article's, wholly above the visible rows.
enum class SpawnRow : std::uint8_t { Article, Guideline };
template <>
inline constexpr auto kNames<SpawnRow> = names("article", "guideline");

/// Under instant gravity, which players call 20G, a piece falls until it rests as it appears and after every input.
enum class Gravity : std::uint8_t { None, Instant };
template <>
inline constexpr auto kNames<Gravity> = names("none", "20g");

/// The rules of a well, apart from how pieces turn.
struct Physics {
  SpawnRow spawn_row = SpawnRow::Article;
  Gravity gravity = Gravity::None;

  Pose spawn() const { return {.y = spawn_row == SpawnRow::Guideline ? -1 : 0}; }
  bool operator==(const Physics&) const = default;
};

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
  void insert(Pose pose) { rows(pose.turn, pose.x) |= row_bit(pose.y); }
  /// By turn, then from left to right, then upwards.
  std::vector<Pose> poses() const;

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
  PoseSpace(const Well& well, Piece piece, TurnRules rules, Physics physics = {});

  const Well& well() const { return well_; }
  Piece piece() const { return piece_; }
  TurnRules rules() const { return rules_; }
  Physics physics() const { return physics_; }
  /// The same piece in another well, or under other rules.
  PoseSpace with(const Well& well) const { return {well, piece_, rules_, physics_}; }
  PoseSpace with(TurnRules rules) const { return {well_, piece_, rules, physics_}; }
  const PoseSet& fitting() const { return fitting_; }
  /// The inputs that the rules have.
  std::span<const Input> inputs() const;

  bool fits(Pose pose) const { return fitting_.contains(pose); }
  bool has(Input input) const { return std::ranges::find(inputs(), input) != inputs().end(); }
  /// Where an input leads, kicks and instant gravity included; nothing if it is blocked.
  std::optional<Pose> after(Pose pose, Input input) const {
    const std::optional<Pose> to = before_falling(pose, input);
    return to ? std::optional(fallen(*to)) : to;
  }
  std::optional<Pose> before_falling(Pose pose, Input input) const;
  /// Where gravity leaves a pose that fits: at rest if it is instant, and otherwise where it is.
  Pose fallen(Pose pose) const { return physics_.gravity == Gravity::Instant ? dropped(pose) : pose; }
  bool rests(Pose pose) const { return !fits({pose.x, pose.y + 1, pose.turn}); }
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
  Physics physics_;
  PoseSet fitting_;
};

}  // namespace pathscope
