#include "app/model/well/game_playback.h"

namespace pathscope {
namespace {

constexpr Step kGameSlice = 128;
constexpr double kAttackSeconds = 1.5;

}  // namespace

void GamePlayback::show(const GameSetup& setup, const std::vector<Step>& attacks) {
  if (setup != game().setup()) timeline_ = GameTimeline(setup);
  timeline_.set_attacks(attacks);
  seek(timeline_.target());
}

// Several keys may come in one frame, and each must start from where the last one led.
void GamePlayback::seek(Step step) {
  timeline_.seek(step);
  work();
}

void GamePlayback::apply(const Transport& transport) {
  using enum Transport::Kind;
  if (transport.kind == Speed) return pacer_.set_speed(transport.amount);
  const bool was_playing = pacer_.playing();
  pacer_.pause();
  held_for_ = 0;
  switch (transport.kind) {
    case Steps:
    case Line: seek(std::min(timeline_.target(), timeline_.scout().steps()) + transport.amount); break;
    case Seek: seek(transport.amount); break;
    case Scrub: seek(std::llround(transport.fraction * static_cast<double>(timeline_.scout().steps()))); break;
    case Home: seek(0); break;
    case End: seek(kNoLimit); break;
    case TogglePlay:
      if (was_playing) break;
      if (game().over()) seek(0);
      pacer_.play();
      break;
    case Stop: timeline_.cancel(); break;
    case Speed: break;
  }
}

void GamePlayback::show_attack() {
  // It waits while lines clear and the next piece spawns.
  const std::int64_t attacks = game().tally().attacks;
  while (!game().over() && game().tally().attacks == attacks) seek(game().steps() + 1);
  held_for_ = pacer_.playing() ? kAttackSeconds : 0;
}

void GamePlayback::skip_pieces(int by) {
  // Going back stops first at the beginning of the piece in play.
  const bool under_way = game().happening() != Happening::Spawned;
  apply({Transport::Kind::Seek, timeline_.spawn_of(game().tally().spawned + by + (by < 0 && under_way ? 1 : 0))});
}

void GamePlayback::pass_time(double seconds) {
  if (held_for_ > 0) {
    held_for_ = std::max(0.0, held_for_ - seconds);
    return;
  }
  // Steps that fall due while the last are still being made are dropped: a slow machine plays slower.
  if (const Step due = pacer_.steps_after(seconds); due > 0 && timeline_.arrived()) seek(game().steps() + due);
}

std::optional<double> GamePlayback::seconds_to_next() const {
  return pacer_.playing() && held_for_ > 0 ? held_for_ : pacer_.seconds_to_next();
}

bool GamePlayback::work() {
  timeline_.work(kGameSlice);
  if (game().over()) pacer_.pause();
  return !timeline_.idle();
}

double GamePlayback::fraction() const {
  const Step known = std::max<Step>(1, timeline_.scout().steps());
  return static_cast<double>(std::min(timeline_.target(), known)) / static_cast<double>(known);
}

}  // namespace pathscope
