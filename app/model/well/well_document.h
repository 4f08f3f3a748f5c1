#pragma once

#include <memory>

#include "core/tetris/files/fumen.h"
#include "core/tetris/search/game_timeline.h"
#include "core/tetris/search/look_ahead_space.h"
#include "core/tetris/search/well_space.h"

namespace pathscope {

/// A game of many pieces. It stays in the document while one of its searches is being looked at.
struct Autoplay {
  Stack start;
  GameScript script;
  bool shown = true;
  Pilot pilot = Pilot::Ai;
  bool with_rival = false;
  std::optional<Opening> drill;
  std::string bot;  ///< Its name. Its command is never kept, so that opening a scene cannot run anything.

  /// Whether it holds what a person or a bot did, which cannot be worked out again.
  bool is_recorded() const { return !script.acts.empty() || !script.moves.empty(); }

  bool operator==(const Autoplay&) const = default;
};

/// A fumen that was opened. The pages follow from the text.
struct OpenFumen {
  std::string text;
  std::vector<WellPage> pages;
};

/// Which placements are offered. The first three are the Approaches; Spin is any that a T can spin into.
enum class Filter : std::uint8_t { Drop, Tuck, Twist, Spin };
template <>
inline constexpr auto kNames<Filter> = names("drop", "tuck", "spin", "t-spin");

/// All that the well pane shows follows from this and a position on its timeline. The piece always fits at `from`,
/// and at `target`, which has its shape.
struct WellDocument {
  Well well;
  Colours colours;
  Piece piece = Piece::L;
  TurnRules rules = TurnRules::Srs;
  Physics physics;
  /// Where the piece appears, even if gravity takes it from there at once.
  Pose from;
  Placement target;
  SpinDemand spin;
  WellSearch search;
  /// In a race, the other racers.
  std::vector<WellSearch> rivals;
  std::optional<Filter> filter;
  /// A hand-made plan, played in place of the search's. It may have no waypoint yet.
  std::optional<std::vector<Waypoint>> own;
  /// Or keys to play in its place.
  std::optional<std::vector<WellKey>> keys;
  /// A try of the turn on show that stays drawn, counted from 0.
  std::optional<std::size_t> kick;
  /// The steps of this piece's flight at which an attack was ordered by hand.
  std::vector<Step> attacks;
  /// Autoplay uses them all; a single piece uses the weights, the seed and the timers.
  GameSettings game{.pieces = 1000};
  std::optional<Autoplay> autoplay;
  /// The search by which the AI chose this target. While it is here, it is on show in place of the search for a route.
  std::optional<LookAhead> look_ahead;
  std::shared_ptr<const OpenFumen> fumen;
  std::size_t page = 0;

  Stack stack() const { return {well, colours}; }
  PoseSpace space() const { return {well, piece, rules, physics}; }
  WellProblem problem() const {
    const PoseSpace poses = space();
    return {poses, poses.fallen(from), target, spin};
  }
  std::vector<SharedSpace> spaces() const {
    if (look_ahead) return {std::make_shared<const LookAheadSpace>(*look_ahead)};
    std::vector<SharedSpace> all{well_space(problem(), search)};
    for (const WellSearch& rival : rivals) all.push_back(well_space(problem(), rival));
    return all;
  }
  bool autoplaying() const { return autoplay && autoplay->shown; }
  bool played_by(Pilot pilot) const { return autoplay && autoplay->shown && autoplay->pilot == pilot; }
  bool hand_made() const { return own || keys; }
  /// A piece that is at the spawn moves with it.
  void set_physics(Physics other) {
    if (from == physics.spawn()) from = other.spawn();
    physics = other;
  }
  /// Forgets what was made or asked for one target.
  void leave_target() {
    own.reset();
    keys.reset();
    spin.reset();
    look_ahead.reset();
  }
  std::size_t bytes_beside(const WellDocument& other) const {
    const bool own_fumen = fumen && fumen != other.fumen;
    const std::size_t script =
        autoplay ? autoplay->script.acts.size() + autoplay->script.moves.size() * sizeof(BotMove) : 0;
    return sizeof(*this) + script + (own_fumen ? fumen->text.size() + fumen->pages.size() * sizeof(WellPage) : 0);
  }
  bool operator==(const WellDocument&) const = default;
};

/// Orders placements as their middles' distances from a point do.
double spread(const Placement& cells, double x, double y);
/// There must be at least one.
Placement nearest(std::span<const Placement> placements, double x, double y);

/// After the well or the piece has changed: moves the piece to where it fits, and a target that no longer suits
/// to the nearest reachable placement. Fails if the well has no room for the piece.
Result<WellDocument> settled(WellDocument document);

/// These pose another problem and keep the settings. The first is yet to be settled.
WellDocument with_well(WellDocument document, const WellFile& file);
WellDocument with_search_of(WellDocument document, const Flight& flight);
/// The stack as attacks have left it, with the piece where the latest one found it.
WellDocument with_stack_of(WellDocument document, const Flight& flight);

}  // namespace pathscope
