#pragma once

#include "core/search/task.h"
#include "core/timeline/narrator.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// Something that happened to a node, and the place in the timeline that shows it.
struct NodeEvent {
  Position position;
  Step step = 0;  ///< The step that it is part of, from 1.
  Event event;
};

/// Makes the whole run and lists all that happens to one node.
Task<std::vector<NodeEvent>> history_of(Replay replay, NodeId node);

/// The next step after `now` that expands the node or steps on it, or else the first; failing both, the step that
/// first meets it.
std::optional<Step> step_reaching(std::span<const NodeEvent> history, Step now);

/// "joins Start from (3,4), g = 2.41"
std::string describe(const Event& event, const Vocabulary& words);

}  // namespace pathscope
