#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/catalogue.h"
#include "core/timeline/basic_timeline.h"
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
  std::string forecast;  ///< The part of the sentence that gives away the next node.
};

/// A text that may quote the moment's sentence, without which node is next and why.
std::string without_forecast(std::string text, const Moment& moment);

/// A search's BasicTimeline, which can also stop part way through a step, and says what happened in it. A seek only
/// sets the target, and work() gets there.
class Timeline {
 public:
  static constexpr std::size_t kDefaultBytes = CheckpointLimits().bytes;

  explicit Timeline(std::unique_ptr<Run> fresh, std::size_t checkpoint_bytes = kDefaultBytes);

  /// Before its first move: takes over what still holds of a timeline whose run differs from this one only in what is
  /// to happen to its world.
  void take_over(const Timeline& earlier);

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

  /// A change of wording, such as the queues' names, is work too: the sentence must be made again.
  bool arrived() const { return target_ == moment_->position && edition_ == wording_edition(); }
  bool idle() const { return arrived() && scout().finished(); }
  bool at_end() const { return target_.step >= scout().steps() && (scout().finished() || target_.step == kNoLimit); }
  Position target() const { return target_; }
  /// The last position arrived at.
  const std::shared_ptr<const Moment>& moment() const { return moment_; }
  /// The run as far as it is known; once finished, its result.
  const Run& scout() const { return states_.scout(); }
  /// The run before its first step.
  const Run& fresh() const { return *states_.checkpoints()->front(); }
  Replay replay() const { return Replay(states_.checkpoints()); }
  std::size_t checkpoint_bytes() const { return states_.checkpoint_bytes(); }

 private:
  void show(const Run& before);
  void keep_showing();
  void show_opening();

  /// It stands just before the step on show, which is made again from there to learn its events.
  BasicTimeline<Run> states_;
  Task<Moment> showing_;  ///< The target, while its path is being traced.
  int showing_edition_ = 0;
  std::shared_ptr<const Moment> moment_;
  Position target_;
  int edition_ = 0;  ///< Of the wording of the moment's sentence.
};

}  // namespace pathscope
