#include "app/model/playback.h"

#include <algorithm>

namespace pathscope {
namespace {

constexpr Step kSlice = 512;
/// Enough for a step or a short seek to arrive before the next frame.
constexpr int kSlicesInAHurry = 8;

}  // namespace

Playback::Playback(std::unique_ptr<Run> fresh, Step speed)
    : timeline_(std::move(fresh)), diagnosis_(diagnose(timeline_.replay())), pacer_(speed) {}

void Playback::restart(std::unique_ptr<Run> fresh) {
  const bool solve_again = timeline_.at_end();
  *this = Playback(std::move(fresh), pacer_.speed());
  if (solve_again) seek(kNoLimit);
}

void Playback::seek(Step step) { timeline_.seek({step}); }

void Playback::apply(const Transport& transport) {
  using enum Transport::Kind;
  const bool was_playing = pacer_.playing();
  if (transport.kind != Speed) pacer_.pause();
  switch (transport.kind) {
    case Steps: timeline_.step_by(transport.amount); break;
    case Line: transport.amount > 0 ? timeline_.line_forward() : timeline_.line_back(); break;
    case Seek: seek(transport.amount); break;
    case Scrub: seek(std::llround(transport.fraction * static_cast<double>(timeline_.scout().steps()))); break;
    case Home: seek(0); break;
    case End: seek(kNoLimit); break;
    case TogglePlay:
      if (was_playing) break;
      if (timeline_.at_end()) seek(0);
      pacer_.play();
      break;
    case Stop: timeline_.cancel(); break;
    case Speed: pacer_.set_speed(transport.amount); break;
  }
  hurry();
}

void Playback::go_to(Position position) {
  pacer_.pause();
  timeline_.seek(position);
  hurry();
}

// Several keys may come in one frame, and each must start from where the last one led.
void Playback::hurry() {
  for (int slice = 0; slice < kSlicesInAHurry && !timeline_.arrived(); ++slice) work();
}

void Playback::pass_time(double seconds) {
  // Steps that fall due while the last are still being made are dropped: a slow machine plays slower.
  if (const Step due = pacer_.steps_after(seconds); due > 0 && timeline_.arrived()) timeline_.step_by(due);
}

bool Playback::work() {
  timeline_.work(kSlice);
  if (timeline_.at_end()) pacer_.pause();
  return !timeline_.idle() || (!withholds_traps() && diagnosis_.work());
}

const Moment& Playback::moment() const {
  const Run& scout = timeline_.scout();
  if (timeline_.arrived() || pacer_.playing() || timeline_.target().step < scout.steps()) return *timeline_.moment();
  if (!under_way_ || under_way_->position.step != scout.steps()) {
    under_way_ = Moment{.position = {scout.steps()},
                        .run = scout.clone(),
                        .sentence = fmt::format("Searching: {} steps so far. Esc stops here.", scout.steps())};
  }
  return *under_way_;
}

double Playback::fraction() const {
  const Step known = std::max<Step>(1, timeline_.scout().steps());
  return static_cast<double>(std::min(timeline_.target().step, known)) / static_cast<double>(known);
}

}  // namespace pathscope
