#pragma once

#include "app/ui/kit/frame.h"
#include "core/explain/traps.h"

namespace pathscope::ui {

inline constexpr float kQueueHeading = 26;
inline constexpr float kQueueRow = 22;

/// Tells a trap from the others, and from those of the run before an edit.
using TrapKey = std::tuple<TrapKind, Step, NodeId>;

/// Joins a picture to its tables: the node under the pointer in one is lit in all.
class Link {
 public:
  /// Call once a frame. What was pointed at in the last frame is lit in this one.
  void advance() {
    lit_ = std::exchange(pointed_, NodeId::None);
    lit_from_table_ = std::exchange(pointed_in_table_, false);
  }
  void point_at(NodeId node, bool in_table = false) {
    pointed_ = node;
    pointed_in_table_ = in_table;
  }
  NodeId lit() const { return lit_; }
  bool lit_from_table() const { return lit_from_table_; }

  /// The trap last jumped to.
  std::optional<TrapKey> chosen_trap;

 private:
  NodeId lit_ = NodeId::None;
  NodeId pointed_ = NodeId::None;
  bool lit_from_table_ = false;
  bool pointed_in_table_ = false;
};

enum class Queue : std::uint8_t { Start, Searched };

/// Asks the run only for the rows in view. A lit node that is out of view takes the last row.
void queue_table(Frame& frame, Rect rect, Queue queue, const Run& run, Link& link, std::string_view empty_note = "");

}  // namespace pathscope::ui
