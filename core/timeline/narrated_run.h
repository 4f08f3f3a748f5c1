#pragma once

#include "core/base/pulse.h"
#include "core/search/frontier.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// The part of a SearchRun that does not depend on the type of its search, and so is compiled only once.
class NarratedRun : public Run {
 public:
  NarratedRun(std::shared_ptr<const Narrator> narrator, std::optional<Score> score,
              std::shared_ptr<const Baseline> baseline);

  std::vector<Event> step() final;
  std::unique_ptr<const Run> part_way(std::size_t events) const final;
  const Narrator& narrator() const final { return *narrator_; }
  const Baseline* baseline() const override { return baseline_.get(); }

 protected:
  /// Steps a search so many times, or to its end, and keeps up the pulse.
  template <class Search, class... Tell>
  static void make_steps(Search& search, Step count, const Tell&... tell) {
    constexpr Step kStepsABeat = 4096;
    while (count > 0 && search.outcome() == Outcome::Running) {
      Step made = 0;
      for (; made < std::min(count, kStepsABeat) && search.outcome() == Outcome::Running; ++made) search.step(tell...);
      count -= made;
      pulse().steps.fetch_add(made, std::memory_order_relaxed);
    }
  }
  static Task<std::vector<NodeId>> at_once(std::vector<NodeId> path);
  /// With h and f, if the search ranks by a score.
  Row scored(Queued queued) const;
  std::vector<Row> scored(const std::vector<Queued>& listed) const;

 private:
  virtual Cost estimate(Queued queued) const = 0;

  std::shared_ptr<const Narrator> narrator_;
  std::shared_ptr<const Baseline> baseline_;
  std::optional<Score> score_;
};

}  // namespace pathscope
