#pragma once

#include <memory>
#include <vector>

#include "core/timeline/run.h"

namespace pathscope {

/// States of one run, in order, from the fresh one on.
using Checkpoints = std::vector<std::shared_ptr<const Run>>;

/// A run made again from its beginning, to be watched. At each checkpoint that it reaches it goes on from that one and
/// lets its own copy go, so watching a run that a timeline already holds takes little more memory.
class Replay {
 public:
  /// With no checkpoints.
  Replay(std::unique_ptr<Run> fresh) : run_(std::move(fresh)) {}  // NOLINT(google-explicit-constructor)
  /// The checkpoints may change meanwhile.
  explicit Replay(std::shared_ptr<const Checkpoints> checkpoints)
      : checkpoints_(std::move(checkpoints)), run_(checkpoints_->front()->clone()) {}

  /// Good until the next watch().
  const Run& run() const { return *run_; }
  /// The run has at least this many steps.
  Step least_length() const { return std::max(run_->steps(), checkpoints_ ? checkpoints_->back()->steps() : 0); }
  /// Makes at least one step and at most `count` expansions' worth, unless the run is over.
  void watch(Step count, const std::function<void(const Event&)>& tell);

 private:
  std::shared_ptr<const Checkpoints> checkpoints_;
  std::shared_ptr<const Run> next_;
  std::unique_ptr<Run> run_;
};

}  // namespace pathscope
