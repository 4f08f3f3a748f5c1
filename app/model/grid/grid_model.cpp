#include "app/model/grid/grid_model.h"

#include <algorithm>

#include "app/model/examples.h"
#include "core/grid/files/text_map.h"

namespace pathscope {
namespace {

constexpr int kSlicesAtOnce = 16;

GridDocument first_document() {
  const Example& example = kExamples.front();
  return {std::make_shared<const GridProblem>(read_text_map(example.text()).and_then(make_problem).value()),
          example.settings()};
}

/// A well-known algorithm that is not in the race yet, under the same rules of movement.
GridSettings next_rival(const GridDocument& document) {
  const std::vector<GridSettings> racers = document.racers();
  GridSettings rival{.moves = document.settings.moves, .corners = document.settings.corners};
  if (document.settings.algorithm == "fixed-scan" && document.rivals.empty()) rival.algorithm = "rotating-scan";
  for (const char* name : {"dijkstra", "greedy", "bfs"}) {
    if (std::ranges::count(racers, rival.algorithm, &GridSettings::algorithm) > 0) rival.algorithm = name;
  }
  return rival;
}

}  // namespace

GridModel::GridModel() : history_(first_document()), document_(history_.now()), lanes_(document()) {}

Reply GridModel::apply(const GridCommand& command) {
  return std::visit([this](const auto& one) { return handle(one); }, command);
}

Reply GridModel::handle(const grid_command::Paint& drag) {
  Map painted = map();
  for (std::size_t i = 0; i < drag.points.size(); ++i) {
    const Stroke stroke{Shape::Line, drag.points[i > 0 ? i - 1 : 0], drag.points[i], drag.terrain,
                        std::clamp(drag.brush, 1, kLargestBrush)};
    painted = paint(std::move(painted), stroke).finish();
  }
  if (painted.grid == problem().grid) return {};
  return change(with_problem({painted.grid, problem().start, problem().goal}), Edit::Drag);
}

Reply GridModel::handle(const grid_command::Draw& draw) {
  if (const Result<void> served = serves(document(), draw.stroke.terrain); !served) return error_of(served);
  return begin_edit("Painting", paint(map(), draw.stroke));
}

Reply GridModel::handle(const grid_command::Generate& order) {
  const MapRecipe& recipe = order.recipe;
  if (std::min(recipe.width, recipe.height) < kSmallestGenerated || std::max(recipe.width, recipe.height) > kMaxSide)
    return fail("Each side of a generated map must be from {} to {}.", kSmallestGenerated, kMaxSide);
  return begin_edit("Generating the map", generate(recipe));
}

Reply GridModel::begin_edit(std::string_view title, Task<Map> edit) {
  edit_title_ = title;
  edit_ = std::move(edit);
  for (int slice = 0; slice < kSlicesAtOnce; ++slice) {
    if (!edit_.work()) return finish_edit();
  }
  return {};
}

Reply GridModel::finish_edit() {
  Result<GridProblem> edited = make_problem(edit_.finish());
  if (!edited) return error_of(edited);
  if (*edited == problem()) return {};
  GridDocument next = with_problem(std::move(*edited));
  std::string remark = make_way(next);
  return change(std::move(next), Edit::Single).map([&](const std::string& /*nothing*/) { return remark; });
}

Reply GridModel::handle(const grid_command::MoveEndpoint& move) {
  GridProblem moved = problem();
  Cell& endpoint = move.which == grid_command::Endpoint::Start ? moved.start : moved.goal;
  if (!moved.grid.is_free(move.cell) || endpoint == move.cell) return {};
  endpoint = move.cell;
  return change(with_problem(std::move(moved)), Edit::Drag);
}

Reply GridModel::handle(const grid_command::PlaceEndpoint& place) {
  if (!place.cell) missing_.clear();
  if (missing_.empty() || !problem().grid.is_free(*place.cell)) return {};
  const grid_command::Endpoint which = missing_.front();
  missing_.erase(missing_.begin());
  Reply reply = handle(grid_command::MoveEndpoint{which, *place.cell});
  history_.end_drag();
  return reply;
}

Reply GridModel::handle(grid_command::EndDrag /*end*/) {
  history_.end_drag();
  return {};
}

Reply GridModel::handle(grid_command::Clear /*clear*/) {
  const Grid empty(problem().grid.width(), problem().grid.height());
  return change(with_problem({empty, problem().start, problem().goal}), Edit::Single);
}

Reply GridModel::handle(const grid_command::Resize& size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kMaxSide)
    return fail("Each side must be from 1 to {}.", kMaxSide);
  GridProblem resized{problem().grid.resized(size.width, size.height), problem().start, problem().goal};
  for (Cell* endpoint : {&resized.start, &resized.goal}) {
    *endpoint = {std::min(endpoint->x, size.width - 1), std::min(endpoint->y, size.height - 1)};
    if (!resized.grid.is_free(*endpoint)) resized.grid.set(*endpoint, kFree);
  }
  return change(with_problem(std::move(resized)), Edit::Single);
}

Reply GridModel::handle(const grid_command::Configure& wanted) {
  if (wanted.settings == settings()) return {};
  GridDocument next = document();
  next.racer(selected_) = wanted.settings;
  const bool new_algorithm = wanted.settings.algorithm != settings().algorithm;
  Reply reply = change(next, Edit::Single);
  if (reply || !new_algorithm) return reply;
  // Choosing an algorithm says more than the corner rule that was left from the last one.
  next.racer(selected_).corners = Corners::Never;
  if (!change(next, Edit::Single)) return reply;
  return "Corners are no longer cut: this algorithm needs that rule.";
}

Reply GridModel::handle(grid_command::AddRacer /*add*/) {
  if (document().racer_count() == kMostRacers) return fail("A race has at most {} racers.", kMostRacers);
  inspected_.reset();  // Its history would stand in the place of the plot.
  GridDocument next = document();
  next.rivals.push_back(next_rival(next));
  Reply reply = change(std::move(next), Edit::Single);
  if (reply) handle(grid_command::SelectRacer{document().rivals.size()});
  return reply;
}

Reply GridModel::handle(grid_command::RemoveRacer racer) {
  std::vector<GridSettings> racers = document().racers();
  if (racers.size() == 1 || racer.index >= racers.size()) return {};
  racers.erase(racers.begin() + static_cast<std::ptrdiff_t>(racer.index));
  if (selected_ > racer.index) --selected_;
  return change({document().problem, racers.front(), {racers.begin() + 1, racers.end()}}, Edit::Single);
}

Reply GridModel::handle(grid_command::SelectRacer racer) {
  if (racer.index < lanes_.size() && std::exchange(selected_, racer.index) != racer.index) trace_cell();
  return {};
}

Reply GridModel::handle(grid_command::EndRace /*end*/) {
  return lanes_.racing() ? change({document().problem, settings()}, Edit::Single) : Reply();
}

Reply GridModel::handle(const grid_command::Show& show) {
  look_ = show.look;
  return {};
}

Reply GridModel::handle(grid_command::SetCoordinates wanted) {
  if (wanted.coordinates == coordinates()) return {};
  document_.set_coordinates(wanted.coordinates);
  lanes_.rename_cells(document_);
  return {};
}

Reply GridModel::handle(const grid_command::Inspect& inspect) {
  inspected_ = inspect.cell;
  trace_cell();
  return {};
}

Reply GridModel::handle(grid_command::FindTraps /*find*/) {
  lanes_.find_traps(selected_);
  return "Looking for traps. Any that it finds will appear on the timeline.";
}

Reply GridModel::handle(const grid_command::GoTo& place) {
  lanes_.go_to(place.position);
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
  missing_.clear();
  return handle(grid_command::Inspect{});
}

std::string GridModel::sentence() const {
  if (lanes_.indexing()) return "The search begins once its graph is built.";
  const Reachable* reachable = lanes_.reachable(selected_);
  return playback().moment().sentence + (reachable != nullptr ? " " + reachable->sentence : "");
}

std::string GridModel::to_text() const { return write_text_map(problem()); }

GridDocument GridModel::with_problem(GridProblem problem) const {
  return {std::make_shared<const GridProblem>(std::move(problem)), document().settings, document().rivals};
}

Reply GridModel::change(GridDocument document, Edit edit) {
  if (const Result<void> served = serves(document, document.problem->grid); !served) return error_of(served);
  history_.set(std::move(document), edit);
  restart();
  return {};
}

void GridModel::restart() {
  const Coordinates chosen = coordinates();
  document_ = history_.now();
  document_.set_coordinates(chosen);
  edit_ = {};
  selected_ = std::min(selected_, document().rivals.size());
  lanes_.restart(document());
  trace_cell();
}

void GridModel::trace_cell() {
  if (inspected_ && !problem().grid.contains(*inspected_)) inspected_.reset();
  cell_history_ = {};
  if (inspected_ && !lanes_.indexing()) cell_history_ = history_of(playback().timeline().replay(), id_of(*inspected_));
}

void GridModel::undo() {
  missing_.clear();
  if (history_.undo()) restart();
}

void GridModel::redo() {
  if (history_.redo()) restart();
}

void GridModel::move(const Transport& transport) {
  if (transport.kind == Transport::Kind::Stop) {
    edit_ = {};
    missing_.clear();
    if (scenario_) scenario_->stop_check();
    // Without its index an algorithm cannot run, so giving that up means going back to A*.
    if (lanes_.indexing())
      change({document().problem, {.moves = settings().moves, .corners = settings().corners}}, Edit::Single);
  }
  lanes_.apply(transport);
}

std::optional<Wait> GridModel::wait() const {
  if (edit_.running()) return Wait{edit_title_, edit_.progress()};
  if (const std::optional<double> progress = lanes_.indexing()) return Wait{"Building the graph", *progress};
  return std::nullopt;
}

bool GridModel::work() {
  if (edit_.running()) {
    if (!edit_.work()) finish_edit();
    return true;
  }
  const bool was_indexing = lanes_.indexing().has_value();
  bool busy = lanes_.work();
  if (was_indexing) trace_cell();
  busy |= cell_history_.work();
  return (scenario_ && scenario_->work()) || busy;
}

}  // namespace pathscope
