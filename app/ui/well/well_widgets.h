#pragma once

#include "app/model/well/well_model.h"
#include "app/ui/run/queue_table.h"
#include "app/ui/well/fields.h"
#include "core/base/catalogue.h"

namespace pathscope::ui {

namespace icon {
inline constexpr const char* kMore = "\uf141";
inline constexpr const char* kCopy = "\uf0c5";
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kEarlier = "\uf077";
inline constexpr const char* kLater = "\uf078";
}  // namespace icon

/// What the pane's panels and its picture of the well share.
struct WellFocus {
  Link link;
  Fields fields;
  std::optional<std::size_t> waypoint;  ///< The one selected in the editor.
  // What the pointer is over in this frame, or a finger touched last:
  std::optional<Square> square;  ///< Of the well.
  std::optional<Pose> pose;      ///< Of a pose map.
  std::optional<Placement> preview;
  std::optional<Pose> aim;
  std::optional<KickTry> kick;
  /// The AI's best placement, while its ranking is on show.
  std::optional<Placement> ai_choice;
  Weights ranked_by;     ///< As the ranking was last drawn.
  Handling handling;     ///< The preferences', for whatever starts a game by hand.
  std::size_t page = 0;  ///< As the setup was last drawn.
  // A finger cannot hover, so what it taps stays picked out.
  std::optional<Pose> tapped_pose;
};

/// The height of a panel's own buttons and fields, which with a mouse are smaller than a toolbar's.
inline float panel_control(const Frame& frame) { return frame.finger ? frame.control() : frame.px(26); }

/// For pictures of the well, whose smallest type must be large enough for this screen.
Canvas well_canvas(const Frame& frame);

/// One of a row of buttons: a fixed token for its id, and a `tr_noop` label and tip.
struct Option {
  std::string_view id;
  std::string_view label;
  std::string_view tip;
};
/// Buttons side by side, one of them selected. Returns the one clicked.
std::optional<std::size_t> option_row(Frame& frame, std::string_view id, Rect rect, std::span<const Option> options,
                                      std::size_t selected);
float option_row_width(const Frame& frame, std::span<const Option> options);

/// A heading whose remark is left out, and not cut short, if there is no room for it.
void panel_heading(const Frame& frame, Rect rect, std::string_view title, std::string_view remark = "",
                   Colour swatch = 0);

/// "T-spin" or "Mini" if a T can spin there; or else "Drop", "Tuck" or "Twist".
const std::string& title_of(const Candidate& candidate, const WellAnalysis& analysis);
/// "kept", "replanned" or "retargeted".
const std::string& label_of(Verdict verdict);
/// "ccw · right ×5 · drop". Without `lands`, it trails off in place of the drop.
std::string inputs_text(std::span<const Input> inputs, bool lands = true);

/// The waypoints that the player holds now, which an attack may have changed.
std::span<const Waypoint> waypoints_shown(const WellModel& model);
const std::string& waypoints_title(const WellModel& model);

/// The player's four states, with the one that acted last lit.
void player_states(const Frame& frame, Rect rect, const WellModel& model);
/// If a hand-made plan locks beside the target, offers to move the target there.
void adopt_landing_button(Frame& frame, Column& column, const WellModel& model);

/// Chooses which kinds of placement are offered. Cuts its button off the right of `row`.
void kind_filter(Frame& frame, Rect& row, const WellModel& model);

}  // namespace pathscope::ui
