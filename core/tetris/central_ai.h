#pragma once

#include <vector>

#include "core/tetris/features.h"
#include "core/tetris/placements.h"

namespace pathscope {

/// A weight for each Feature, in hundredths: with whole numbers, the same placements tie on every compiler.
struct Weights {
  static constexpr double kLimit = 1000;

  std::array<int, kFeatureCount> hundredths{};

  double value(std::size_t feature) const { return hundredths[feature] / 100.0; }
  /// Rounds to hundredths, and clamps to plus or minus kLimit.
  void set(std::size_t feature, double weight);
  bool operator==(const Weights&) const = default;
};

enum class Policy : std::uint8_t { Bcts, Dellacherie };
template <>
inline constexpr auto kNames<Policy> = names("bcts", "dellacherie");

constexpr Weights weights_of(Policy policy) {
  if (policy == Policy::Dellacherie) return {{-100, 100, -100, -100, -400, -100, 0, 0}};
  return {{-1263, 660, -922, -1977, -1308, -1049, -161, -2404}};
}

Result<double> parse_weight(std::string_view text);
/// A policy's name, or six or eight numbers.
Result<Weights> parse_weights(std::string_view text);

/// A placement's score. Weights count hundredths and features count halves, so 200 of these make one point.
using Merit = std::int64_t;
constexpr double to_points(Merit merit) { return static_cast<double>(merit) / 200; }

constexpr Merit contribution(const Features& features, const Weights& weights, std::size_t feature) {
  return Merit{features.halves[feature]} * weights.hundredths[feature];
}
Merit merit_of(const Features& features, const Weights& weights);

struct Candidate {
  Placement cells;
  Approach approach = Approach::Drop;
  Features features;
  Merit merit = 0;
};

/// Every reachable placement, best first. Ties keep the order of reachable_placements.
std::vector<Candidate> rank_placements(const PoseSpace& space, Pose from, const Weights& weights);

}  // namespace pathscope
