#include "app/model/lanes.h"

namespace pathscope {

void Lanes::restart(std::vector<SharedSpace> racers, int slices) {
  pause();
  load(std::move(racers), {!lanes_.empty() && at_end() ? kNoLimit : 0}, slices);
}

void Lanes::rename(std::vector<SharedSpace> racers) { load(std::move(racers), position(), 1); }

void Lanes::divert(std::vector<SharedSpace> racers, Position position) {
  const std::vector<Lane> earlier = std::exchange(lanes_, {});
  load(std::move(racers), {}, 1);
  for (std::size_t i = 0; i < size(); ++i) lanes_[i].move(playing()).take_over(earlier[i].timeline());
  seek(position);
  // The next stroke of a drag paints on what this one leaves on show.
  constexpr int kSlicesToArrive = 64;
  for (Lane& lane : lanes_) {
    for (int slice = 0; slice < kSlicesToArrive && !lane.timeline().arrived(); ++slice) lane.work();
  }
}

void Lanes::load(std::vector<SharedSpace> racers, Position place, int slices) {
  DeferredFree::discard(std::make_shared<std::vector<Task<SharedSpace>>>(std::exchange(preparations_, {})));
  for (std::size_t i = 0; i < racers.size(); ++i)
    preparations_.push_back(racers[i]->prepare(i < spaces_.size() ? spaces_[i].get() : nullptr).value());
  DeferredFree::discard(std::make_shared<std::vector<SharedSpace>>(std::exchange(spaces_, std::move(racers))));
  awaited_ = place;
  for (int slice = 0; slice < slices; ++slice) prepare();
  start_runs();
}

void Lanes::prepare() {
  for (std::size_t i = 0; i < spaces_.size(); ++i) {
    if (preparations_[i].running() && !preparations_[i].work()) spaces_[i] = preparations_[i].finish();
  }
}

void Lanes::start_runs() {
  const bool ready = !preparing();
  race_ = {};
  lanes_.clear();
  for (const SharedSpace& space : spaces_)
    lanes_.emplace_back((ready ? space : space->with("algo", "astar").value())->make_run().value());
  if (!ready) return;
  if (awaited_ != Position{}) seek(awaited_);
  if (!racing()) return;
  std::vector<Replay> replays;
  replays.reserve(size());
  for (const Lane& lane : lanes_) replays.push_back(lane.timeline().replay());
  race_ = race(std::move(replays));
}

std::optional<double> Lanes::preparing() const {
  const auto running = std::ranges::find_if(preparations_, &Task<SharedSpace>::running);
  return running != preparations_.end() ? std::optional(running->progress()) : std::nullopt;
}

Position Lanes::position() const {
  if (preparing()) return awaited_;
  return racing() ? Position{target()} : lanes_.front().timeline().target();
}

Step Lanes::target() const {
  Step furthest = 0;
  for (const Lane& lane : lanes_) furthest = std::max(furthest, lane.timeline().target().step);
  return furthest;
}

Step Lanes::length() const {
  Step longest = 0;
  for (const Lane& lane : lanes_) longest = std::max(longest, lane.timeline().scout().steps());
  return longest;
}

bool Lanes::length_known() const {
  return std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.timeline().scout().finished(); });
}

bool Lanes::arrived() const { return std::ranges::all_of(lanes_, &Timeline::arrived, &Lane::timeline); }

bool Lanes::at_end() const {
  return preparing() ? awaited_.step == kNoLimit : std::ranges::all_of(lanes_, &Timeline::at_end, &Lane::timeline);
}

template <class Move>
void Lanes::move_each(Move move) {
  // Several keys may come in one frame, and each must start from where the last one led. So a step or a short seek is
  // made at once.
  constexpr int kSlicesInAHurry = 8;
  if (preparing()) return;
  for (Lane& lane : lanes_) {
    move(lane.move(playing()));
    for (int slice = 0; slice < kSlicesInAHurry && !playing() && !lane.timeline().arrived(); ++slice) lane.work();
  }
}

void Lanes::go_to(Position position) {
  pause();
  seek(position);
}

// The racers' lines of pseudocode do not correspond, so a race moves by whole steps.
void Lanes::seek(Position to) {
  awaited_ = to;
  if (racing()) to = {to.step + (to.line > 0 ? 1 : 0)};
  move_each([to](Timeline& timeline) { timeline.seek(to); });
}

void Lanes::step_by(Step steps) {
  const Step from = step();
  move_each([&](Timeline& timeline) { racing() ? timeline.seek({from + steps}) : timeline.step_by(steps); });
}

void Lanes::step_line(bool forward) {
  if (racing()) return Playback::step_line(forward);
  move_each([forward](Timeline& timeline) { forward ? timeline.line_forward() : timeline.line_back(); });
}

void Lanes::cancel() {
  if (racing()) return Playback::cancel();
  move_each([](Timeline& timeline) { timeline.cancel(); });
}

bool Lanes::work() {
  if (preparing()) {
    prepare();
    if (!preparing()) start_runs();
    return true;
  }
  bool busy = false;
  for (Lane& lane : lanes_) {
    if (lane.timeline().idle()) continue;
    lane.work();
    busy = true;
  }
  if (at_end()) pause();
  // What is left goes one at a time, since each may need the memory of another search.
  return busy || race_.work() || std::ranges::any_of(lanes_, &Lane::work);
}

}  // namespace pathscope
