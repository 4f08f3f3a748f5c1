#include "app/model/grid/lanes.h"

#include <algorithm>

namespace pathscope {
namespace {

constexpr Step kFirstSpeed = 4;
/// Enough for a small map's index, so that an edit shows its run in the same frame.
constexpr int kIndexSlicesAtOnce = 8;
/// The slices grow with the map, and on a larger one they would hold the frame. One is enough where there is no index.
constexpr int kMostCellsAtOnce = 1024 * 1024;

std::unique_ptr<Run> stand_in(const GridDocument& document) {
  return make_run(document.problem, {.coordinates = document.settings.coordinates}, {});
}

}  // namespace

Lanes::Lanes(const GridDocument& document) : pacer_(kFirstSpeed) { restart(document); }

void Lanes::restart(const GridDocument& document) {
  const bool solve_again = !lanes_.empty() && at_end();
  const Step speed = lanes_.empty() ? kFirstSpeed : pacer().speed();
  const GridDocument old = std::exchange(document_, document);
  while (size() > document.racer_count()) lanes_.pop_back();
  for (std::size_t i = 0; i < document.racer_count(); ++i) {
    const GridSettings& settings = document.racer(i);
    if (i == size()) {
      lanes_.push_back({Playback(stand_in(document), speed), {}});
    } else if (old.racer(i).algorithm == settings.algorithm && old.racer(i).movement() == settings.movement() &&
               old.problem->grid == document.problem->grid) {
      continue;
    }
    DeferredFree::discard(std::make_shared<Task<MapIndex>>(std::move(lanes_[i].index)));
    lanes_[i].index = index_map(document.problem->grid, settings).value();
    const Grid& grid = document.problem->grid;
    const int slices = grid.width() * grid.height() > kMostCellsAtOnce ? 1 : kIndexSlicesAtOnce;
    for (int slice = 0; slice < slices; ++slice) lanes_[i].index.work();
  }
  pacer_ = Pacer(speed);
  step_ = solve_again ? kNoLimit : 0;
  start_runs();
}

void Lanes::rename_cells(const GridDocument& document) {
  document_ = document;
  if (indexing() || racing()) return start_runs();
  const Position place = lanes_.front().playback.timeline().target();
  pacer_ = pacer();
  step_ = 0;
  start_runs();
  go_to(place);
  if (pacer_.playing()) apply({Transport::Kind::TogglePlay});
}

void Lanes::start_runs() {
  const bool ready = !indexing();
  std::vector<Replay> racers;
  for (std::size_t i = 0; i < size(); ++i) {
    auto run = ready ? make_run(document_.problem, document_.racer(i), *lanes_[i].index.result()) : stand_in(document_);
    lanes_[i].playback = Playback(std::move(run), pacer_.speed());
    lanes_[i].reachable = {};
    if (ready && racing()) racers.push_back(lanes_[i].playback.timeline().replay());
    if (ready && step_ > 0) lanes_[i].playback.go_to({step_});
  }
  race_ = racers.empty() ? Task<RaceResult>() : race(std::move(racers));
}

std::optional<double> Lanes::indexing() const {
  for (const Lane& lane : lanes_) {
    if (lane.index.running()) return lane.index.progress();
  }
  return std::nullopt;
}

const Reachable* Lanes::reachable(std::size_t lane) const {
  const std::optional<Reachable>* found = lanes_[lane].reachable.result();
  return found != nullptr && *found && lanes_[lane].playback.moment().run->finished() ? &**found : nullptr;
}

bool Lanes::reach(std::size_t lane) {
  Task<std::optional<Reachable>>& task = lanes_[lane].reachable;
  const Playback& playback = lanes_[lane].playback;
  const Run& run = playback.timeline().scout();
  if (task.result() != nullptr || !playback.finished() || run.outcome() == Outcome::Found) return false;
  if (!task.running()) task = find_reachable(document_.problem, document_.racer(lane), run);
  task.work();
  return true;
}

Step Lanes::length() const {
  Step longest = 0;
  for (const Lane& lane : lanes_) longest = std::max(longest, lane.playback.timeline().scout().steps());
  return longest;
}

bool Lanes::length_known() const {
  return std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.playback.timeline().scout().finished(); });
}

bool Lanes::at_end() const {
  if (indexing()) return step_ == kNoLimit;
  return std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.playback.timeline().at_end(); });
}

void Lanes::seek(Step step) {
  step_ = std::max<Step>(step, 0);
  for (Lane& lane : lanes_) lane.playback.apply({Transport::Kind::Seek, step_});
}

void Lanes::go_to(Position position) {
  if (indexing()) {
    step_ = position.step;
    return;
  }
  if (racing()) return apply({Transport::Kind::Seek, position.step + (position.line > 0 ? 1 : 0)});
  lanes_.front().playback.go_to(position);
}

void Lanes::apply(const Transport& transport) {
  using enum Transport::Kind;
  if (indexing()) {
    if (transport.kind == Home || transport.kind == End) step_ = transport.kind == End ? kNoLimit : 0;
    return;
  }
  if (!racing()) return lanes_.front().playback.apply(transport);

  const bool was_playing = pacer_.playing();
  if (transport.kind != Speed) pacer_.pause();
  switch (transport.kind) {
    case Steps:
    case Line: seek(step() + transport.amount); break;  // The racers' lines of pseudocode do not correspond.
    case Seek: seek(transport.amount); break;
    case Scrub: seek(std::llround(transport.fraction * static_cast<double>(length()))); break;
    case Home: seek(0); break;
    case End: seek(kNoLimit); break;
    case TogglePlay:
      if (was_playing) break;
      if (at_end()) seek(0);
      pacer_.play();
      break;
    case Stop: seek(step()); break;
    case Speed: pacer_.set_speed(transport.amount); break;
  }
}

void Lanes::pass_time(double seconds) {
  if (!racing()) return lanes_.front().playback.pass_time(seconds);
  const bool level = std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.playback.timeline().arrived(); });
  if (const Step due = pacer_.steps_after(seconds); due > 0 && level) seek(step() + due);
}

bool Lanes::work() {
  if (indexing()) {
    for (Lane& lane : lanes_) lane.index.work();
    if (!indexing()) start_runs();
    return true;
  }
  bool busy = false;
  for (Lane& lane : lanes_) {
    if (!lane.playback.timeline().idle()) {
      lane.playback.work();
      busy = true;
    }
  }
  if (at_end()) pacer_.pause();
  // What is left goes one at a time, since each may need the memory of another search.
  for (std::size_t i = 0; i < size() && !busy; ++i) busy = reach(i);
  return busy || race_.work() || std::ranges::any_of(lanes_, [](Lane& lane) { return lane.playback.work(); });
}

}  // namespace pathscope
