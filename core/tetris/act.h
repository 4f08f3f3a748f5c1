#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/tetris/keys.h"

namespace pathscope {

/// One thing that happens in a game played by hand. A clock decides when, so a list of them replays the game exactly
/// with no clock at all. Each is the letter that scenes write it as.
enum class Act : char {
  // A key is pressed.
  Left = 'L',
  Right = 'R',
  Down = 'D',
  Cw = 'C',
  Ccw = 'W',
  Flip = 'F',
  HardDrop = 'X',
  Hold = 'H',
  // A key that is held repeats.
  ShiftLeft = 'l',
  ShiftRight = 'r',
  SoftDrop = 'd',
  // The rest are not the player's doing.
  Fall = 'g',
  Lock = 'x',
  Attack = 'a',
  RivalStep = '.',
};
inline constexpr std::string_view kActLetters = "LRDCWFXHlrdgxa.";  // These are not translated.

/// A day's play, or more.
inline constexpr std::size_t kMostActs = 2'000'000;

/// How a piece that was played by hand compares with what the planner and the central AI would have done.
struct Review {
  Piece piece = Piece::T;
  std::vector<WellKey> keys;
  /// From the spawn to the same place with the same spin, or in a drill to the target. An attack may have left none.
  std::optional<std::vector<WellKey>> fewest;
  Spin spin = Spin::None;
  int lines = 0;
  /// Among so many placements, from 1; 0 if it is not one of them.
  int rank = 0;
  int placements = 0;
  bool on_target = true;  ///< Only a drill has one to miss.

  int spare() const {
    return fewest && keys.size() > fewest->size() ? static_cast<int>(keys.size() - fewest->size()) : 0;
  }
};

}  // namespace pathscope
