#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/timeline/replay.h"

namespace pathscope {

/// `step` whole steps, and then `line` events of the next.
struct Position {
  Step step = 0;
  std::size_t line = 0;

  auto operator<=>(const Position&) const = default;
};

/// By node, its place on a path, from 1; 0 if it is not on it.
using PathPlaces = PagedArray<std::uint32_t>;

/// Empty unless the path is long, as a Moment has it. The path must outlive the task.
Task<PathPlaces> places_on(std::span<const NodeId> path, std::size_t domain_size);

/// A run at one position, with what led to it. It never changes, so it can be held on to.
struct Moment {
  /// Until the goal is found, a path is traced back no further than this.
  static constexpr std::size_t kLongestRoute = 32'768;
  /// One longer than this has `places`, so that the part in view can be drawn without going through it all.
  static constexpr std::size_t kLongPath = 8192;

  Position position;
  std::shared_ptr<const Run> run;
  /// What the latest step has done so far.
  std::vector<Event> events;
  std::vector<NodeId> path;
  std::string sentence;
  PathPlaces places;
};

/// A run that can be stepped both ways. A scout goes ahead to find the run's length and leaves checkpoints, and
/// any other position is replayed from the nearest one. Seeks only set a target: work() gets there, in slices
/// as small as the caller likes, so that a window never freezes.
class Timeline {
 public:
  static constexpr std::size_t kDefaultBytes = std::size_t{96} << 20U;

  explicit Timeline(std::unique_ptr<Run> fresh, std::size_t checkpoint_bytes = kDefaultBytes);

  /// Past the end means the end.
  void seek(Position target);
  void step_by(Step steps);
  void line_forward();
  void line_back();
  /// Gives up a seek, and settles for as far as the scout has come if that is nearer.
  void cancel();

  /// Works for about as long as `steps` plain expansions take, towards the target first and then ahead of it.
  void work(Step steps);
  /// Works until the target is reached.
  void arrive();

  bool arrived() const { return target_ == moment_->position; }
  bool idle() const { return arrived() && scout_->finished(); }
  bool at_end() const { return target_.step >= scout_->steps() && (scout_->finished() || target_.step == kNoLimit); }
  Position target() const { return target_; }
  /// The last position arrived at.
  const std::shared_ptr<const Moment>& moment() const { return moment_; }
  /// The run as far as it is known; once finished, its result.
  const Run& scout() const { return *scout_; }
  /// The run before its first step.
  const Run& fresh() const { return *checkpoints_->front(); }
  Replay replay() const { return Replay(checkpoints_); }
  std::size_t checkpoint_bytes() const { return checkpoint_bytes_; }

 private:
  void scout_ahead(Step steps);
  void thin_checkpoints();
  const Run& nearest_before(Step steps) const;
  void travel(Step steps);
  void show(std::shared_ptr<const Run> before);
  void keep_showing();
  void show_opening();

  std::unique_ptr<Run> scout_;
  std::shared_ptr<Checkpoints> checkpoints_;  ///< One every `interval_` steps, from 0.
  /// Not far behind the scout. A long run's checkpoints are far apart, and its end would cost much of it again.
  std::shared_ptr<const Run> recent_;
  Step interval_;
  std::size_t checkpoint_bytes_ = 0;
  std::size_t byte_budget_;

  std::unique_ptr<Run> traveller_;  ///< A replay under way.
  /// Some way before the cursor and just before it, so that stepping back is cheap however long it goes on.
  std::array<std::shared_ptr<const Run>, 2> behind_;
  std::shared_ptr<const Run> before_;  ///< Just before the step on show.
  Task<Moment> showing_;               ///< The target, while its path is being traced.
  std::shared_ptr<const Moment> moment_;
  Position target_;
};

}  // namespace pathscope
