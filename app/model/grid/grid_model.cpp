#include "app/model/grid/grid_model.h"

#include <algorithm>

#include "app/model/examples.h"
#include "core/base/catalogue.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/files/text_map.h"
#include "core/grid/search/walker_run.h"

namespace pathscope {
namespace {

constexpr Step kFirstSpeed = 4;

const GridSettings& settings_in(const SharedSpace& space) {
  return dynamic_cast<const GridSpace&>(*space).grid_settings();
}

GridDocument example_document(const Example& example) {
  const auto problem =
      std::make_shared<const GridProblem>(read_text_map(example.text()).and_then(make_problem).value());
  SharedSpace space = grid_space(problem, {});
  const std::vector<std::string_view> flags = words(example.settings);
  for (std::size_t i = 0; i + 1 < flags.size(); i += 2) space = space->with(flags[i], flags[i + 1]).value();
  return {problem, settings_in(space)};
}

}  // namespace

GridModel::GridModel() : GridModel(example_document(example_named("cup.txt"))) {}

GridModel::GridModel(const GridDocument& first)
    : PaneModel(kPane, first.spaces(), kFirstSpeed), history_(first), document_(first) {}

Result<Deferred> GridModel::read_example(const Example& example) {
  return [this, &example] { return load(example_document(example)); };
}

bool GridModel::only_browses(const PaneCommand& command) const {
  return std::holds_alternative<grid_command::ChooseRow>(std::get<GridCommand>(command));
}

std::optional<grid_command::Endpoint> GridModel::asking_for() const {
  if (asking_ && document_.lacks_start) return grid_command::Endpoint::Start;
  if (asking_ && document_.lacks_goal) return grid_command::Endpoint::Goal;
  return std::nullopt;
}

std::optional<Prompt> GridModel::prompt() const {
  if (!asking_for()) return std::nullopt;
  const bool start = asking_for() == grid_command::Endpoint::Start;
  const GridCommand dismiss = grid_command::PlaceEndpoint{};
  if (misplaced_) {
    return Prompt{
        start ? tr("S must be on a free cell. Pick one for it.") : tr("G must be on a free cell. Pick one for it."),
        dismiss};
  }
  return Prompt{start ? tr("This map has no start. Pick the cell where S goes.")
                      : tr("This map has no goal. Pick the cell where G goes."),
                dismiss};
}

Reply GridModel::apply(const GridCommand& command) {
  return std::visit([this](const auto& one) { return handle(one); }, command);
}

Reply GridModel::handle(const grid_command::Paint& drag) {
  std::vector<Stroke> strokes(drag.points.size());
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    strokes[i] = {Shape::Line, drag.points[i > 0 ? i - 1 : 0], drag.points[i], drag.terrain,
                  std::clamp(drag.brush, 1, kLargestBrush)};
  }
  if (is_driving()) return paint_during_drive(strokes, Edit::Drag);
  Map painted = map();
  for (const Stroke& stroke : strokes) painted = paint(std::move(painted), stroke).finish();
  const MapChanges changes = changes_after(strokes);
  if (painted.grid == problem().grid && changes == document().settings.changes) return {};
  GridDocument next = with_painting(painted.grid);
  next.set_changes(changes);
  return change(std::move(next), Edit::Drag);
}

Reply GridModel::handle(const grid_command::Draw& draw) {
  if (const Result<void> served = serves(document(), draw.stroke.terrain); !served) return error_of(served);
  if (is_driving()) return paint_during_drive(std::array{draw.stroke}, Edit::Single);
  edit_changes_ = changes_after(std::array{draw.stroke});
  return begin_edit(paint(map(), draw.stroke), std::nullopt);
}

Reply GridModel::handle(const grid_command::Generate& order) {
  const MapRecipe& recipe = order.recipe;
  if (std::min(recipe.width, recipe.height) < kSmallestGenerated || std::max(recipe.width, recipe.height) > kMaxSide)
    return refuse("Each side of a generated map must be from {least} to {most} cells.",
                  {{"least", kSmallestGenerated}, {"most", kMaxSide}});
  return begin_edit(generate(recipe), recipe);
}

Reply GridModel::begin_edit(Task<Map> edit, std::optional<MapRecipe> recipe) {
  edit_recipe_ = recipe;
  edit_ = std::move(edit);
  for (int slice = 0; slice < kEditSlicesAtOnce; ++slice) {
    if (!edit_.work()) return finish_edit();
  }
  return {};
}

Reply GridModel::finish_edit() {
  Result<GridProblem> edited = make_problem(edit_.finish());
  if (!edited) return error_of(edited);
  if (edit_recipe_) edit_changes_ = {};
  if (*edited == problem() && (!edit_recipe_ || edit_recipe_ == document_.recipe) &&
      edit_changes_ == document().settings.changes)
    return {};
  GridDocument next = edit_recipe_ ? with_problem(std::move(*edited)) : with_painting(edited->grid);
  next.recipe = edit_recipe_;
  next.set_changes(edit_changes_);
  fall_back_to_astar(next);
  return change(std::move(next), Edit::Single);
}

Reply GridModel::handle(const grid_command::MoveEndpoint& move) {
  const bool start = move.which == grid_command::Endpoint::Start;
  GridDocument next = document();
  GridProblem moved = problem();
  Cell& endpoint = start ? moved.start : moved.goal;
  bool& lacked = start ? next.lacks_start : next.lacks_goal;
  if (!moved.grid.is_free(move.cell) || (endpoint == move.cell && !lacked)) return {};
  endpoint = move.cell;
  lacked = false;
  next.problem = std::make_shared<const GridProblem>(std::move(moved));
  return change(std::move(next), Edit::Drag);
}

Reply GridModel::handle(const grid_command::PlaceEndpoint& place) {
  if (!place.cell) asking_ = false;
  const std::optional<grid_command::Endpoint> which = asking_for();
  if (!which) return {};
  misplaced_ = !problem().grid.is_free(*place.cell);
  history_.end_drag();
  Reply reply = handle(grid_command::MoveEndpoint{*which, *place.cell});
  history_.end_drag();
  return reply;
}

Reply GridModel::handle(grid_command::EndDrag /*end*/) {
  history_.end_drag();
  return {};
}

Reply GridModel::handle(grid_command::Clear /*clear*/) {
  const Grid empty(problem().grid.width(), problem().grid.height());
  if (empty == problem().grid && document().settings.changes.empty()) return {};
  return change(with_problem({empty, problem().start, problem().goal}), Edit::Single);
}

Reply GridModel::handle(const grid_command::Resize& size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kMaxSide)
    return refuse("Each side must be from 1 to {most} cells.", {{"most", kMaxSide}});
  GridProblem resized{problem().grid.resized(size.width, size.height), problem().start, problem().goal};
  for (Cell* endpoint : {&resized.start, &resized.goal}) {
    *endpoint = {std::min(endpoint->x, size.width - 1), std::min(endpoint->y, size.height - 1)};
    if (!resized.grid.is_free(*endpoint)) resized.grid.set(*endpoint, kFree);
  }
  const Notation notation = settings().notation(resized.grid);
  std::vector<std::string> remarks;
  if (resized.start != problem().start)
    remarks.push_back(
        tr("S was beyond the new edge, so it has moved to {cell}.", {{"cell", notation.place(resized.start)}}));
  if (resized.goal != problem().goal)
    remarks.push_back(
        tr("G was beyond the new edge, so it has moved to {cell}.", {{"cell", notation.place(resized.goal)}}));
  if (!settings().changes.empty()) remarks.push_back(tr("What was painted during the drive is forgotten."));
  const Reply changed = change(with_problem(std::move(resized)), Edit::Single);
  return changed ? paragraph_of(remarks) : changed;
}

Reply GridModel::handle(const grid_command::Configure& wanted) {
  GridDocument next = document();
  next.racer(selected()) = wanted.settings;
  next.set_changes(document().settings.changes);
  if (next.racer(selected()) == settings()) return {};
  const bool new_algorithm = wanted.settings.algorithm != settings().algorithm;
  std::string note = note_on_unmet_changes(next);
  Reply reply = change(next, Edit::Single);
  if (reply) return note;
  if (!new_algorithm) return reply;
  // Choosing an algorithm says more than the corner rule that was left from the last one.
  next.racer(selected()).corners = Corners::Never;
  if (!change(next, Edit::Single)) return reply;
  return tr("Diagonal moves may no longer cut corners, because this algorithm needs that rule.");
}

Reply GridModel::race(const RaceCommand& command) {
  if (const auto* wanted = std::get_if<race_command::Configure>(&command))
    return handle(grid_command::Configure{settings_in(wanted->space)});
  // A cell's history would stand in the place of the race's plot.
  if (std::holds_alternative<race_command::AddRacer>(command)) inspected_.reset();
  const std::size_t before = selected();
  Reply reply = PaneModel::race(command);
  if (selected() != before) trace_cell();
  return reply;
}

Reply GridModel::set_racers(const std::vector<SharedSpace>& racers) {
  GridDocument next = document();
  // With a racer gone, those after it have other places.
  if (racers.size() < next.racer_count()) {
    for (TakeOver& taken : next.take_overs)
      taken.racer = static_cast<std::size_t>(std::ranges::find(racers, lanes().spaces()[taken.racer]) - racers.begin());
  }
  next.settings = settings_in(racers.front());
  next.rivals.clear();
  for (const SharedSpace& rival : std::span(racers).subspan(1)) next.rivals.push_back(settings_in(rival));
  next.set_changes(document().settings.changes);
  const std::string note = note_on_unmet_changes(next);
  const Reply changed = change(std::move(next), Edit::Single);
  return changed ? note : changed;
}

// A rival has the usual settings, under the same rules of movement.
SharedSpace GridModel::next_rival() const {
  const GridSettings& first = document().settings;
  const bool two_walkers = first.algorithm == "fixed-scan" && !lanes().racing();
  std::string algorithm(two_walkers ? "rotating-scan" : PaneModel::next_rival()->algorithm().name);
  // A drive is raced by the other planner, and then by the blind walkers.
  const std::vector<GridSettings> racers = document().racers();
  for (const std::string_view name : names("fixed-scan", "rotating-scan", "dstar-lite", kAStarDrive)) {
    if (algorithm_of(first).drives && std::ranges::count(racers, name, &GridSettings::algorithm) == 0) algorithm = name;
  }
  return grid_space(document().problem,
                    {.algorithm = algorithm, .moves = first.moves, .corners = first.corners, .sense = first.sense});
}

Reply GridModel::handle(const grid_command::Show& show) {
  look_ = show.look;
  return {};
}

Reply GridModel::handle(grid_command::SetCoordinates wanted) {
  if (wanted.coordinates == coordinates()) return {};
  document_.set_coordinates(wanted.coordinates);
  reachable_ = {};
  edit_lanes().rename(document_.spaces());
  return {};
}

Reply GridModel::handle(const grid_command::Inspect& inspect) {
  inspected_ = inspect.cell;
  trace_cell();
  return {};
}

Reply GridModel::handle(const grid_command::GoTo& place) {
  go_to({place.position});
  return {};
}

Reply GridModel::handle(grid_command::ChooseRow row) {
  if (!scenario_) return {};
  Result<GridProblem> chosen = scenario_->choose(row.index);
  if (!chosen) return fail("{}: {}", scenario_->name(), chosen.error());
  return change(with_problem(std::move(*chosen)), Edit::Single);
}

Reply GridModel::handle(grid_command::CheckRows /*check*/) {
  if (!scenario_) return {};
  return scenario_->start_check(settings()).map([] { return std::string(); });
}

Reply GridModel::handle(grid_command::CloseScenario /*close*/) {
  scenario_.reset();
  return {};
}

Reply GridModel::load(GridDocument document) {
  Reply reply = change(std::move(document), Edit::Single);
  if (!reply) return reply;
  move({Transport::Kind::Home});
  scenario_.reset();
  asking_ = true;
  misplaced_ = false;
  return handle(grid_command::Inspect{});
}

Reply GridModel::show(const PaneState& state) {
  const auto& wanted = std::get<GridState>(state);
  GridDocument next = wanted.document;
  next.set_coordinates(coordinates());
  if (*next.problem != problem() || next.racers() != document().racers()) {
    if (Reply loaded = load(std::move(next)); !loaded) return loaded;
  }
  asking_ = false;
  look_ = wanted.look;
  set_shows_search_tree(wanted.search_tree);
  return handle(grid_command::SetCoordinates{wanted.document.settings.coordinates});
}

void GridModel::reset_look() {
  PaneModel::reset_look();
  look_ = {};
}

std::string GridModel::sentence() const {
  if (lanes().preparing()) return tr("The search begins once the map has been prepared for it.");
  const Reachable* reach = reachable(selected());
  return paragraph({search().moment().sentence, reach != nullptr ? reach->sentence : ""});
}

bool GridModel::is_walk() const {
  const Run& run = *search().moment().run;
  return walker_in(run) != nullptr || (drive_in(run) != nullptr && !drive_in(run)->is_planning());
}

const Reachable* GridModel::reachable(std::size_t lane) const {
  const std::optional<Reachable>* found = reachable_[lane].result();
  return found != nullptr && *found && lanes()[lane].moment().run->finished() ? &**found : nullptr;
}

bool GridModel::find_reach() {
  for (std::size_t lane = 0; lane < lanes().size(); ++lane) {
    Task<std::optional<Reachable>>& task = reachable_[lane];
    const Run& run = lanes()[lane].timeline().scout();
    if (task.result() != nullptr || !lanes()[lane].finished() || run.outcome() == Outcome::Found) continue;
    if (!task.running()) task = find_reachable(document().problem, document().racer(lane), run);
    task.work();
    return true;
  }
  return false;
}

std::string GridModel::to_text() const { return write_text_map(problem()); }

GridDocument GridModel::with_problem(GridProblem problem) const {
  GridDocument next{std::make_shared<const GridProblem>(std::move(problem)), document().settings, document().rivals};
  next.set_changes({});
  // The other causes were about the map that is going.
  for (const TakeOver& taken : document().take_overs) next.take_overs.push_back({taken.racer, taken.chosen});
  return next;
}

GridDocument GridModel::with_painting(Grid grid) const {
  GridDocument next = document();
  if (!next.unpainted) next.unpainted = next.problem;
  next.problem = std::make_shared<const GridProblem>(GridProblem{std::move(grid), problem().start, problem().goal});
  next.recipe.reset();
  return next;
}

Reply GridModel::change(GridDocument document, Edit edit) {
  if (const Result<void> served = serves(document, document.problem->grid); !served) return error_of(served);
  drop_past_take_overs(document);
  history_.set(std::move(document), edit, place());
  restart();
  return {};
}

void GridModel::take_document() {
  const Coordinates chosen = coordinates();
  document_ = history_.now();
  document_.set_coordinates(chosen);
  edit_ = {};
  reachable_ = {};
}

void GridModel::restart() {
  take_document();
  // The slices of building an index grow with the map, and several of a larger one's would hold the frame.
  constexpr int kMostCellsAtOnce = 1024 * 1024;
  const bool large = problem().grid.width() * problem().grid.height() > kMostCellsAtOnce;
  restart_lanes(document().spaces(), large ? 1 : Lanes::kSlicesAtOnce);
  trace_cell();
}

void GridModel::trace_cell() {
  if (inspected_ && !problem().grid.contains(*inspected_)) inspected_.reset();
  cell_history_ = {};
  if (inspected_ && !lanes().preparing()) cell_history_ = history_of(search().timeline().replay(), id_of(*inspected_));
}

void GridModel::undo() { return_to(history_.undo(place())); }

void GridModel::redo() { return_to(history_.redo(place())); }

void GridModel::return_to(std::optional<Place> earlier) {
  if (!earlier) return;
  restart();
  go_to(*earlier);
}

bool GridModel::replaces(const PaneCommand& command) const {
  using namespace grid_command;
  const auto& own = std::get<GridCommand>(command);
  return std::holds_alternative<ChooseRow>(own) || std::holds_alternative<Clear>(own) ||
         std::holds_alternative<Generate>(own) || std::holds_alternative<Resize>(own) ||
         std::holds_alternative<ForgetChanges>(own);
}

void GridModel::reword() {
  reachable_ = {};
  PaneModel::reword();
  trace_cell();
}

void GridModel::move(const Transport& transport) {
  if (transport.kind == Transport::Kind::Stop) {
    edit_ = {};
    asking_ = false;
    if (scenario_) scenario_->stop_check();
    if (lanes().preparing()) give_up_preparing();
  }
  PaneModel::move(transport);
}

// Without its index an algorithm cannot run, so giving that up means going back to A*.
void GridModel::give_up_preparing() {
  GridDocument next = document();
  for (std::size_t i = 0; i < next.racer_count(); ++i) {
    if (algorithm_of(next.racer(i)).index == nullptr) continue;
    next.take_overs.push_back({i, std::exchange(next.racer(i).algorithm, "astar"), TakeOver::Cause::Cancelled});
  }
  static_cast<void>(change(std::move(next), Edit::Single));  // A* serves any map.
}

std::optional<Wait> GridModel::wait() const {
  if (edit_.running()) return Wait{edit_recipe_ ? tr("Generating the map") : tr("Painting"), edit_.progress()};
  if (const std::optional<double> progress = lanes().preparing()) return Wait{tr("Preparing the map"), *progress};
  return std::nullopt;
}

bool GridModel::work() {
  if (edit_.running()) {
    // Whatever could refuse it was checked before it began.
    if (!edit_.work()) static_cast<void>(finish_edit());
    return true;
  }
  const bool was_indexing = lanes().preparing().has_value();
  // This waits for the runs, since it may need the memory of another search.
  const bool runs_idle = lanes().arrived() && lanes().length_known() && !lanes().playing();
  bool busy = (runs_idle && find_reach()) || PaneModel::work();
  if (was_indexing) trace_cell();
  busy |= cell_history_.work();
  return (scenario_ && scenario_->work()) || busy;
}

}  // namespace pathscope
