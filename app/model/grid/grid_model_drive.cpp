// How a drive plays, and what painting does to it.

#include <algorithm>

#include "app/model/grid/grid_model.h"
#include "core/base/catalogue.h"
#include "core/grid/drive/drive_run.h"

namespace pathscope {
namespace {

Reply not_painted(std::string_view reason) { return refuse("Not done: {reason}.", {{"reason", reason}}); }

/// The grid with the strokes on it; nothing if that takes more than a moment.
std::optional<Grid> painted_at_once(const Grid& grid, std::span<const Stroke> strokes) {
  Map map{.grid = grid};
  for (const Stroke& stroke : strokes) {
    Task<Map> painting = paint(std::move(map), stroke);
    for (int slice = 0; painting.work(); ++slice) {
      if (slice == GridModel::kEditSlicesAtOnce) return std::nullopt;
    }
    map = painting.finish();
  }
  return map.grid;
}

bool all_drive(const GridDocument& document) {
  return std::ranges::all_of(document.racers(), [](const GridSettings& racer) { return algorithm_of(racer).drives; });
}

}  // namespace

const GridProblem& GridModel::shown_problem() const {
  const Drive* drive = drive_in(*search().moment().run);
  return drive != nullptr ? drive->world() : problem();
}

bool GridModel::is_driving() const {
  const Run& run = *search().moment().run;
  return drive_in(run) != nullptr && run.steps() > 0 && run.outcome() != Outcome::Found && all_drive(document());
}

// A plan can be hundreds of steps and the way only twenty, so no one speed would suit both.
void GridModel::pass_time(double seconds) {
  bool all_stand = true;
  for (std::size_t lane = 0; lane < lanes().size(); ++lane) {
    const Run& run = *lanes()[lane].moment().run;
    all_stand &= run.finished() || (drive_in(run) != nullptr && drive_in(run)->is_planning());
  }
  edit_lanes().hurry(all_stand && drive_in(*search().moment().run) != nullptr);
  PaneModel::pass_time(seconds);
}

std::string GridModel::note_on_unmet_changes(const GridDocument& next) const {
  if (next.settings.changes.empty() || all_drive(next) || !all_drive(document())) return "";
  return tr("Only a drive meets what was painted on the way. Other algorithms run on the map as it was at first.");
}

Reply GridModel::paint_during_drive(std::span<const Stroke> strokes, Edit edit) {
  if (strokes.empty()) return {};
  // A change comes between two steps.
  if (const Position at = search().moment().position; at.line > 0) go_to({{at.step + 1}});
  const Moment& moment = search().moment();
  const Drive& drive = *drive_in(*moment.run);
  const std::optional<Grid> painted = painted_at_once(drive.world().grid, strokes);
  MapChange change{drive.moves(), drive.waited(), strokes.front().terrain};
  if (painted) change.cells = differences(drive.world().grid, *painted, MapChange::kMostCells);
  if (!painted || change.cells.size() > MapChange::kMostCells)
    return not_painted(tr("one change in a drive has at most {most} cells", {{"most", MapChange::kMostCells}}));

  std::string remark;
  if (std::erase(change.cells, drive.world().goal) > 0) remark = tr("G cannot be painted on or moved during a drive.");
  if (std::erase(change.cells, drive.position()) > 0) remark = tr("The agent's own cell cannot be painted on.");
  if (change.cells.empty()) return remark.empty() ? Reply() : fail("{}", remark);

  // While the drive stands at a change, more of the same ground joins it. So a drag is one step.
  const std::size_t made = drive.changes_made();
  const bool joins = !moment.events.empty() && moment.events.front().kind == EventKind::Painted &&
                     drive.changes()[made - 1].terrain == change.terrain &&
                     drive.changes()[made - 1].cells.size() + change.cells.size() <= MapChange::kMostCells;
  if (joins) {
    MapChange both = drive.changes()[made - 1];
    both.cells.insert(both.cells.end(), change.cells.begin(), change.cells.end());
    change = std::move(both);
  }
  const Result<MapChanges> changes =
      joins ? drive.changes().with_instead(made - 1, change) : drive.changes().with(made, change);
  if (!changes) return not_painted(changes.error());

  for (std::size_t lane = 0; lane < lanes().size() && remark.empty(); ++lane) {
    if (drive_in(*lanes()[lane].moment().run)->moves() <= change.moves) continue;
    remark =
        tr_n("Every agent meets this after {count} move, so one that was further on has gone back.",
             "Every agent meets this after {count} moves, so one that was further on has gone back.", change.moves);
  }

  const Position after{moment.position.step + (joins ? 0 : 1)};
  GridDocument next = document();
  next.set_changes(*changes);
  history_.set(std::move(next), edit, place());
  take_document();
  edit_lanes().divert(document().spaces(), after);
  trace_cell();
  return remark;
}

Reply GridModel::handle(grid_command::ForgetChanges /*forget*/) {
  if (document().settings.changes.empty()) return {};
  GridDocument next = document();
  next.set_changes({});
  return change(std::move(next), Edit::Single);
}

MapChanges GridModel::changes_after(std::span<const Stroke> strokes) const {
  const MapChanges& changes = document().settings.changes;
  const Grid& shown = shown_problem().grid;
  const std::optional<Grid> painted =
      changes.empty() || search().moment().position.step == 0 ? std::nullopt : painted_at_once(shown, strokes);
  return painted ? changes.sparing(differences(shown, *painted, MapChanges::kMostCells)) : changes;
}

}  // namespace pathscope
