#pragma once

#include <memory>

#include "core/tetris/act.h"
#include "core/tetris/bot_move.h"
#include "core/tetris/central_ai.h"
#include "core/tetris/look_ahead.h"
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
  int preview = 0;    ///< How many of the pieces to come the AI looks at.
  bool hold = false;  ///< Whether the AI may hold a piece. A person and a bot always may.
  int beam = kUsualBeam;

  bool operator==(const GameSettings&) const = default;
};

/// Who chooses where the pieces go. A bot's are planned and played as the AI's are; a person moves their own.
enum class Pilot : std::uint8_t { Ai, Bot, Hand };
template <>
inline constexpr auto kNames<Pilot> = names("ai", "bot", "hand");

/// A first piece whose plan is given. It must fit at `from` and have a waypoint; the plan may be one that fails.
/// By hand it is a drill, with no waypoints: the piece comes again until it is placed in the fewest keys.
struct Opening {
  Piece piece = Piece::T;
  Pose from;
  Placement target;
  std::vector<Waypoint> waypoints;
  SpinDemand spin = std::nullopt;

  bool operator==(const Opening&) const = default;
};

/// Everything that determines a game, except for attacks ordered by hand, a bot's moves and a person's acts.
struct GameSetup {
  Stack stack;
  TurnRules rules = TurnRules::Srs;
  Prefer prefer = Prefer::Inputs;
  GameSettings settings;
  std::optional<Opening> opening;
  Physics physics{};
  Pilot pilot = Pilot::Ai;

  bool operator==(const GameSetup&) const = default;
};

/// What a step of the game did. Only Ticked moves the timers on. Pulled is a row of gravity. BlockedOut and PushedOut
/// end the game: a piece could not spawn, or an attack would have pushed something through the ceiling. Acted is a
/// person's Act, and Refused a bot's suggestion that had no move to play.
enum class Happening : std::uint8_t {
  Spawned,
  Ticked,
  Cleared,
  Attacked,
  Pulled,
  BlockedOut,
  PushedOut,
  Acted,
  Refused
};
/// Only an opening's plan can end in GaveUp: the planner's are rechecked whenever anything moves. Won is a
/// rival's topping out.
enum class Ending : std::uint8_t { None, Finished, ToppedOut, GaveUp, Forfeited, Won };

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
  bool by_hold = false;              ///< It came into play as another was held.
  /// What the AI knew at its latest choice, if it looked ahead, and the moves that it expects after this one.
  std::shared_ptr<const LookAhead> foresight = nullptr;
  std::vector<LineMove> expected{};
  std::vector<WellKey> keys{};  ///< Pressed by a person.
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
  std::int64_t dry_ticks = 0;   ///< Ticks of the dry runs that rechecked stored waypoints.
  std::int64_t objections = 0;  ///< To a bot's moves.
  std::int64_t flawless = 0;    ///< Pieces that a person placed with no key to spare.

  std::int64_t count(Verdict verdict) const { return verdicts[static_cast<std::size_t>(verdict)]; }
  bool operator==(const Tally&) const = default;
};

/// The article's whole loop: choose, search, waypoints, player, lock, clear. It is a value: a copy goes on by itself
/// and gives the same results. It begins with the first piece spawned, unless a bot has to be asked first.
class Game {
 public:
  explicit Game(GameSetup setup);

  /// Does the one next thing, so that each can be watched.
  void step();
  /// While a game awaits one of these, `step` does nothing, and giving it is the step.
  bool awaits_act() const;
  bool awaits_suggestion() const;
  void act(Act act);
  /// Plays the first of the moves that can be played, and forfeits if there is none.
  void suggest(std::span<const BotMove> moves);
  /// The attack comes with the next step at which a piece is falling.
  void order_attack() { ++attacks_due_; }

  const GameSetup& setup() const { return *setup_; }
  const Stack& stack() const { return stack_; }
  /// Nothing if not even the first piece has spawned.
  const std::optional<Flight>& flight() const { return flight_; }
  const PieceQueue& queue() const { return queue_; }
  std::optional<Piece> held() const { return held_; }
  /// How many pieces in a row have cleared lines, and whether the last to do so made four or a spin.
  int combo() const { return combo_; }
  bool back_to_back() const { return back_to_back_; }
  /// Of the last piece that a person locked.
  const std::optional<Review>& review() const { return review_; }
  /// To the latest suggestion's moves, up to the one played.
  const std::vector<Objection>& objections() const { return objections_; }
  const Tally& tally() const { return tally_; }
  Step steps() const { return steps_; }
  Happening happening() const { return happening_; }
  /// How many lines the latest clearing took.
  int cleared() const { return cleared_; }
  Ending ending() const { return ending_; }
  bool over() const { return ending_ != Ending::None; }

 protected:
  /// A step in which something happens elsewhere.
  void pass() { ++steps_; }
  void end(Ending ending) { ending_ = ending; }

 private:
  void spawn();
  void open(const Opening& opening);
  /// Makes a piece the one in play, or tops out and returns null.
  Flight* deal(Piece piece);
  /// The same with the held piece, or else the next, while the one in play is held.
  Flight* swap_with_hold(const Flight& flight);
  void tick(Flight& flight);
  void lock(Flight& flight);
  void clear();
  void attack(Flight& flight);
  void pull(Flight& flight);
  Recheck recheck(Flight& flight);
  bool plan(Flight& flight);
  /// `committed` says that the piece is under way, and cannot be held.
  void choose_and_plan(Flight& flight, bool committed);
  bool try_bot_move(const BotMove& move);
  void move_by_hand(Flight& flight, Input input);
  void follow_hand(Flight& flight);
  void lock_by_hand(Flight& flight);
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
  std::optional<Piece> held_;
  int combo_ = 0;
  bool back_to_back_ = false;
  std::optional<Review> review_;
  std::vector<Objection> objections_;
};

}  // namespace pathscope
