#pragma once

#include "app/ui/kit/frame.h"
#include "core/explain/traps.h"
#include "core/picture/queues.h"

namespace pathscope::ui {

inline constexpr float kQueueHeading = 26;
inline constexpr float kQueueRow = 22;

/// The height of a row, or of a heading, that can be pressed.
inline float row_height(const Frame& frame) { return frame.finger ? frame.control() : frame.px(kQueueRow); }
inline float heading_height(const Frame& frame) { return frame.finger ? frame.control() : frame.px(kQueueHeading); }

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
  /// Lights it as from a table, unless something else is pointed at.
  void keep_lit(NodeId node) {
    if (pointed_ == NodeId::None) point_at(node, true);
  }
  NodeId lit() const { return lit_; }
  bool lit_from_table() const { return lit_from_table_; }

  /// The trap last jumped to.
  std::optional<TrapKey> chosen_trap;
  /// A finger cannot hover, so the row that it tapped stays lit until it is tapped again.
  NodeId tapped = NodeId::None;
  /// Where the tables are behind tabs: the id of the one chosen, and whether all are put away.
  std::string_view tab;
  bool folded = false;

 private:
  NodeId lit_ = NodeId::None;
  NodeId pointed_ = NodeId::None;
  bool lit_from_table_ = false;
  bool pointed_in_table_ = false;
};

/// Asks the run only for the rows in view. A lit node that is out of view takes the last row.
void queue_table(Frame& frame, Rect rect, Queue queue, const Run& run, Link& link, std::string_view empty_note = "");
/// The same without its heading, for when a tab names it.
void queue_columns(Frame& frame, Rect rect, Queue queue, const Run& run, Link& link, std::string_view empty_note = "");

/// How much wider than usual a run's tables should be: keys of two parts need room.
inline float table_widening(const Run& run) { return run.narrator().words().keyed ? 1.35F : 1; }

}  // namespace pathscope::ui
