#include "core/timeline/replay.h"

#include <algorithm>
#include <utility>

namespace pathscope {

void Replay::watch(Step count, const std::function<void(const Event&)>& tell) {
  count = run_->steps_worth(count);
  const Step made = run_->steps();
  if (!next_ && checkpoints_ && checkpoints_->back()->steps() > made)
    next_ = *std::ranges::upper_bound(*checkpoints_, made, {}, &Run::steps);
  run_->watch(next_ ? std::min(count, next_->steps() - made) : count, tell);
  if (next_ && run_->steps() == next_->steps()) run_ = std::exchange(next_, nullptr)->clone();
}

}  // namespace pathscope
