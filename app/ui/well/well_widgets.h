#pragma once

#include "app/model/well/well_model.h"
#include "app/ui/kit/widgets.h"
#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

namespace icon {
inline constexpr const char* kAttack = "\uf0e7";
inline constexpr const char* kAutoplay = "\uf11b";
inline constexpr const char* kMore = "\uf141";
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kEarlier = "\uf077";
inline constexpr const char* kLater = "\uf078";
}  // namespace icon

/// Text fields that show a value of the model's, and keep what is typed until it is entered.
class Fields {
 public:
  /// Returns the text once the user presses Enter or leaves the field.
  std::optional<std::string> edit(Frame& frame, std::string_view id, Rect rect, const std::string& value,
                                  std::string_view hint = "");

  /// The same, parsed. An error is shown under the field's name, and the field goes back to the model's value.
  template <class Parse>
  auto read(Frame& frame, std::string_view name, Rect rect, const std::string& value, Parse parse,
            std::string_view hint = "") -> std::optional<typename decltype(parse(value))::value_type> {
    const std::optional<std::string> text = edit(frame, name, rect, value, hint);
    if (!text) return std::nullopt;
    auto parsed = parse(*text);
    frame.emit(parsed ? command::Tell{} : command::Tell{fail("{}: {}", name, parsed.error())});
    return parsed ? std::optional(std::move(*parsed)) : std::nullopt;
  }

 private:
  std::map<std::string, std::string, std::less<>> drafts_;
};

/// What the pane's panels and its picture of the well share.
struct WellFocus {
  Link link;
  Fields fields;
  std::optional<std::size_t> waypoint;  ///< The one selected in the editor.
  // What the pointer is over in this frame:
  std::optional<Placement> preview;
  std::optional<Pose> aim;
  std::optional<KickTry> kick;
};

/// "27 inputs, 3 waypoints".
std::string figures_of(const Plan& plan);

/// The waypoints that the player holds now, which an attack may have changed.
std::span<const Waypoint> waypoints_shown(const WellModel& model);
std::string_view waypoints_title(const WellModel& model);
/// Whether an attack has come since the search on show.
bool stack_has_moved(const WellModel& model);

/// The player's four states, with the one that acted last lit.
void player_states(const Frame& frame, Rect rect, const WellModel& model);
/// Chooses which kinds of placement are offered. Cuts its button off the right of `row`.
void kind_filter(Frame& frame, Rect& row, const WellModel& model);
/// A muted note at the top of a panel that has nothing else to show.
void note(const Frame& frame, Rect rect, std::string_view text, Colour colour = 0);

}  // namespace pathscope::ui
