#include "app/model/grid/grid_model.h"

#include <algorithm>

#include "app/model/examples.h"
#include "core/formats/text_map.h"

namespace pathscope {
namespace {

constexpr Step kFirstSpeed = 4;

GridDocument first_document() {
  const Example& example = kExamples.front();
  return {std::make_shared<const GridProblem>(read_text_map(example.text()).and_then(make_problem).value()),
          example.settings()};
}

/// The first free cell from the top left, or from the bottom right.
std::optional<Cell> first_free(const Grid& grid, bool from_end, std::optional<Cell> taken) {
  const int cells = grid.width() * grid.height();
  for (int i = 0; i < cells; ++i) {
    const int index = from_end ? cells - 1 - i : i;
    const Cell cell{index % grid.width(), index / grid.width()};
    if (grid.is_free(cell) && cell != taken) return cell;
  }
  return taken;
}

}  // namespace

GridModel::GridModel()
    : history_(first_document()), playback_(make_run(document().problem, settings()).value(), kFirstSpeed) {}

Reply GridModel::apply(const GridCommand& command) {
  using namespace grid_command;
  return std::visit(Overloaded{
                        [&](const Paint& stroke) { return paint(stroke); },
                        [&](const MoveEndpoint& moved) { return move_endpoint(moved); },
                        [&](EndDrag) {
                          history_.end_drag();
                          return Reply();
                        },
                        [&](Clear) {
                          return change(
                              {Grid(problem().grid.width(), problem().grid.height()), problem().start, problem().goal},
                              Edit::Single);
                        },
                        [&](const Resize& size) { return resize(size); },
                        [&](const Configure& wanted) {
                          return wanted.settings == settings()
                                     ? Reply()
                                     : change(GridDocument{document().problem, wanted.settings}, Edit::Single);
                        },
                    },
                    command);
}

Reply GridModel::paint(const grid_command::Paint& paint) {
  GridProblem painted = problem();
  bool changed = false;
  const auto dab = [&](Cell cell) {
    if (paint.terrain != kWall || (cell != painted.start && cell != painted.goal))
      changed |= painted.grid.set(cell, paint.terrain);
  };
  for (std::size_t i = 0; i < paint.points.size(); ++i) {
    const Cell from = paint.points[i > 0 ? i - 1 : 0];
    const Cell to = paint.points[i];
    Cell last = from;
    for (int along = 0; along <= line_length(from, to); ++along) {
      const Cell cell = line_cell(from, to, along);
      dab({cell.x, last.y});  // Fills the corner of a diagonal step, which a search could slip through.
      dab(last = cell);
    }
  }
  return changed ? change(std::move(painted), Edit::Drag) : Reply();
}

Reply GridModel::move_endpoint(const grid_command::MoveEndpoint& move) {
  GridProblem moved = problem();
  Cell& endpoint = move.which == grid_command::Endpoint::Start ? moved.start : moved.goal;
  if (!moved.grid.is_free(move.cell) || endpoint == move.cell) return {};
  endpoint = move.cell;
  return change(std::move(moved), Edit::Drag);
}

Reply GridModel::resize(const grid_command::Resize& size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kMaxSide)
    return fail("Each side must be from 1 to {}.", kMaxSide);
  GridProblem resized{problem().grid.resized(size.width, size.height), problem().start, problem().goal};
  for (Cell* endpoint : {&resized.start, &resized.goal}) {
    *endpoint = {std::min(endpoint->x, size.width - 1), std::min(endpoint->y, size.height - 1)};
    if (!resized.grid.is_free(*endpoint)) resized.grid.set(*endpoint, kFree);
  }
  return change(std::move(resized), Edit::Single);
}

Reply GridModel::open(const Source& source) {
  Result<Map> map = read_text_map(source.bytes);
  if (!map) return error_of(map);
  const std::string_view missing = map->start ? (map->goal ? "" : "G") : (map->goal ? "S" : "S and G");
  if (!map->start) map->start = first_free(map->grid, false, map->goal);
  if (!map->goal) map->goal = first_free(map->grid, true, map->start);
  if (!map->start) return fail("the map has no free cell");
  Result<GridProblem> opened = make_problem(*map);
  if (!opened) return error_of(opened);
  const Reply loaded = load({std::make_shared<const GridProblem>(std::move(*opened)), settings()});
  if (!loaded || missing.empty()) return loaded;
  return fmt::format("The map does not say where {} should be: drag {} into place.", missing,
                     missing.size() == 1 ? "it" : "them");
}

Reply GridModel::load(GridDocument document) {
  Reply reply = change(std::move(document), Edit::Single);
  if (reply) move({Transport::Kind::Home});
  return reply;
}

std::string GridModel::to_text() const { return write_text_map(problem()); }

Reply GridModel::change(GridProblem problem, Edit edit) {
  return change(GridDocument{std::make_shared<const GridProblem>(std::move(problem)), settings()}, edit);
}

Reply GridModel::change(GridDocument document, Edit edit) {
  Result<std::unique_ptr<Run>> run = make_run(document.problem, document.settings);
  if (!run) return error_of(run);
  history_.set(std::move(document), edit);
  playback_.restart(std::move(*run));
  return {};
}

// Only documents that made a run get into the history.
void GridModel::restart() { playback_.restart(make_run(document().problem, settings()).value()); }

void GridModel::undo() {
  if (history_.undo()) restart();
}

void GridModel::redo() {
  if (history_.redo()) restart();
}

}  // namespace pathscope
