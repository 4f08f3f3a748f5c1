#pragma once

#include "app/model/pane_model.h"
#include "core/teach/prediction.h"

namespace pathscope {

/// Predict mode: the student says which node comes next, and is told why or why not.
class Quiz {
 public:
  int right() const { return right_; }
  int asked() const { return asked_; }
  /// The last guess, while the run stands just after it.
  std::optional<Judgement> judgement_at(const Lane& search) const {
    return search.moment().position == Position{judged_step_} ? last_ : std::nullopt;
  }

  /// Judges a guess at the step after the one on show.
  Result<void> guess(NodeId node, const Lane& search);
  /// The question, or what came of the last answer.
  std::string feedback(const PaneModel& pane) const;

 private:
  int right_ = 0;
  int asked_ = 0;
  std::optional<Judgement> last_;
  Step judged_step_ = 0;
};

}  // namespace pathscope
