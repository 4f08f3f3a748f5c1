#include "app/model/well/well_model.h"

#include <algorithm>

#include "app/model/embedded.h"
#include "app/model/well/well_edits.h"
#include "core/formats/well_file.h"
#include "core/tetris/placements.h"
#include "core/timeline/player_narration.h"

namespace pathscope {
namespace {

constexpr Step kSearchSpeed = 60;
constexpr Step kPlayerSpeed = 8;

/// Keeps the rules and the search of `document`.
Result<WellDocument> with_file(WellDocument document, std::string_view bytes) {
  const Result<WellFile> file = read_well(bytes);
  if (!file) return error_of(file);
  document.well = file->well;
  document.from = {};
  document.target.fill({Pose{}.x, kBottomRow});
  document.target = file->target.value_or(document.target);
  document.piece = piece_shaped_like(document.target).value_or(document.piece);
  return settled(document);
}

std::string figures(const Plan& plan) {
  return fmt::format("{} and {}", counted(std::ssize(plan.inputs), "input"),
                     counted(std::ssize(plan.waypoints), "waypoint"));
}

}  // namespace

WellModel::WellModel()
    : history_(with_file({}, embedded::example("case-3.well")).value()),
      analysis_(document()),
      search_(make_well_run(document().problem(), document().search), kSearchSpeed),
      player_pacer_(kPlayerSpeed) {
  restart();
}

Reply WellModel::apply(const WellCommand& command) {
  if (std::holds_alternative<well_command::EndDrag>(command)) history_.end_drag();
  const bool drag =
      std::holds_alternative<well_command::Paint>(command) || std::holds_alternative<well_command::MovePiece>(command);
  return change(edited(document(), analysis_, command), drag ? Edit::Drag : Edit::Single);
}

Reply WellModel::change(const WellDocument& document, Edit edit) {
  const Result<WellDocument> next = settled(document);
  if (!next) return error_of(next);
  if (*next == history_.now()) return {};
  history_.set(*next, edit);
  restart();
  return {};
}

void WellModel::restart() {
  const WellProblem problem = document().problem();
  analysis_ = WellAnalysis(document());
  search_.restart(make_well_run(problem, document().search));
  // A well has a few thousand poses at most, so its search can be finished within the frame.
  while (search_.work()) {
  }
  ticks_ =
      analysis_.plan ? dry_run(problem.space, problem.from, Player(analysis_.plan->waypoints)) : std::vector<Tick>();
  played_ = 0;
  player_pacer_.pause();
}

Reply WellModel::load(const WellDocument& document) {
  Reply reply = change(document, Edit::Single);
  if (reply) move({Transport::Kind::Home});
  return reply;
}

Reply WellModel::open(const Source& source) {
  return with_file(document(), source.bytes).and_then([&](const WellDocument& opened) { return load(opened); });
}

std::string WellModel::to_text() const { return write_well({document().well, document().target}); }

void WellModel::undo() {
  if (history_.undo()) restart();
}

void WellModel::redo() {
  if (history_.redo()) restart();
}

void WellModel::move(const Transport& transport) {
  using enum Transport::Kind;
  if (transport.kind == Scrub && !ticks_.empty()) {
    move({Home});
    search_.apply({.kind = Scrub, .fraction = std::min(1.0, transport.fraction / kSearchShare)});
    play_to(
        std::llround((transport.fraction - kSearchShare) / (1 - kSearchShare) * static_cast<double>(ticks_.size())));
    return;
  }
  const bool stepping = transport.kind == Steps || transport.kind == Line;
  const bool leaves_player =
      transport.kind == Home || transport.kind == Seek || (stepping && transport.amount < 0 && played_ == 0);
  if (plan() != nullptr && !leaves_player) return move_player(transport);
  played_ = 0;
  player_pacer_.pause();
  search_.apply(transport);
}

void WellModel::move_player(const Transport& transport) {
  using enum Transport::Kind;
  if (transport.kind == Speed) return player_pacer_.set_speed(transport.amount);
  const bool was_playing = player_pacer_.playing();
  player_pacer_.pause();
  if (transport.kind == Steps || transport.kind == Line) play_to(static_cast<Step>(played_) + transport.amount);
  if (transport.kind == End) played_ = ticks_.size();
  if (transport.kind == TogglePlay && !was_playing) {
    if (played_ == ticks_.size()) played_ = 0;
    player_pacer_.play();
  }
}

void WellModel::play_to(Step tick) {
  played_ = static_cast<std::size_t>(std::clamp<Step>(tick, 0, std::ssize(ticks_)));
}

void WellModel::pass_time(double seconds) {
  search_.pass_time(seconds);
  play_to(static_cast<Step>(played_) + player_pacer_.steps_after(seconds));
  if (played_ == ticks_.size()) player_pacer_.pause();
}

bool WellModel::work() {
  const bool was_playing = search_.pacer().playing();
  while (search_.work()) {
  }
  if (was_playing && plan() != nullptr) player_pacer_.play();
  return false;
}

double WellModel::fraction() const {
  if (ticks_.empty()) return search_.fraction();
  return search_.fraction() * kSearchShare +
         (1 - kSearchShare) * static_cast<double>(played_) / static_cast<double>(ticks_.size());
}

std::string WellModel::sentence() const {
  const Plan* shown = plan();
  if (shown == nullptr) return search_.moment().sentence;
  if (const Tick* tick = last_tick()) return describe(*tick, shown->waypoints);

  const std::string found =
      fmt::format("Found in {}: {}", counted(search_.moment().position.step, "expansion"), figures(*shown));
  if (document().search.algorithm != WellAlgorithm::AStar && analysis_.best)
    return fmt::format("{}; the best plan has {}.", found, figures(*analysis_.best));
  const bool by_inputs = document().search.prefer == Prefer::Inputs;
  return fmt::format("{}. No route has fewer {}, or as few with fewer {}.", found, by_inputs ? "inputs" : "waypoints",
                     by_inputs ? "waypoints" : "inputs");
}

}  // namespace pathscope
