#pragma once

#include <algorithm>
#include <cmath>

#include "app/model/scene/scene.h"

namespace pathscope {

/// The short playing of a run from one stop of a lesson to the next, so that a clicker alone shows it happen.
class Glide {
 public:
  /// Nothing unless `to` is a few steps later than `from`.
  static std::optional<Glide> between(Place from, Place to) {
    constexpr Step kLongest = 20'000;
    if (count(to) - count(from) < 2 || count(to) > kLongest) return std::nullopt;
    return Glide(from, to);
  }

  Place end() const { return to_; }
  bool over() const { return elapsed_ >= seconds_; }
  Place after(double seconds) {
    // A frame that follows a sleep must not swallow the whole of it.
    elapsed_ += std::min(seconds, 0.1);
    if (over()) return to_;
    // The search and the game get equal time, however many steps each has.
    const double share = elapsed_ / seconds_;
    const bool both = to_.search.step > from_.search.step && to_.game > from_.game;
    const auto part = [](Step a, Step b, double amount) {
      return a + std::llround(static_cast<double>(b - a) * std::clamp(amount, 0.0, 1.0));
    };
    return {{part(from_.search.step, to_.search.step, both ? 2 * share : share)},
            part(from_.game, to_.game, both ? 2 * share - 1 : share)};
  }

 private:
  static Step count(Place place) { return place.search.step + place.game; }
  Glide(Place from, Place to)
      : from_(from), to_(to), seconds_(std::min(3.0, 0.3 * static_cast<double>(count(to) - count(from)))) {}

  Place from_;
  Place to_;
  double seconds_;
  double elapsed_ = 0;
};

}  // namespace pathscope
