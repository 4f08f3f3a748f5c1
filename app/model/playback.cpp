#include "app/model/playback.h"

#include <cmath>
#include <utility>

namespace pathscope {

void Playback::apply(const Transport& transport) {
  using enum Transport::Kind;
  const bool was_playing = playing_;
  if (transport.kind != Speed) pause();
  switch (transport.kind) {
    case Steps: step_by(transport.amount); break;
    case Line: step_line(transport.amount > 0); break;
    case Seek: seek(transport.amount); break;
    case Scrub: seek(std::llround(transport.fraction * static_cast<double>(length()))); break;
    case Home: seek(0); break;
    case End: seek(kNoLimit); break;
    case TogglePlay:
      if (was_playing) break;
      if (at_end()) seek(0);
      play();
      break;
    case Stop: cancel(); break;
    case Speed: speed_ = transport.amount; break;
  }
}

void Playback::play() {
  playing_ = just_started_ = true;
  steps_due_ = 1;
  held_for_ = 0;
}

void Playback::pass_time(double seconds) {
  if (!playing_) return;
  if (held_for_ > 0) return hold(std::max(0.0, held_for_ - seconds));
  // The time before play was pressed does not count.
  if (!std::exchange(just_started_, false)) steps_due_ += seconds * steps_a_second();
  const double whole = std::floor(steps_due_);
  steps_due_ -= whole;
  // Steps that fall due while the last are still being made are dropped: a slow machine plays slower.
  if (whole > 0 && arrived()) step_by(static_cast<Step>(whole));
}

std::optional<double> Playback::seconds_to_next() const {
  if (!playing_) return std::nullopt;
  return held_for_ > 0 ? held_for_ : (1 - steps_due_) / steps_a_second();
}

double Playback::steps_a_second() const {
  constexpr Step kFastestHurry = 60;
  return static_cast<double>(hurried_ ? std::max(speed_, std::min(10 * speed_, kFastestHurry)) : speed_);
}

}  // namespace pathscope
