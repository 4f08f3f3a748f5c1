#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "core/search/events.h"
#include "core/search/node_table.h"
#include "core/search/task.h"

namespace pathscope {

class Narrator;
class Baseline;
/// Its name in version 0.1.
using Yardstick = Baseline;

/// A line of Start or Searched. Searches that rank by arrival have no h or f.
struct Row {
  NodeId node = NodeId::None;
  Cost g = 0;
  std::optional<Cost> h;
  std::optional<Cost> f;
  bool backward = false;  ///< Reached from the goal, by a bidirectional search.
  /// D* Lite's. Its g and rhs may be infinite, and its f is the first part of its key.
  std::optional<Cost> rhs;

  bool operator==(const Row&) const = default;
};

/// One search, of a run that plans again as it goes.
struct PlanRecord {
  Step moves = 0;            ///< Made before it.
  std::optional<Cost> cost;  ///< From there to the goal; nothing if there is no way, or it is unfinished.
  Step expanded = 0;
  bool kept = false;  ///< The plan before it was still as cheap as any.
};

/// Any search over any domain. This is the one virtual boundary; `advance` crosses it once for a whole batch.
class Run {
 public:
  static constexpr std::size_t kWholePath = std::numeric_limits<std::size_t>::max();

  Run() = default;
  Run(const Run&) = default;
  Run(Run&&) = delete;
  Run& operator=(const Run&) = delete;
  Run& operator=(Run&&) = delete;
  virtual ~Run() = default;

  virtual std::unique_ptr<Run> clone() const = 0;
  /// A copy that goes on as `fresh` would, which differs only in what is to happen to its world. Null unless `fresh`
  /// would come this way too.
  virtual std::unique_ptr<Run> continued_as(const Run& /*fresh*/) const { return nullptr; }
  /// Makes `count` steps, or fewer if the run ends.
  virtual void advance(Step count) = 0;
  /// The same, telling each event as it happens.
  virtual void watch(Step count, const std::function<void(const Event&)>& tell) = 0;
  /// Makes one step and returns its events.
  virtual std::vector<Event> step() = 0;
  /// The run as it stands after the first `events` events of its next step: to look at, not to step.
  virtual std::unique_ptr<const Run> part_way(std::size_t events) const = 0;
  /// Overrules the tie rule for one step: if `node` is legally tied for next, makes it next and returns true. A run
  /// that has no ties, such as a walker's, returns false.
  virtual bool prefer(NodeId /*node*/) { return false; }
  /// The same for any node in Start, to follow someone through a wrong choice. Not every search allows it.
  virtual bool overrule(NodeId /*node*/) { return false; }

  virtual Outcome outcome() const = 0;
  virtual Step steps() const = 0;
  /// Fewer than its steps, if it does other things between its plans.
  virtual Step expansions() const { return steps(); }
  /// Null unless it plans again as it goes.
  virtual const PagedArray<PlanRecord>* plans() const { return nullptr; }
  /// The steps after which it gives up, or kNoLimit.
  virtual Step budget() const = 0;
  /// About how many plain expansions its next step takes as long as.
  virtual Step effort() const = 0;
  virtual const NodeTable& nodes() const = 0;
  /// From the start to the goal once found; until then, to the latest node taken. Jumps are filled in.
  virtual std::vector<NodeId> path() const = 0;
  /// The same in slices. Of a path longer than `most` it may give only the end. The run must stay as it is meanwhile.
  virtual Task<std::vector<NodeId>> trace(std::size_t most) const = 0;
  virtual Cost cost() const = 0;

  virtual std::size_t start_count() const = 0;
  virtual std::size_t searched_count() const = 0;
  /// In the order they would be taken.
  virtual std::vector<Row> start_rows(std::size_t first, std::size_t count) const = 0;
  /// Newest first.
  virtual std::vector<Row> searched_rows(std::size_t first, std::size_t count) const = 0;
  /// The figures of a node that has been seen.
  virtual Row row_of(NodeId node) const = 0;

  virtual const Narrator& narrator() const = 0;
  /// Null for a run whose traps cannot be looked for.
  virtual const Baseline* baseline() const { return nullptr; }
  /// The same, under its name in version 0.1.
  virtual const Yardstick* yardstick() const { return baseline(); }
  /// For a run that ended as looped, the index of the step at which its cycle begins.
  virtual std::optional<std::size_t> cycle_start() const { return std::nullopt; }
  /// The memory that keeping this run costs, given that a later state of it is kept too.
  virtual std::size_t bytes_beside(const Run& later) const = 0;

  bool finished() const { return outcome() != Outcome::Running; }
  /// The steps, at least one, that fit in the time of so many plain expansions.
  Step steps_worth(Step expansions) const { return std::max<Step>(1, expansions / effort()); }
};

}  // namespace pathscope
