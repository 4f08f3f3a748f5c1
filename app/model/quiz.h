#pragma once

#include "app/model/playback.h"
#include "core/teach/prediction.h"

namespace pathscope {

/// Predict mode: the student says which node comes next, and is told why or why not.
class Quiz {
 public:
  int right() const { return right_; }
  int asked() const { return asked_; }
  /// The last guess, while the run stands just after it.
  std::optional<Judgement> judgement_at(const Playback& playback) const {
    return playback.moment().position == Position{judged_step_} ? last_ : std::nullopt;
  }

  /// Judges a guess at the step after the one on show. `fresh` is the same run from its beginning.
  Result<void> guess(NodeId node, const Playback& playback, std::unique_ptr<Run> fresh);
  /// The question, or what came of the last answer.
  std::string feedback(const Playback& playback) const;

 private:
  int right_ = 0;
  int asked_ = 0;
  std::optional<Judgement> last_;
  Step judged_step_ = 0;
};

}  // namespace pathscope
