#include "app/model/well/well_model.h"

#include <algorithm>
#include <cmath>

#include "app/model/embedded.h"
#include "app/model/well/waypoint_edits.h"
#include "app/model/well/well_edits.h"
#include "core/base/catalogue.h"
#include "core/tetris/files/fumen_text.h"

namespace pathscope {
namespace {

constexpr Step kSearchSpeed = 60;
constexpr Step kPlayerSpeed = 8;
constexpr double kSearchShare = 0.6;
/// A well has a few thousand poses, so most searches can be finished within the frame. One that revisits them, as
/// iterative deepening does, goes on between frames once it is this long.
constexpr Step kLongestAtOnce = 50'000;

GameSetup flight_of(const WellDocument& document, const std::optional<Plan>& plan, bool fails) {
  if (!plan) return GamePlayback::no_game();
  GameSettings settings = document.game;
  settings.pieces = 1;
  settings.control = Control::Waypoints;
  // A recheck would swap a failing plan for a good one, and the piece would land though the pane says that it fails.
  if (fails) settings.attack_every = settings.gravity_every = 0;
  return {document.stack(),
          document.rules,
          document.search.prefer,
          settings,
          Opening{document.piece, document.problem().from, document.target, plan->waypoints, document.spin},
          document.physics};
}

GameSetup autoplay_of(const WellDocument& document) {
  if (!document.autoplay) return GamePlayback::no_game();
  return {document.autoplay->start, document.rules,   document.search.prefer,  document.game,
          document.autoplay->drill, document.physics, document.autoplay->pilot};
}

auto searched_in(const WellDocument& document) {
  return std::tie(document.well, document.piece, document.rules, document.physics, document.from, document.target,
                  document.spin, document.search, document.rivals, document.look_ahead);
}

}  // namespace

WellModel::WellModel()
    : WellModel(settled(with_well({}, read_well(embedded::example("case-3.well")).value())).value()) {}

WellModel::WellModel(const WellDocument& first)
    : PaneModel(kPane, first.spaces(), kSearchSpeed),
      history_(first),
      subject_(first),
      analysis_(first, search().timeline().scout()),
      flight_(kPlayerSpeed),
      autoplay_(kPlayerSpeed) {
  follow_document();
}

const GamePlayback* WellModel::playback() const {
  if (document().autoplaying()) return &autoplay_;
  return plan() != nullptr ? &flight_ : nullptr;
}

const Flight* WellModel::flight() const {
  if (game() == nullptr) return nullptr;
  const std::optional<Flight>& flight = game()->flight();
  return flight ? &*flight : nullptr;
}

const Tick* WellModel::last_tick() const {
  const Flight* shown = flight();
  return shown != nullptr && shown->last_tick && game()->happening() == Happening::Ticked ? &*shown->last_tick
                                                                                          : nullptr;
}

bool WellModel::displaced() const {
  if (document().autoplaying()) return true;
  return flight() != nullptr && (flight()->recheck || game()->happening() == Happening::Cleared);
}

const WellModel::Pictured* WellModel::moved_on() const {
  const Flight* shown = flight();
  if (shown == nullptr || (!stack_has_moved() && shown->target == subject_.target)) return nullptr;
  WellDocument problem = stack_has_moved() ? with_stack_of(subject_, *shown) : subject_;
  problem.target = shown->target;
  if (!pictured_ || pictured_->problem != problem) pictured_ = Pictured{problem, WellAnalysis(problem)};
  return &*pictured_;
}

const WellDocument& WellModel::pictured() const {
  const Pictured* moved = moved_on();
  return moved != nullptr ? moved->problem : subject_;
}

const WellAnalysis& WellModel::choices() const {
  const Pictured* moved = moved_on();
  return moved != nullptr ? moved->choices : analysis_;
}

std::vector<Waypoint> WellModel::waypoints_to_copy() const {
  if (flight() != nullptr) return flight()->player.waypoints();
  if (subject_.look_ahead) return {};
  if (!lanes().racing()) return analysis_.plan ? analysis_.plan->waypoints : std::vector<Waypoint>();
  const Run& run = search().timeline().scout();
  if (run.outcome() != Outcome::Found) return {};
  const WellSearch& racer = selected() == 0 ? subject_.search : subject_.rivals[selected() - 1];
  return WellDomain(subject_.problem(), counting_of(racer)).plan_along(run.path()).waypoints;
}

PageDrift WellModel::page_drift() const {
  if (!document().fumen) return PageDrift::None;
  const WellFile& page = document().fumen->pages[document().page].file;
  if (subject_.well != page.well) return PageDrift::StackEdited;
  if (stack_has_moved()) return PageDrift::Attacked;
  return page.target && page.target != pictured().target ? PageDrift::OtherTarget : PageDrift::None;
}

WellFile WellModel::picture() const {
  const bool misdropped = game() != nullptr && game()->tally().misdrops > 0;
  if (!displaced() && !misdropped) return {subject_.well, subject_.target, subject_.colours};
  const bool falling = flight() != nullptr && !flight()->locked;
  return {game()->stack().well, falling ? std::optional(flight()->target) : std::nullopt, game()->stack().colours};
}

Reply WellModel::apply(const WellCommand& command) {
  using namespace well_command;
  Reply reply;
  if (!std::holds_alternative<Press>(command) && !std::holds_alternative<Tap>(command)) clock_.reset();
  std::visit(Overloaded{
                 [&](EndDrag) { history_.end_drag(); },
                 [&](Attack) { reply = attack(); },
                 [&](OpenSearch which) { reply = open_search(which); },
                 [&](const PlayByHand& order) { reply = play_by_hand(order); },
                 [&](const Resume& order) { reply = resume(order.handling); },
                 [&](Press press) {
                   if (clock_)
                     clock_->set(press.button, press.down, frame_time_ - std::llround(press.seconds_ago * 1e6));
                   record_acts();
                 },
                 [&](Tap tap) {
                   if (clock_) clock_->tap(tap.key, frame_time_);
                   record_acts();
                 },
                 [&](const StartBot& order) { reply = start_bot(order); },
                 [](Pause) {},
                 [&](StopBot) { stop_bot(); },
                 [&](Rewind) {
                   if (document().autoplaying()) reply = change(pictured(), Edit::Single);
                   flight_.apply({Transport::Kind::Home});
                 },
                 [&](const SetGame& set) { reply = set_game(set.settings); },
                 [&](StartAutoplay start) { reply = start_autoplay(start.afresh); },
                 [&](SkipPieces skip) { autoplay_.skip_pieces(skip.by); },
                 [&](const StartPerft& start) { reply = start_perft(start.pieces); },
                 [&](StartTradeOff start) {
                   GameSettings settings = document().game;
                   settings.pieces = start.pieces;
                   // Looking ahead would add nothing but time to a count of the routes' nodes.
                   settings.preview = 0;
                   settings.hold = false;
                   measures_.trade_off.emplace(settings, document().rules, document().search.prefer,
                                               document().physics);
                 },
                 [&](StopMeasuring) { measures_ = {}; },
                 [&](const auto& /*an_edit*/) { reply = edit_document(command); },
             },
             command);
  follow_subject();
  return reply;
}

bool WellModel::only_browses(const PaneCommand& command) const {
  using namespace well_command;
  const auto& own = std::get<WellCommand>(command);
  // A person's or a bot's game that is not saved yet stays so.
  if (const std::optional<Autoplay>& game = document().autoplay; game && game->is_recorded()) return false;
  return std::holds_alternative<TurnPage>(own) || std::holds_alternative<PlanPage>(own) ||
         std::holds_alternative<OpenSearch>(own) || std::holds_alternative<Rewind>(own);
}

// The rules belong to the problem, so all racers take them from the one that was changed.
Reply WellModel::set_racers(const std::vector<SharedSpace>& racers) {
  const auto well_of = [](const SharedSpace& racer) { return dynamic_cast<const WellSpace*>(racer.get()); };
  const WellCommand first = well_command::SetSearch{well_of(racers.front())->search()};
  WellDocument next = edited(racers.size() > 1 || edits_problem(first) ? pictured() : document(), analysis_, first);
  next.rivals.clear();
  for (const SharedSpace& racer : racers) {
    if (&racer != &racers.front()) next.rivals.push_back(well_of(racer)->search());
    const TurnRules rules = well_of(racer)->problem().space.rules();
    if (rules != subject_.rules) next = edited(next, analysis_, well_command::SetRules{rules});
  }
  return change(next, Edit::Single);
}

Reply WellModel::edit_document(const WellCommand& command) {
  using namespace well_command;
  const auto* waypoints = std::get_if<SetWaypoints>(&command);
  const auto* target = std::get_if<SetTarget>(&command);
  const bool drag = std::holds_alternative<Paint>(command) || std::holds_alternative<MovePiece>(command) ||
                    (waypoints != nullptr && waypoints->dragging);
  if (waypoints != nullptr && waypoints->waypoints) {
    if (const auto checked = within_the_well(*waypoints->waypoints); !checked) return error_of(checked);
  }
  const WellDocument next = edited(edits_problem(command) ? pictured() : document(), choices(), command);
  Reply reply = change(next, drag ? Edit::Drag : Edit::Single);
  const bool asks_for_plan = std::holds_alternative<SetKeys>(command) || std::holds_alternative<PlanPage>(command) ||
                             std::holds_alternative<SetSpin>(command);
  if (waypoints != nullptr || asks_for_plan || (target != nullptr && target->solve)) solve();
  if (reply && std::holds_alternative<Paint>(command) && !next.well.fits(next.target))
    return tr("You painted over the target, so it has moved to the nearest place that the piece can reach.");
  return reply;
}

Reply WellModel::set_game(const GameSettings& settings) {
  WellDocument next = edited(document(), analysis_, well_command::SetGame{settings});
  if (document().autoplaying() || settings.weights == document().game.weights) return change(next, Edit::Single);

  // A target that was the AI's choice stays the AI's choice. One that the user chose, or made a plan for, is left
  // alone.
  const bool ai_chose = !next.hand_made() && !stack_has_moved() && analysis_.ranking.front().cells == next.target;
  if (ai_chose) next = edited(next, analysis_, well_command::SetTarget{WellAnalysis(next).ranking.front().cells});
  const Step played = next.target == document().target ? flight_.game().steps() : 0;
  Reply reply = change(next, Edit::Single);
  flight_.apply({Transport::Kind::Seek, played});
  return reply;
}

Stack WellModel::stack_on_show() const {
  Stack stack = game() != nullptr ? game()->stack() : subject_.stack();
  if (flight() != nullptr && flight()->locked) stack.clear_full_rows();
  return stack;
}

Reply WellModel::start_autoplay(bool afresh) {
  Reply reply = change(with_autoplay(document(), stack_on_show(), afresh), Edit::Single);
  if (document().played_by(Pilot::Hand)) return reply;
  if (afresh || autoplay_.game().over()) autoplay_.apply({Transport::Kind::Home});
  autoplay_.play();
  return reply;
}

Reply WellModel::change(const WellDocument& document, Edit edit) {
  const Result<WellDocument> next = settled(document);
  if (!next) return error_of(next);
  if (*next == history_.now()) return {};
  history_.set(*next, edit, place());
  follow_document();
  return {};
}

Reply WellModel::attack() {
  if (lanes().racing()) return refuse("No piece falls in a race. End the race to attack one.");
  if (document().played_by(Pilot::Hand)) return attack_by_hand();
  solve();
  if (playback() == nullptr) return refuse("There is no plan to attack.");
  GamePlayback& playing = document().autoplaying() ? autoplay_ : flight_;
  const bool last_has_locked = playing.game().tally().pieces == playing.game().setup().settings.pieces;
  if (playing.game().over() || last_has_locked)
    return refuse("No piece is falling. Step back to attack one in mid-flight.");

  // What was ordered later belonged to a future that this attack replaces.
  const Step now = playing.game().steps();
  if (document().played_by(Pilot::Bot) && !bot_)
    return refuse("The bot is not running, so it could not answer an attack.");
  WellDocument next = document().autoplaying() ? cut_at_step() : document();
  std::vector<Step>& attacks = next.autoplay && next.autoplay->shown ? next.autoplay->script.attacks : next.attacks;
  std::erase_if(attacks, [now](Step step) { return step >= now; });
  attacks.push_back(now);
  Reply reply = change(next, Edit::Single);
  playing.show_attack();
  return reply;
}

Reply WellModel::open_search(well_command::OpenSearch which) {
  const Game* played = game();
  if (const std::optional<Game>& rival = autoplay_.game().rival(); which.of_rival && rival && document().autoplaying())
    played = &*rival;
  const std::optional<Flight> shown = played != nullptr ? played->flight() : std::nullopt;
  if (!shown) return refuse("No piece is in play.");
  if (which.look_ahead && !shown->foresight) return refuse("The AI chose this place without looking ahead.");
  WellDocument opened = with_search_of(document(), *shown);
  if (which.look_ahead) opened.look_ahead = *shown->foresight;
  return load(opened);
}

const LookAheadDomain* WellModel::look_ahead() const {
  const auto* ahead = dynamic_cast<const LookAheadSpace*>(space().get());
  return ahead != nullptr ? &ahead->domain() : nullptr;
}

Reply WellModel::race(const RaceCommand& command) {
  clock_.reset();
  const bool changes_racers = std::holds_alternative<race_command::AddRacer>(command) ||
                              std::holds_alternative<race_command::Configure>(command);
  if (look_ahead() != nullptr && changes_racers)
    return refuse("The AI looks ahead by beam search only, so there is nothing to race.");
  return PaneModel::race(command);
}

Reply WellModel::start_perft(const std::vector<Piece>& pieces) {
  return Perft::start(picture().well, pieces, document().rules, document().physics).map([&](const Perft& perft) {
    measures_.perft = perft;
    return std::string();
  });
}

void WellModel::follow_document() {
  const WellDocument& now = document();
  autoplay_.show(autoplay_of(now), now.autoplay ? now.autoplay->script : GameScript(),
                 now.autoplay && now.autoplay->with_rival);
  (now.autoplaying() ? flight_ : autoplay_).pause();
  follow_subject();
  follow_plan();
}

void WellModel::follow_plan() {
  if (document().autoplaying()) return;
  const GameSetup setup =
      flight_of(document(), lanes().racing() || document().look_ahead ? std::nullopt : analysis_.plan, analysis_.fails);
  if (setup != flight_.game().setup()) flight_.pause();
  flight_.show(setup, {document().attacks});
}

void WellModel::follow_subject() {
  const std::optional<Flight>& in_play = autoplay_.game().flight();
  WellDocument next = document().autoplaying() && in_play ? with_search_of(document(), *in_play) : document();
  if (document().autoplaying()) {
    next.rivals.clear();
    next.look_ahead.reset();
  }
  // The subject is one piece's problem, which does not change as the game's script grows.
  if (next.autoplay) next.autoplay->script = {};
  const bool changed = next != subject_;
  if (searched_in(next) != searched_in(subject_)) restart_lanes(next.spaces());
  subject_ = std::move(next);
  while (lanes().length() < kLongestAtOnce && edit_lanes().work()) {
  }
  const Run& scout = lanes()[0].timeline().scout();
  const bool route_has_come = std::exchange(awaiting_route_, !scout.finished()) && scout.finished();
  if (changed || route_has_come) analysis_ = WellAnalysis(subject_, scout);
  if (route_has_come) follow_plan();
  if (document().autoplaying()) solve();
}

void WellModel::solve() {
  if (!lanes().at_end() || !lanes().arrived()) edit_lanes().apply({Transport::Kind::End});
}

Reply WellModel::load(const WellDocument& document) {
  clock_.reset();
  if (document.autoplay.value_or(Autoplay()).script != history_.now().autoplay.value_or(Autoplay()).script) stop_bot();
  Reply reply = change(document, Edit::Single);
  if (reply) move({Transport::Kind::Home});
  return reply;
}

Reply WellModel::show(const PaneState& state) {
  const auto& wanted = std::get<WellState>(state);
  Reply reply = wanted.document == document() ? Reply() : load(wanted.document);
  if (reply) set_shows_search_tree(wanted.search_tree);
  return reply;
}

void WellModel::go_to(Place place) {
  using enum Transport::Kind;
  if (document().autoplaying()) return move({Seek, place.game});
  flight_.apply({Home});
  PaneModel::go_to(place.game > 0 ? Place{{kNoLimit}} : place);
  follow_subject();
  if (place.game == 0) return;
  // The flight begins where the search ends. This is as long as any search is unless the user raises its budget.
  constexpr Step kLongestAwaited = 1'000'000;
  while (!search().finished() && lanes().length() <= kLongestAwaited && work()) {
  }
  if (game() != nullptr) move({Steps, place.game});
}

void WellModel::show_search() {
  if (document().autoplaying()) static_cast<void>(apply(well_command::OpenSearch{}));
}

bool WellModel::claims(const Source& source) const {
  if (lower_case(source.name).ends_with(".well") || fumen::has_mark(source.bytes) || is_field_file(source.bytes))
    return true;
  // A map can be rows of X and dots too, but a target, an underscore or a piece's letter in rows of ten is a well's.
  const bool pasted = !source.path;
  return pasted && source.bytes.find_first_of("*_IOTZJL") != std::string::npos && read_well(source.bytes);
}

Result<PaneFile> WellModel::to_file(const std::filesystem::path& /*path*/) const {
  // In a game, the well that is drawn and written is not the document's.
  const auto note_saved = [well = document().well, written = picture().well](PaneState& saved) {
    if (written == well) std::get<WellState>(saved).document.well = well;
  };
  const std::string loss = document().own    ? tr("a .well file cannot hold your waypoints")
                           : document().keys ? tr("a .well file cannot hold your keys")
                           : document().spin ? tr("a .well file cannot hold the target's spin")
                                             : "";
  return PaneFile{to_text(), loss, note_saved};
}

Result<Deferred> WellModel::read(const Source& source) {
  Result<std::vector<WellPage>> pages = read_well_pages(source.bytes);
  if (!pages) return error_of(pages);
  WellDocument opened = with_well(document(), pages->front().file);
  opened.page = 0;
  opened.fumen.reset();
  if (pages->size() > 1 || !pages->front().comment.empty())
    opened.fumen = std::make_shared<const OpenFumen>(OpenFumen{source.bytes, std::move(*pages)});
  return settled(opened).map(
      [this](const WellDocument& next) -> Deferred { return [this, next] { return load(next); }; });
}

void WellModel::undo() { return_to(history_.undo(place())); }

void WellModel::redo() { return_to(history_.redo(place())); }

void WellModel::return_to(std::optional<Place> earlier) {
  if (!earlier) return;
  clock_.reset();
  stop_bot();
  follow_document();
  go_to(*earlier);
}

bool WellModel::replaces(const PaneCommand& command) const {
  using namespace well_command;
  const auto& own = std::get<WellCommand>(command);
  if (only_browses(command) || std::holds_alternative<Clear>(own)) return true;
  // What a person or a bot has played goes with a new game, new rules, or playing on from earlier.
  if (const std::optional<Autoplay>& game = document().autoplay; game && game->is_recorded()) {
    const bool goes_on = std::holds_alternative<Resume>(own) || std::holds_alternative<Attack>(own);
    const bool at_the_end = autoplay_.game().acts_used() == game->script.acts.size();
    if (std::holds_alternative<Press>(own) || std::holds_alternative<Tap>(own) || (goes_on && at_the_end)) return false;
    if (!edits_problem(own) || std::holds_alternative<Paint>(own)) return true;
  }
  // An edit of a stack that a game or an attack has made puts that stack in the place of the user's own.
  if (edits_problem(own) && (document().autoplaying() || stack_has_moved())) return true;
  // A hand-made plan goes when it is given up, and with the target or the algorithm that it was made for.
  if (!document().keys && (!document().own || document().own->empty())) return false;
  if (const auto* set = std::get_if<SetKeys>(&own)) return !set->keys || document().own;
  if (const auto* set = std::get_if<SetWaypoints>(&own))
    return !set->waypoints || set->waypoints->empty() || document().keys;
  return std::holds_alternative<SetTarget>(own) || std::holds_alternative<Browse>(own) ||
         std::holds_alternative<SetPiece>(own) || std::holds_alternative<SetSearch>(own);
}

void WellModel::move(const Transport& transport) {
  clock_.reset();
  if (document().autoplaying()) {
    autoplay_.apply(transport);
  } else {
    move_piece(transport);
  }
  follow_subject();
}

void WellModel::move_piece(const Transport& transport) {
  using enum Transport::Kind;
  if (transport.kind == Scrub && search_share() < 1) {
    edit_lanes().apply({.kind = Scrub, .fraction = std::min(1.0, transport.fraction / kSearchShare)});
    flight_.apply({.kind = Scrub, .fraction = (transport.fraction - kSearchShare) / (1 - kSearchShare)});
    return;
  }
  const bool backwards = (transport.kind == Steps || transport.kind == Line) && transport.amount < 0;
  const bool leaves_flight =
      transport.kind == Home || transport.kind == Seek || (backwards && flight_.game().steps() == 0);
  if (plan() != nullptr && !leaves_flight) return flight_.apply(transport);
  flight_.apply({Home});
  edit_lanes().apply(transport);
}

void WellModel::pass_time(double seconds) {
  PaneModel::pass_time(seconds);
  flight_.pass_time(seconds);
  autoplay_.pass_time(seconds);
  run_clock(seconds);
  if (document().autoplaying()) follow_subject();
}

const Playback& WellModel::transport() const { return playback() != nullptr ? *playback() : PaneModel::transport(); }

bool WellModel::work() {
  const bool was_playing = lanes().playing();
  const bool searching = PaneModel::work();
  const bool game_busy = (document().autoplaying() ? autoplay_ : flight_).work();
  follow_subject();
  if (was_playing && playback() == &flight_) flight_.play();
  const bool measuring = measures_.work();
  const bool asking = work_on_bot();
  return searching || game_busy || measuring || asking;
}

double WellModel::search_share() const {
  return document().autoplaying() || lanes().racing() || subject_.look_ahead || !analysis_.plan ? 1 : kSearchShare;
}

double WellModel::fraction() const {
  if (document().autoplaying()) return autoplay_.fraction();
  return lanes().fraction() * search_share() + (1 - search_share()) * flight_.fraction();
}

}  // namespace pathscope
