#pragma once

#include <set>

#include "app/model/pane_model.h"
#include "core/teach/prediction.h"

namespace pathscope {

/// Predict mode, for one problem in one pane: the student says which node comes next, and is told why or why not.
class Quiz {
 public:
  int right() const { return right_; }
  int asked() const { return static_cast<int>(answered_.size()); }
  /// "2 of 3 right"
  std::string score() const;
  /// The last guess, while the run stands just after it.
  std::optional<Judgement> judgement_at(const Lane& search) const {
    return search.moment().position == Position{judged_step_} ? last_ : std::nullopt;
  }

  /// Judges a guess at the step after the one on show. Only the first guess at each step is scored.
  Result<void> guess(NodeId node, const PaneModel& pane);
  /// The question, or what came of the last answer.
  std::string feedback(const PaneModel& pane) const;

 private:
  int right_ = 0;
  /// Each a racer and a step.
  std::set<std::pair<std::size_t, Step>> answered_;
  std::optional<Judgement> last_;
  int worded_in_ = 0;  ///< The wording_edition of its reason.
  bool last_was_repeat_ = false;
  Step judged_step_ = 0;
};

}  // namespace pathscope
