#include "app/model/well/game_playback.h"

namespace pathscope {
namespace {

constexpr Step kGameSlice = 128;
constexpr double kAttackSeconds = 1.5;

}  // namespace

void GamePlayback::show(const GameSetup& setup, const GameScript& script, bool with_rival) {
  if (setup != game().setup() || with_rival != game().rival().has_value()) timeline_ = GameTimeline(setup, with_rival);
  timeline_.set_script(script);
  seek(timeline_.target());
}

// Several keys may come in one frame, and each must start from where the last one led.
void GamePlayback::seek(Step to) {
  timeline_.seek(to);
  work();
}

void GamePlayback::show_attack() {
  // An attack is put off while lines clear and the next piece spawns.
  const std::int64_t attacks = game().tally().attacks;
  while (!game().finished() && game().tally().attacks == attacks) seek(game().steps() + 1);
  hold(kAttackSeconds);
}

void GamePlayback::skip_pieces(int by) {
  // Going back stops first at the beginning of the piece in play.
  const bool under_way = game().happening() != Happening::Spawned;
  apply({Transport::Kind::Seek, timeline_.spawn_of(game().tally().spawned + by + (by < 0 && under_way ? 1 : 0))});
}

bool GamePlayback::work() {
  timeline_.work(kGameSlice);
  if (at_end()) pause();
  return !timeline_.scout().finished();
}

}  // namespace pathscope
