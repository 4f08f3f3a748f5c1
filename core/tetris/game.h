#pragma once

#include <memory>

#include "core/tetris/central_ai.h"
#include "core/tetris/piece_queue.h"
#include "core/tetris/planner.h"
#include "core/tetris/player.h"
#include "core/tetris/stack.h"

namespace pathscope {

/// The article's trade-off: store a plan as waypoints, or search again before every move.
enum class Control : std::uint8_t { Waypoints, Search };
template <>
inline constexpr auto kNames<Control> = names("waypoints", "search");

inline constexpr int kMostPieces = 1'000'000;
inline constexpr int kLongestTimer = 1'000'000;

struct GameSettings {
  Weights weights = weights_of(Policy::Bcts);
  QueueSettings queue;
  std::uint64_t seed = 1;
  int pieces = 100;       ///< The game ends when this many have locked.
  int attack_every = 0;   ///< In ticks; 0 is never.
  int gravity_every = 0;  ///< In ticks; 0 is never.
  Control control = Control::Waypoints;

  bool operator==(const GameSettings&) const = default;
};

/// A first piece whose plan is given. It must fit at `from` and have a waypoint; the plan may be one that fails.
struct Opening {
  Piece piece = Piece::T;
  Pose from;
  Placement target;
  std::vector<Waypoint> waypoints;
  SpinDemand spin = std::nullopt;

  bool operator==(const Opening&) const = default;
};

/// Everything that determines a game, except for attacks ordered by hand.
struct GameSetup {
  Stack stack;
  TurnRules rules = TurnRules::Srs;
  Prefer prefer = Prefer::Inputs;
  GameSettings settings;
  std::optional<Opening> opening;
  Physics physics{};

  bool operator==(const GameSetup&) const = default;
};

/// What a step of the game did. Only Ticked moves the timers on. Pulled is a row of gravity. The last two end the game:
/// a piece could not spawn, or an attack would have pushed something through the ceiling.
enum class Happening : std::uint8_t { Spawned, Ticked, Cleared, Attacked, Pulled, BlockedOut, PushedOut };
/// Only an opening's plan can end in GaveUp: the planner's are rechecked whenever anything moves.
enum class Ending : std::uint8_t { None, Finished, ToppedOut, GaveUp };

/// Whether a rechecked plan still works, needs a new route, or needs a new target.
enum class Verdict : std::uint8_t { Kept, Replanned, Retargeted };
template <>
inline constexpr auto kNames<Verdict> = names("kept", "replanned", "retargeted");

/// Why a target was given up.
enum class Lost : std::uint8_t { Unreachable, Unsupported, GravityLoop };

/// What became of a plan after an attack or a pull of gravity.
struct Recheck {
  Step step = 0;
  Verdict verdict = Verdict::Kept;
  Lost lost = Lost::Unreachable;  ///< If retargeted.
  bool by_gravity = false;
  bool piece_lifted = false;
  /// The old plan, lifted with the stack, and its dry run unless it was kept. Control::Search makes none.
  Placement old_target;
  std::vector<Waypoint> old_waypoints;
  std::vector<Tick> old_ticks;
};

/// The piece in play; once it has locked, the last one.
struct Flight {
  PoseSpace space;
  Pose pose;
  Placement target;
  Player player;
  WellProblem searched;      ///< The problem that the planner was last given.
  Colours searched_colours;  ///< The stack's colours at that time.
  std::vector<Pose> trail;   ///< The poses it has left since it spawned or the stack last moved.
  std::optional<Tick> last_tick;
  std::optional<Recheck> recheck;  ///< After the latest attack, or the latest pull of gravity that spoiled a plan.
  int ticks = 0;
  int pulls = 0;
  bool just_searched = true;  ///< Nothing has moved since the last search.
  bool locked = false;
  SpinDemand demand = std::nullopt;  ///< The target's.
  Spin spin = Spin::None;            ///< If the piece were to lock now.
};

struct Tally {
  std::int64_t spawned = 0;
  std::int64_t pieces = 0;  ///< Locked.
  std::int64_t lines = 0;
  std::int64_t ticks = 0;
  std::int64_t attacks = 0;
  std::array<std::int64_t, 3> verdicts{};  ///< Of the attacks, by Verdict.
  std::int64_t spoiled = 0;                ///< Plans that gravity broke.
  std::int64_t misdrops = 0;               ///< Pieces that locked off their target.
  std::int64_t searches = 0;
  std::int64_t expanded = 0;
  std::int64_t dry_ticks = 0;  ///< Ticks of the dry runs that rechecked stored waypoints.

  std::int64_t count(Verdict verdict) const { return verdicts[static_cast<std::size_t>(verdict)]; }
  bool operator==(const Tally&) const = default;
};

/// The article's whole loop: choose, search, waypoints, player, lock, clear. It is a value: a copy goes on by itself
/// and gives the same results. It begins with the first piece spawned.
class Game {
 public:
  explicit Game(GameSetup setup);

  /// Does the one next thing, so that each can be watched.
  void step();
  /// The attack comes with the next step at which a piece is falling.
  void order_attack() { ++attacks_due_; }

  const GameSetup& setup() const { return *setup_; }
  const Stack& stack() const { return stack_; }
  /// Nothing if not even the first piece has spawned.
  const std::optional<Flight>& flight() const { return flight_; }
  const PieceQueue& queue() const { return queue_; }
  const Tally& tally() const { return tally_; }
  Step steps() const { return steps_; }
  Happening happening() const { return happening_; }
  /// How many lines the latest clearing took.
  int cleared() const { return cleared_; }
  Ending ending() const { return ending_; }
  bool over() const { return ending_ != Ending::None; }

 private:
  void spawn();
  void tick(Flight& flight);
  void lock(Flight& flight);
  void clear();
  void attack(Flight& flight);
  void pull(Flight& flight);
  Recheck recheck(Flight& flight);
  bool plan(Flight& flight);
  void choose_and_plan(Flight& flight);
  void end_if_all_played();

  std::shared_ptr<const GameSetup> setup_;
  Stack stack_;
  PieceQueue queue_;
  Random holes_;
  std::optional<Flight> flight_;
  Tally tally_;
  Step steps_ = 0;
  Happening happening_ = Happening::Spawned;
  Ending ending_ = Ending::None;
  int cleared_ = 0;
  int attacks_due_ = 0;
  bool pull_due_ = false;
};

}  // namespace pathscope
