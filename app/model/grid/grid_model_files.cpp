// The grid pane's opening and saving of maps and scenarios.

#include "app/model/background.h"
#include "app/model/grid/grid_model.h"
#include "core/base/catalogue.h"
#include "core/grid/files/map_output.h"

namespace pathscope {
namespace {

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

Result<PaneFile> file_of(const GridState& state, const std::filesystem::path& path) {
  return map_output(path).map([&](MapOutput format) {
    const GridDocument& document = state.document;
    const auto& [grid, start, goal] = *document.problem;
    WrittenMap written = write_map_as({grid, start, goal}, format, document.settings.coordinates);
    if (written.loss.empty() && !document.settings.changes.empty())
      written.loss = tr("it lacks what was painted during the drive");
    return PaneFile{std::move(written.bytes), written.loss, [state](PaneState& saved) { saved = state; }};
  });
}

}  // namespace

Result<Deferred> GridModel::read(const Source& source) {
  if (is_scenario(source.bytes)) return read(Scenario::open(source, problem().grid));
  return MapPreview::read(source).and_then([this](const MapPreview& preview) { return read(preview); });
}

Result<Deferred> GridModel::read_or_preview(const Source& source) {
  if (is_scenario(source.bytes)) return read(source);
  return read_or_ask(MapPreview::read(source));
}

std::optional<Task<Result<Deferred>>> GridModel::read_slowly(const std::shared_ptr<const Source>& source) {
  if (likely_cells(source->bytes, source->path ? files_beside(*source->path) : nullptr) <= kMostCellsInAFrame)
    return std::nullopt;
  return is_scenario(source->bytes) ? read_scenario_in_background(source) : read_in_background(source);
}

Task<Result<Deferred>> GridModel::read_scenario_in_background(std::shared_ptr<const Source> source) {
  auto reading = in_background([source, shown = problem().grid] { return Scenario::open(*source, shown); });
  while (reading.work()) co_yield 0;
  co_return read(reading.finish());
}

Result<Deferred> GridModel::read(Result<std::unique_ptr<Scenario>> scenario) {
  if (!scenario) return error_of(scenario);
  return [this, held = std::make_shared<std::unique_ptr<Scenario>>(std::move(*scenario))] {
    return open_scenario(std::move(*held));
  };
}

Task<Result<Deferred>> GridModel::read_in_background(std::shared_ptr<const Source> source) {
  Task<Result<MapPreview>> reading = in_background([source] { return MapPreview::read(*source); });
  while (reading.work()) co_yield 0;
  co_return read_or_ask(reading.finish());
}

Result<Deferred> GridModel::read_or_ask(Result<MapPreview> preview) {
  if (!preview) return error_of(preview);
  if (!preview->has_questions()) return read(*preview);
  preview_ = std::move(*preview);
  return Deferred();
}

std::optional<ReadSource> GridModel::close_preview() {
  const std::optional<MapPreview> preview = std::exchange(preview_, std::nullopt);
  return preview ? std::optional(ReadSource{preview->source(), read(*preview)}) : std::nullopt;
}

Reply GridModel::handle(const grid_command::EditPreview& wanted) {
  const Result<void> done = preview_ ? preview_->apply(wanted.edit) : Result<void>();
  return done ? Reply() : refuse("Not done: {reason}.", {{"reason", done.error()}});
}

Reply GridModel::handle(grid_command::PreviewAgain /*again*/) {
  preview_ = last_map_;
  return {};
}

Result<PaneFile> GridModel::to_file(const std::filesystem::path& path) const {
  return file_of(std::get<GridState>(state()), path);
}

std::function<Result<PaneFile>()> GridModel::to_file_slowly(const std::filesystem::path& path) const {
  if (!is_slow_to_write(problem().grid)) return {};
  return [now = std::get<GridState>(state()), path] { return file_of(now, path); };
}

Result<Deferred> GridModel::read(const MapPreview& preview) {
  Map map = preview.map();
  // The search is the command line's default, whatever the last map was searched with.
  GridDocument opened{.settings = {.moves = preview.four_moves() ? Moves::Four : Moves::Eight},
                      .lacks_start = !map.start,
                      .lacks_goal = !map.goal};
  if (!map.start) map.start = first_free(map.grid, false, map.goal);
  if (!map.goal) map.goal = first_free(map.grid, true, map.start);
  if (!map.start) return refuse("the map has no free cell");
  opened.problem = std::make_shared<const GridProblem>(make_problem(map).value());
  const std::string notes = preview.has_questions() ? "" : pathscope::to_text(preview.reading().remarks);
  return [this, opened, preview, remark = notes.empty() ? "" : fmt::format("{}: {}.", preview.source().name, notes)] {
    last_map_ = preview;
    GridDocument next = opened;
    if (settings().algorithm != "astar" && !settings().is_recorded())
      next.take_overs.push_back({0, settings().algorithm, TakeOver::Cause::MapOpened});
    return load(std::move(next)).map([&](const std::string& /*nothing*/) { return remark; });
  };
}

Reply GridModel::open_scenario(std::unique_ptr<Scenario> scenario) {
  GridDocument next = with_problem(scenario->choose(scenario->current()).value());
  // The published lengths are optimal ones, under these rules.
  for (std::size_t i = 0; i < next.racer_count(); ++i) {
    GridSettings& racer = next.racer(i);
    if (algorithm_of(racer).heeds("sight") || algorithm_of(racer).drives || racer.is_recorded()) racer = {};
    racer.moves = Moves::Eight;
    racer.corners = Corners::Never;
  }
  const bool adapted = next.racers() != document().racers();
  fall_back_to_astar(next);
  if (Reply loaded = load(std::move(next)); !loaded) return loaded;
  scenario_ = std::move(scenario);
  return adapted ? tr("Switched to this file's rules: a search with 8 moves that cuts no corners.") : "";
}

}  // namespace pathscope
