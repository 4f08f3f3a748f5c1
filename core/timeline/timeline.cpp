#include "core/timeline/timeline.h"

#include <algorithm>
#include <limits>

#include "core/timeline/narrator.h"

namespace pathscope {
namespace {

/// Stands for "the line before the step's last" until the step has been replayed and its lines counted.
constexpr std::size_t kLineBeforeLast = std::numeric_limits<std::size_t>::max();

/// About a millisecond of plain expansions.
constexpr Step kQuickReplay = 16'384;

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

std::string without_forecast(std::string text, const Moment& moment) {
  const std::size_t found = moment.forecast.empty() ? std::string::npos : text.find(moment.forecast);
  if (found == std::string::npos) return text;
  const std::string_view whole = text;
  return paragraph({trim(whole.substr(0, found)), trim(whole.substr(found + moment.forecast.size()))});
}

Timeline::Timeline(std::unique_ptr<Run> fresh, std::size_t checkpoint_bytes)
    : states_(std::move(fresh), {.bytes = checkpoint_bytes, .quick_replay = kQuickReplay}) {
  show_opening();
}

void Timeline::take_over(const Timeline& earlier) {
  states_.take_over(earlier.states_, [this](const Run& run) { return run.continued_as(fresh()); });
}

void Timeline::seek(Position target) {
  const Position end{scout().finished() ? scout().steps() : kNoLimit};
  target = std::clamp(target, Position{}, end);
  if (std::exchange(target_, target) != target) showing_ = {};
  states_.seek(steps_before(target_));
}

void Timeline::step_by(Step steps) {
  // From the middle of a step, the first step back only returns to its beginning.
  const Step from =
      std::min(target_.step, steps < 0 ? scout().steps() : kNoLimit) + (steps < 0 && target_.line > 0 ? 1 : 0);
  seek({from + steps});
}

void Timeline::line_forward() {
  seek(target_.line == kLineBeforeLast ? Position{target_.step + 1} : Position{target_.step, target_.line + 1});
}

void Timeline::line_back() {
  if (target_.line == 0) {
    seek({std::min(target_.step, scout().steps()) - 1, kLineBeforeLast});
  } else if (target_.line != kLineBeforeLast) {
    seek({target_.step, target_.line - 1});
  }
}

void Timeline::cancel() { seek(target_.step > scout().steps() ? Position{scout().steps()} : moment_->position); }

void Timeline::work(Step steps) {
  if (showing_.running()) {
    keep_showing();
  } else if (arrived()) {
    states_.scout_ahead(steps);
  } else if (target_ == Position{}) {
    show_opening();
  } else if (!states_.scouted()) {
    states_.scout_ahead(steps);
    seek(target_);
  } else {
    if (!states_.arrived()) states_.work(steps);
    if (states_.arrived()) show(*states_.shown());
  }
}

void Timeline::arrive() {
  while (!arrived()) work(CheckpointLimits().first_interval);
}

void Timeline::show(const Run& before) {
  const std::shared_ptr<Run> after = before.clone();
  Moment moment{.position = {}, .run = after, .events = after->step(), .path = {}, .sentence = {}};

  const std::size_t lines = moment.events.size();
  const std::size_t line = target_.line == kLineBeforeLast ? lines - 1 : target_.line;
  if (target_.line > 0 && line == 0) return seek({target_.step});  // A step of one line has no middle.

  const Narrator& narrator = after->narrator();
  if (line > 0 && line < lines) {
    moment.position = {before.steps(), line};
    moment.run = before.part_way(line);
    moment.events.resize(line);
    moment.sentence = narrator.sentence(moment.events.back(), before, *after);
  } else {
    moment.position = {after->steps()};
    moment.sentence = narrator.summary(moment.events, before, *after);
    if (!after->finished()) moment.forecast = narrator.forecast(*after);
  }
  target_ = moment.position;
  showing_edition_ = wording_edition();
  showing_ = with_path(std::move(moment));
  keep_showing();
}

void Timeline::keep_showing() {
  if (showing_.work()) return;
  moment_ = std::make_shared<const Moment>(showing_.finish());
  edition_ = showing_edition_;
}

void Timeline::show_opening() {
  edition_ = wording_edition();
  const std::shared_ptr<const Run>& run = states_.checkpoints()->front();
  moment_ = std::make_shared<const Moment>(Moment{{}, run, {}, run->path(), run->narrator().opening(*run)});
}

}  // namespace pathscope
