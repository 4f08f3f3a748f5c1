#include "core/timeline/timeline.h"

#include <algorithm>
#include <limits>

#include "core/timeline/narrator.h"

namespace pathscope {
namespace {

constexpr Step kFirstInterval = 1024;
constexpr std::size_t kMostCheckpoints = 64;
constexpr std::array<Step, 2> kBehind{32'768, 512};
constexpr Step kRecent = 262'144;
/// Stands for "the line before the step's last" until the step has been replayed and its lines counted.
constexpr std::size_t kLineBeforeLast = std::numeric_limits<std::size_t>::max();

/// The steps made before the one that a position shows.
Step steps_before(Position position) { return position.line > 0 ? position.step : position.step - 1; }

Task<Moment> with_path(Moment moment) {
  Task<std::vector<NodeId>> tracing =
      moment.run->trace(moment.run->outcome() == Outcome::Found ? Run::kWholePath : Moment::kLongestRoute);
  while (tracing.work()) co_yield 0;
  moment.path = tracing.finish();
  Task<PathPlaces> placing = places_on(moment.path, moment.run->nodes().size());
  while (placing.work()) co_yield 0.5;
  moment.places = placing.finish();
  co_return moment;
}

}  // namespace

Task<PathPlaces> places_on(std::span<const NodeId> path, std::size_t domain_size) {
  if (path.size() <= Moment::kLongPath) co_return PathPlaces();
  PathPlaces places(domain_size);
  for (std::uint32_t place = 1; place <= path.size(); ++place) {
    places.edit(index_of(path[place - 1])) = place;
    if (place % Moment::kLongPath == 0) co_yield fraction(place, path.size());
  }
  co_return places;
}

Timeline::Timeline(std::unique_ptr<Run> fresh, std::size_t checkpoint_bytes)
    : scout_(std::move(fresh)),
      checkpoints_(std::make_shared<Checkpoints>(1, scout_->clone())),
      interval_(kFirstInterval),
      byte_budget_(checkpoint_bytes) {
  show_opening();
}

void Timeline::seek(Position target) {
  const Position end{scout_->finished() ? scout_->steps() : kNoLimit};
  target = std::clamp(target, Position{}, end);
  if (std::exchange(target_, target) != target) showing_ = {};
  if (traveller_ && (arrived() || traveller_->steps() > steps_before(target_))) traveller_.reset();
}

void Timeline::step_by(Step steps) {
  // From the middle of a step, the first step back only returns to its beginning.
  const Step from =
      std::min(target_.step, steps < 0 ? scout_->steps() : kNoLimit) + (steps < 0 && target_.line > 0 ? 1 : 0);
  seek({from + steps});
}

void Timeline::line_forward() {
  seek(target_.line == kLineBeforeLast ? Position{target_.step + 1} : Position{target_.step, target_.line + 1});
}

void Timeline::line_back() {
  if (target_.line == 0) {
    seek({std::min(target_.step, scout_->steps()) - 1, kLineBeforeLast});
  } else if (target_.line != kLineBeforeLast) {
    seek({target_.step, target_.line - 1});
  }
}

void Timeline::cancel() { seek(target_.step > scout_->steps() ? Position{scout_->steps()} : moment_->position); }

void Timeline::work(Step steps) {
  if (showing_.running()) {
    keep_showing();
  } else if (!scout_->finished() && (arrived() || scout_->steps() <= steps_before(target_))) {
    scout_ahead(steps);
    seek(target_);
  } else if (target_ == Position{} && !arrived()) {
    show_opening();
  } else if (!arrived()) {
    travel(steps);
  }
}

void Timeline::arrive() {
  while (!arrived()) work(interval_);
}

void Timeline::scout_ahead(Step steps) {
  Checkpoints& kept = *checkpoints_;
  const Step next_checkpoint = static_cast<Step>(kept.size()) * interval_;
  const Step next_copy = (scout_->steps() / kRecent + 1) * kRecent;
  scout_->advance(std::min(scout_->steps_worth(steps), std::min(next_checkpoint, next_copy) - scout_->steps()));
  if (scout_->finished()) return;
  if (scout_->steps() == next_copy) recent_ = scout_->clone();
  if (scout_->steps() < next_checkpoint) return;
  checkpoint_bytes_ += kept.back()->bytes_beside(*scout_);
  kept.push_back(with_deferred_free(scout_->clone()));
  if (kept.size() > kMostCheckpoints || checkpoint_bytes_ > byte_budget_) thin_checkpoints();
}

void Timeline::thin_checkpoints() {
  interval_ *= 2;
  Checkpoints kept;
  checkpoint_bytes_ = 0;
  for (std::shared_ptr<const Run>& run : *checkpoints_) {
    if (run->steps() % interval_ != 0) continue;
    if (!kept.empty()) checkpoint_bytes_ += kept.back()->bytes_beside(*run);
    kept.push_back(std::move(run));
  }
  *checkpoints_ = std::move(kept);
}

const Run& Timeline::nearest_before(Step steps) const {
  const Run* nearest =
      (*checkpoints_)[std::min(static_cast<std::size_t>(steps / interval_), checkpoints_->size() - 1)].get();
  for (const Run* kept : {behind_[0].get(), behind_[1].get(), before_.get(), recent_.get()}) {
    if (kept != nullptr && kept->steps() <= steps && kept->steps() > nearest->steps()) nearest = kept;
  }
  return *nearest;
}

void Timeline::travel(Step steps) {
  const Step wanted = steps_before(target_);
  const Run& nearest = nearest_before(wanted);
  if (!traveller_ || traveller_->steps() < nearest.steps()) traveller_ = nearest.clone();

  // Playing fast would make the nearer copy every frame. Going forward, the state that is left behind serves instead.
  const bool forward = before_ && before_->steps() < wanted;
  std::optional<std::size_t> copy;
  if (!forward && traveller_->steps() < wanted - kBehind[1]) copy = 1;
  if (traveller_->steps() < wanted - kBehind[0]) copy = 0;

  const Step stop = copy ? wanted - kBehind[*copy] : wanted;
  traveller_->advance(std::min(traveller_->steps_worth(steps), stop - traveller_->steps()));
  if (traveller_->steps() < stop) return;
  if (copy) {
    behind_[*copy] = traveller_->clone();
    return;
  }
  if (forward && before_->steps() < wanted - kBehind[1]) behind_[1] = before_;
  show(std::move(traveller_));
}

void Timeline::show(std::shared_ptr<const Run> before) {
  before_ = std::move(before);
  const std::shared_ptr<Run> after = before_->clone();
  Moment moment{.position = {}, .run = after, .events = after->step(), .path = {}, .sentence = {}};

  const std::size_t lines = moment.events.size();
  const std::size_t line = target_.line == kLineBeforeLast ? lines - 1 : target_.line;
  if (target_.line > 0 && line == 0) return seek({target_.step});  // A step of one line has no middle.

  const Narrator& narrator = after->narrator();
  if (line > 0 && line < lines) {
    moment.position = {before_->steps(), line};
    moment.run = before_->part_way(line);
    moment.events.resize(line);
    moment.sentence = narrator.sentence(moment.events.back(), *before_, *after);
  } else {
    moment.position = {after->steps()};
    moment.sentence = narrator.summary(moment.events, *before_, *after);
  }
  target_ = moment.position;
  showing_ = with_path(std::move(moment));
  keep_showing();
}

void Timeline::keep_showing() {
  if (!showing_.work()) moment_ = std::make_shared<const Moment>(showing_.finish());
}

void Timeline::show_opening() {
  const std::shared_ptr<const Run>& run = checkpoints_->front();
  moment_ = std::make_shared<const Moment>(Moment{{}, run, {}, run->path(), run->narrator().opening(*run)});
}

}  // namespace pathscope
