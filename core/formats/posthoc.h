#pragma once

#include "core/timeline/space.h"

namespace pathscope {

/// A run as a search trace, version 1.4.0, for the Posthoc visualiser. It comes in three parts, so that a long run can
/// be written as it goes. A space that has no floor plan gets no views, and Posthoc shows its search tree alone.
class PosthocWriter {
 public:
  explicit PosthocWriter(SharedSpace space) : space_(std::move(space)), plan_(space_->floor_plan()) {}

  /// The views, with the walls drawn in, and the source and destination events.
  std::string opening() const;
  std::string step(const std::vector<Event>& events, const Run& after) const;
  static std::string closing() { return "\n]}\n"; }

 private:
  Json event_at(std::string_view type, NodeId node) const;

  SharedSpace space_;
  std::optional<FloorPlan> plan_;
};

}  // namespace pathscope
