#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "core/base/names.h"

namespace pathscope {

/// Integers, so that equal paths cost exactly the same: doubles make A* reopen nodes that are no cheaper.
using Cost = std::int64_t;
inline constexpr Cost kInfiniteCost = std::numeric_limits<Cost>::max() / 4;
/// Frontiers and node stores pack a cost into part of a word, so every g and f must be below this.
inline constexpr Cost kCostLimit = Cost{1} << 47U;

/// A count of expansions, or of a walker's moves.
using Step = std::int64_t;
inline constexpr Step kNoLimit = std::numeric_limits<Step>::max() / 2;

/// A state of a domain: a cell, a pose.
enum class NodeId : std::uint32_t { None = std::numeric_limits<std::uint32_t>::max() };
constexpr std::size_t index_of(NodeId node) { return static_cast<std::size_t>(node); }

enum class Outcome : std::uint8_t { Running, Found, Unreachable, Looped, Stuck, Budget };
template <>
inline constexpr auto kNames<Outcome> = names("running", "found", "unreachable", "looped", "stuck", "budget");

}  // namespace pathscope
