#pragma once

#include <map>
#include <string>

#include "core/timeline/run.h"

namespace pathscope {

/// What a wrong answer is typical of.
enum class Mistake : std::uint8_t {
  None,
  NotInStart,
  ExpandedTwice,
  MissedUpdate,
  RankedByH,
  RankedByG,
  StackForQueue,
  QueueForStack,
  BrokeTieRule,
  // Of a whole answer:
  StoppedEarly,
  WentOn,
  Misreading,  ///< One of the space's own, which has a title.
};
template <>
inline constexpr auto kNames<Mistake> =
    names("", "a node that is not in Start", "a node expanded twice", "a missed update", "ranking by h alone",
          "ranking by g alone", "a stack for a queue", "a queue for a stack", "the wrong tie rule", "stopping early",
          "going on after the end", "misread names");

/// The g with which each node first entered Start: what it would still have if updates were missed.
class FirstCosts {
 public:
  void note(const std::vector<Event>& events);
  Cost of(const Row& row) const;

 private:
  std::map<NodeId, Cost> first_;
};

struct Judgement {
  enum class Kind : std::uint8_t { Right, Tie, Wrong };

  Kind kind = Kind::Wrong;
  NodeId expected = NodeId::None;
  Mistake mistake = Mistake::None;
  std::string reason;
};

/// Judges a guess at the node that an unfinished run will expand, or a walker step on, next. A tie is a node that
/// the run can prefer: one with the same f or, in a queue or a stack, one that entered in the same expansion.
Judgement judge(const Run& run, NodeId guess, const FirstCosts& first_costs);

/// The node that a step with these events expanded or stepped on; None if it did neither.
NodeId visited_in(const std::vector<Event>& events);

}  // namespace pathscope
