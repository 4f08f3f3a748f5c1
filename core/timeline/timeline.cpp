#include "core/timeline/timeline.h"

#include <algorithm>
#include <limits>

#include "core/timeline/narrator.h"

namespace pathscope {
namespace {

constexpr Step kFirstInterval = 1024;
constexpr std::size_t kMostCheckpoints = 64;
constexpr Step kBehind = 256;
/// Stands for "the line before the step's last" until the step has been replayed and its lines counted.
constexpr std::size_t kLineBeforeLast = std::numeric_limits<std::size_t>::max();

/// The steps made before the one that a position shows.
Step steps_before(Position position) { return position.line > 0 ? position.step : position.step - 1; }

}  // namespace

Timeline::Timeline(std::unique_ptr<Run> fresh, std::size_t checkpoint_bytes)
    : scout_(std::move(fresh)),
      checkpoints_{scout_->clone()},
      interval_(kFirstInterval),
      byte_budget_(checkpoint_bytes) {
  show_opening();
}

void Timeline::seek(Position target) {
  const Position end{scout_->finished() ? scout_->steps() : kNoLimit};
  target_ = std::clamp(target, Position{}, end);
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
  if (!scout_->finished() && (arrived() || scout_->steps() <= steps_before(target_))) {
    scout_ahead(steps);
    seek(target_);
  } else if (target_ == Position{} && !arrived()) {
    show_opening();
  } else if (!arrived()) {
    replay(steps);
  }
}

void Timeline::arrive() {
  while (!arrived()) work(interval_);
}

void Timeline::scout_ahead(Step steps) {
  const Step next_checkpoint = static_cast<Step>(checkpoints_.size()) * interval_;
  scout_->advance(std::min(steps, next_checkpoint - scout_->steps()));
  if (scout_->steps() < next_checkpoint || scout_->finished()) return;
  checkpoints_.push_back(scout_->clone());
  if (checkpoints_.size() > kMostCheckpoints || checkpoint_bytes() > byte_budget_) thin_checkpoints();
}

void Timeline::thin_checkpoints() {
  std::erase_if(checkpoints_, [this](const auto& run) { return run->steps() % (2 * interval_) != 0; });
  interval_ *= 2;
}

std::size_t Timeline::checkpoint_bytes() const {
  std::size_t bytes = 0;
  for (std::size_t i = 1; i < checkpoints_.size(); ++i) bytes += checkpoints_[i - 1]->bytes_beside(*checkpoints_[i]);
  return bytes;
}

const Run& Timeline::nearest_before(Step steps) const {
  const Run* nearest =
      checkpoints_[std::min(static_cast<std::size_t>(steps / interval_), checkpoints_.size() - 1)].get();
  for (const Run* kept : {behind_.get(), before_.get()}) {
    if (kept != nullptr && kept->steps() <= steps && kept->steps() > nearest->steps()) nearest = kept;
  }
  return *nearest;
}

void Timeline::replay(Step steps) {
  const Step wanted = steps_before(target_);
  const Run& nearest = nearest_before(wanted);
  if (!traveller_ || traveller_->steps() < nearest.steps()) traveller_ = nearest.clone();

  const bool far = traveller_->steps() < wanted - kBehind;
  const Step stop = far ? wanted - kBehind : wanted;
  traveller_->advance(std::min(steps, stop - traveller_->steps()));
  if (traveller_->steps() < stop) return;
  if (far) {
    behind_ = traveller_->clone();
  } else {
    show(std::move(traveller_));
  }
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
  moment.path = moment.run->path();
  target_ = moment.position;
  moment_ = std::make_shared<const Moment>(std::move(moment));
}

void Timeline::show_opening() {
  const std::shared_ptr<const Run>& run = checkpoints_.front();
  moment_ = std::make_shared<const Moment>(Moment{{}, run, {}, run->path(), run->narrator().opening(*run)});
}

}  // namespace pathscope
