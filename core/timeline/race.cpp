#include "core/timeline/race.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/timeline/optimum.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostPoints = 512;

/// Makes a step, and returns its node; None for a run that is over.
NodeId take_step(Replay& racer, Finisher& finisher) {
  if (racer.run().finished()) return NodeId::None;
  NodeId visited = NodeId::None;
  racer.watch(1, [&](const Event& event) {
    if (is_visit(event)) visited = event.node;
  });
  finisher.start_sizes.add(racer.run().start_count());
  return visited;
}

}  // namespace

void StartSizes::add(std::size_t size) {
  if (added_ == static_cast<Step>(kMostPoints) * stride_) {
    for (std::size_t i = 0; i < kMostPoints / 2; ++i) points_[i] = std::max(points_[2 * i], points_[2 * i + 1]);
    points_.resize(kMostPoints / 2);
    stride_ *= 2;
  }
  if (added_++ % stride_ == 0) points_.push_back(0);
  points_.back() = std::max(points_.back(), static_cast<std::uint32_t>(size));
  largest_ = std::max(largest_, size);
}

Task<RaceResult> race(std::vector<Replay> racers) {
  const std::size_t count = racers.size();
  RaceResult result;
  result.finishers.resize(count);
  for (std::size_t i = 0; i < count; ++i) result.finishers[i].start_sizes.add(racers[i].run().start_count());

  Pace pace;
  std::vector<NodeId> taken(count);
  for (Step step = 1; !std::ranges::all_of(racers, &Run::finished, &Replay::run); ++step) {
    for (std::size_t i = 0; i < count; ++i) taken[i] = take_step(racers[i], result.finishers[i]);
    if (!result.first_difference && std::ranges::adjacent_find(taken, std::not_equal_to()) != taken.end())
      result.first_difference = step;
    Step effort = 0;
    for (const Replay& racer : racers) effort += racer.run().finished() ? 0 : 4 * racer.run().effort();
    if (!pace.due(effort)) continue;
    Step longest = step;
    for (const Replay& racer : racers) longest = std::max(longest, racer.least_length());
    co_yield fraction(step, 2 * longest);
  }

  for (std::size_t i = 0; i < count; ++i) {
    const Run& run = racers[i].run();
    Finisher& finisher = result.finishers[i];
    finisher.outcome = run.outcome();
    finisher.steps = run.steps();
    finisher.expanded = run.expansions();
    if (run.plans() != nullptr) finisher.plans = *run.plans();
    if (finisher.outcome != Outcome::Found) continue;
    const Cost cost = run.cost();
    finisher.cost = cost;
    if (run.baseline() == nullptr) continue;
    Task<Optimum> solving = find_optimum(run.baseline());
    while (solving.work()) co_yield 0.5 + fraction(i, 2 * count);
    finisher.excess = cost - solving.result()->cost;
  }
  co_return result;
}

std::vector<std::string> racer_names(std::span<const SharedSpace> racers) {
  std::vector<std::string> all;
  for (const SharedSpace& racer : racers) {
    std::vector<std::string> parts{tr(racer->algorithm().title)};
    for (const SettingInForce& setting : racer->settings()) {
      const auto differs = [&](const SharedSpace& other) {
        return (setting.changes_problem || other->algorithm().name == racer->algorithm().name) &&
               std::ranges::any_of(other->settings(), [&](const SettingInForce& theirs) {
                 return theirs.label.name == setting.label.name && theirs.value != setting.value;
               });
      };
      if (std::ranges::any_of(racers, differs))
        parts.push_back(fmt::format("{} {}", setting.label.name, setting.value));
    }
    all.push_back(join(parts, ", "));
  }
  return all;
}

}  // namespace pathscope
