#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/tetris/well_domain.h"

namespace pathscope {

/// Floating has nothing under it. Sealed has no chain of empty cells to it from the sky. Blocked is open, but no inputs
/// reach it as asked.
enum class Hindrance : std::uint8_t { Floating, Sealed, Blocked };
template <>
inline constexpr auto kNames<Hindrance> = names("floating", "sealed", "blocked");

/// The input that comes nearest to succeeding.
struct NearMiss {
  Pose from;  ///< It can be reached.
  Input input = Input::Cw;
  /// Up to the first that fits. A move has one try.
  std::vector<KickTry> tries;
  /// Which try would have led to the target, if an earlier one holds instead.
  std::optional<std::size_t> wanted_try;
};

/// Why a target cannot be had, and what would change that.
struct WhyNot {
  Hindrance kind = Hindrance::Blocked;
  std::vector<Square> cavity;  ///< If sealed, the empty cells that are shut in with the target.
  /// If only the spin is in the way, those that can be had there.
  std::vector<Spin> spins;
  /// If blocked otherwise. There is none if the piece can only get under the target.
  std::optional<NearMiss> near_miss;

  std::vector<TurnRules> other_rules;  ///< Those that reach it.
  bool without_gravity = false;        ///< It is reached with instant gravity turned off.
  std::optional<Square> removable;     ///< The nearest cell whose removal alone opens a way.
};

/// These are for a problem that has no plan.
Hindrance hindrance_of(const WellProblem& problem);
WhyNot why_not(const WellProblem& problem);

}  // namespace pathscope
