#include "core/tetris/hand_clock.h"

#include <algorithm>

namespace pathscope {
namespace {

/// As in the guideline: so many moves put off the lock, until the piece gets to a lower row.
constexpr int kMostLockResets = 15;

}  // namespace

HandClock::HandClock(Match match, Handling handling) : match_(std::move(match)), handling_(handling) {
  if (match_.setup().opening) handling_.gravity = handling_.lock_delay = 0;
  handling_.rival_step = std::max(kQuickestRivalStep, handling_.rival_step);
  if (match_.rival()) start(Timer::Rival, handling_.rival_step);
  match_.settle();
  follow_piece(true, false);
}

bool HandClock::can(Input input) const {
  const std::optional<Flight>& flight = match_.flight();
  return !match_.over() && flight && flight->space.after(flight->pose, input);
}

void HandClock::run_until(Time time) {
  while (!match_.over()) {
    auto* next = std::ranges::min_element(due_);
    if (*next > time) break;
    now_ = std::exchange(*next, kNever);
    ring(static_cast<Timer>(next - due_.data()));
    repeat_at_once();
  }
  now_ = std::max(now_, time);
}

void HandClock::ring(Timer timer) {
  const bool left = shifting_ == HandButton::Left;
  switch (timer) {
    case Timer::Shift:
      charged_ = true;
      if (handling_.shift_rate > 0) start(timer, handling_.shift_rate);
      if (can(left ? Input::Left : Input::Right)) play(left ? Act::ShiftLeft : Act::ShiftRight);
      return;
    case Timer::SoftDrop:
      start(timer, handling_.soft_drop);
      if (can(Input::Down)) play(Act::SoftDrop);
      return;
    case Timer::Gravity:
      start(timer, handling_.gravity);
      if (can(Input::Down)) play(Act::Fall);
      return;
    case Timer::Lock: return play(Act::Lock);
    case Timer::Rival: start(timer, handling_.rival_step); return play(Act::RivalStep);
  }
}

void HandClock::repeat_at_once() {
  const bool left = shifting_ == HandButton::Left;
  for (;;) {
    if (handling_.soft_drop == 0 && is_down(HandButton::SoftDrop) && can(Input::Down)) {
      play(Act::SoftDrop);
    } else if (handling_.shift_rate == 0 && charged_ && can(left ? Input::Left : Input::Right)) {
      play(left ? Act::ShiftLeft : Act::ShiftRight);
    } else {
      return;
    }
  }
}

void HandClock::begin_shift(HandButton button) {
  shifting_ = button;
  charged_ = false;
  due(Timer::Shift) = kNever;
  if (is_down(button)) start(Timer::Shift, handling_.shift_delay);
}

void HandClock::set(HandButton button, bool down, Time time) {
  run_until(time);
  if (std::exchange(down_[static_cast<std::size_t>(button)], down) == down) return;
  const bool sideways = button == HandButton::Left || button == HandButton::Right;
  if (sideways && down) begin_shift(button);
  if (!down && button == shifting_) begin_shift(button == HandButton::Left ? HandButton::Right : HandButton::Left);
  if (button == HandButton::SoftDrop) due(Timer::SoftDrop) = kNever;
  if (!down) return;
  if (button == HandButton::SoftDrop && handling_.soft_drop > 0) start(Timer::SoftDrop, handling_.soft_drop);
  constexpr std::array kActs{Act::Left, Act::Right, Act::Down, Act::HardDrop, Act::Cw, Act::Ccw, Act::Flip, Act::Hold};
  play(kActs[static_cast<std::size_t>(button)]);
  repeat_at_once();
}

void HandClock::tap(WellKey key, Time time) {
  run_until(time);
  const Input input = input_of(key);
  // These two are in the order of Input.
  constexpr std::array kPresses{Act::Left, Act::Right, Act::Down, Act::Cw, Act::Ccw, Act::Flip};
  constexpr std::array kRepeats{Act::ShiftLeft, Act::ShiftRight, Act::SoftDrop};
  play(kPresses[static_cast<std::size_t>(input)]);
  while (is_held(key) && can(input)) play(kRepeats[static_cast<std::size_t>(input)]);
}

void HandClock::play(Act act) {
  const std::optional<Flight>& flight = match_.flight();
  if (match_.over() || !flight) return;
  const std::pair piece(match_.tally().spawned, flight->by_hold);
  const Pose before = flight->pose;
  acts_ += static_cast<char>(act);
  match_.play(act);
  match_.settle();
  follow_piece(piece != std::pair(match_.tally().spawned, flight->by_hold), flight->pose != before);
}

void HandClock::follow_piece(bool is_new, bool moved) {
  const std::optional<Flight>& flight = match_.flight();
  if (!flight) return;
  if (is_new && handling_.gravity > 0) start(Timer::Gravity, handling_.gravity);
  if (is_new || flight->pose.y > lowest_row_) {
    lowest_row_ = flight->pose.y;
    lock_resets_ = 0;
    due(Timer::Lock) = kNever;
  }
  if (handling_.lock_delay == 0 || !flight->space.rests(flight->pose)) {
    due(Timer::Lock) = kNever;
  } else if (moved || due(Timer::Lock) == kNever) {
    // Once the moves are used up, the delay runs out; a piece that was kicked off the stack locks as it lands.
    if (lock_resets_++ <= kMostLockResets) {
      start(Timer::Lock, handling_.lock_delay);
    } else {
      due(Timer::Lock) = due(Timer::Lock) == kNever ? now_ : due(Timer::Lock);
    }
  }
}

}  // namespace pathscope
