#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/deferred_free.h"
#include "core/search/types.h"

namespace pathscope {

/// Something that can be copied and stepped on, such as a search or a game. Run says what each of these means.
template <class State>
concept Steppable = requires(State& state, const State& seen, Step steps) {
  { seen.clone() } -> std::same_as<std::unique_ptr<State>>;
  state.advance(steps);
  { seen.steps() } -> std::same_as<Step>;
  { seen.finished() } -> std::same_as<bool>;
  { seen.steps_worth(steps) } -> std::same_as<Step>;
  { seen.bytes_beside(seen) } -> std::same_as<std::size_t>;
};

/// How many checkpoints a timeline may keep. When they exceed a limit, every other one is dropped.
struct CheckpointLimits {
  Step first_interval = 1024;
  std::size_t count = 64;
  std::size_t bytes = std::size_t{96} << 20U;
  /// While a replay between two takes less than so many plain steps, a few will do: each one slows the scout.
  Step quick_replay = 0;
};

/// Steps anything both ways. One copy, the scout, goes ahead to find the length and leaves checkpoints, and any other
/// step is replayed from the nearest one. A seek only sets the target: work() gets there, in slices as small as the
/// caller likes, so that a window never freezes.
template <Steppable State>
class BasicTimeline {
 public:
  using Shared = std::shared_ptr<const State>;

  BasicTimeline(std::unique_ptr<State> fresh, CheckpointLimits limits)
      : scout_(std::move(fresh)),
        checkpoints_(std::make_shared<std::vector<Shared>>(1, scout_->clone())),
        limits_(limits),
        interval_(limits.first_interval),
        shown_(checkpoints_->front()) {}

  /// Past the end means the end.
  void seek(Step target) {
    target_ = std::clamp<Step>(target, 0, scout_->finished() ? scout_->steps() : kNoLimit);
    if (replay_ && (arrived() || replay_->steps() > target_)) replay_.reset();
  }

  /// Works for about as long as `steps` plain steps take, towards the target first and then ahead of it.
  void work(Step steps) {
    if (!scout_->finished() && (arrived() || !scouted())) return scout_ahead(steps);
    if (!arrived()) replay_towards_target(steps);
  }

  /// The same, but only ahead.
  void scout_ahead(Step steps) {
    if (scout_->finished()) return;
    std::vector<Shared>& kept = *checkpoints_;
    const Step next_checkpoint = static_cast<Step>(kept.size()) * interval_;
    const Step next_copy = (scout_->steps() / kRecent + 1) * kRecent;
    scout_->advance(std::min(scout_->steps_worth(steps), std::min(next_checkpoint, next_copy) - scout_->steps()));
    if (scout_->finished()) return seek(target_);
    if (scout_->steps() == next_copy) recent_ = scout_->clone();
    if (scout_->steps() < next_checkpoint) return;
    bytes_ += kept.back()->bytes_beside(*scout_);
    kept.push_back(with_deferred_free(scout_->clone()));
    const std::size_t most = interval_ < scout_->steps_worth(limits_.quick_replay) ? kFewCheckpoints : limits_.count;
    if (kept.size() <= most && bytes_ <= limits_.bytes) return;
    interval_ *= 2;
    drop_checkpoints([this](const Shared& state) { return state->steps() % interval_ != 0; });
  }

  /// For when something is to happen differently after this step: drops every copy that has gone further.
  void forget_after(Step step) {
    if (step >= scout_->steps()) return;
    const auto later = [step](const Shared& state) { return state && state->steps() > step; };
    drop_checkpoints(later);
    scout_ = checkpoints_->back()->clone();
    if (later(shown_)) shown_ = checkpoints_->back();
    behind_ = {};
    recent_.reset();
    replay_.reset();
  }

  /// For a new timeline that differs from an earlier one only after some step: takes over its copies up to there.
  /// `carry` gives such a copy as it is on this timeline, or null for one that is past that step.
  template <class Carry>
  void take_over(const BasicTimeline& earlier, Carry carry) {
    std::vector<Shared>& kept = *checkpoints_;
    interval_ = earlier.interval_;
    for (std::size_t i = 1; i < earlier.checkpoints_->size(); ++i) {
      std::unique_ptr<State> carried = carry(*(*earlier.checkpoints_)[i]);
      if (!carried) break;
      bytes_ += kept.back()->bytes_beside(*carried);
      kept.push_back(with_deferred_free(std::move(carried)));
    }
    // The one on show is likely to be just before that step, so that nothing need be made again.
    const Step shown = earlier.shown_->steps();
    if (shown > kept.back()->steps() && shown < kept.back()->steps() + interval_) recent_ = carry(*earlier.shown_);
    scout_ = (recent_ ? recent_ : kept.back())->clone();
    behind_[1] = recent_;
  }

  Step target() const { return target_; }
  bool arrived() const { return shown_->steps() == target_; }
  /// Whether the scout has passed the target, so that only a replay is needed to get there.
  bool scouted() const { return scout_->finished() || scout_->steps() > target_; }
  /// The last target arrived at.
  const Shared& shown() const { return shown_; }
  /// As far as it is known; once finished, the result.
  const State& scout() const { return *scout_; }
  /// In order, from the state before the first step on. The list changes as the scout goes on.
  const std::shared_ptr<std::vector<Shared>>& checkpoints() const { return checkpoints_; }
  std::size_t checkpoint_bytes() const { return bytes_; }

 private:
  static constexpr std::array<Step, 2> kBehind{32'768, 512};
  static constexpr std::size_t kFewCheckpoints = 10;
  static constexpr Step kRecent = 262'144;

  template <class Unwanted>
  void drop_checkpoints(Unwanted unwanted) {
    std::vector<Shared>& kept = *checkpoints_;
    std::erase_if(kept, unwanted);
    bytes_ = 0;
    for (std::size_t i = 1; i < kept.size(); ++i) bytes_ += kept[i - 1]->bytes_beside(*kept[i]);
  }

  const State& nearest_before_target() const {
    const State* nearest =
        (*checkpoints_)[std::min(static_cast<std::size_t>(target_ / interval_), checkpoints_->size() - 1)].get();
    for (const State* kept : {behind_[0].get(), behind_[1].get(), shown_.get(), recent_.get()}) {
      if (kept != nullptr && kept->steps() <= target_ && kept->steps() > nearest->steps()) nearest = kept;
    }
    return *nearest;
  }

  void replay_towards_target(Step steps) {
    const State& nearest = nearest_before_target();
    if (!replay_ || replay_->steps() < nearest.steps()) replay_ = nearest.clone();

    // The replay pauses at each distance in kBehind to leave a copy. Playing fast would make the nearer copy in every
    // frame, so when going forward the state that was on show is kept in its place.
    const bool forward = shown_->steps() > 0 && shown_->steps() < target_;
    std::optional<std::size_t> copy;
    if (!forward && replay_->steps() < target_ - kBehind[1]) copy = 1;
    if (replay_->steps() < target_ - kBehind[0]) copy = 0;

    const Step stop = copy ? target_ - kBehind[*copy] : target_;
    replay_->advance(std::min(replay_->steps_worth(steps), stop - replay_->steps()));
    if (replay_->steps() < stop) return;
    if (copy) {
      behind_[*copy] = replay_->clone();
      return;
    }
    if (forward && shown_->steps() < target_ - kBehind[1]) behind_[1] = shown_;
    shown_ = std::move(replay_);
  }

  std::unique_ptr<State> scout_;
  std::shared_ptr<std::vector<Shared>> checkpoints_;  ///< One every `interval_` steps, from 0.
  /// Not far behind the scout. A long run's checkpoints are far apart, and its end would cost much of it again.
  Shared recent_;
  CheckpointLimits limits_;
  Step interval_;
  std::size_t bytes_ = 0;

  std::unique_ptr<State> replay_;  ///< On its way to the target.
  /// Some way before the step on show and just before it, so that stepping back is cheap however long it goes on.
  std::array<Shared, 2> behind_;
  Shared shown_;
  Step target_ = 0;
};

}  // namespace pathscope
