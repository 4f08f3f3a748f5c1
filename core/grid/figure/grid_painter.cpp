#include "core/grid/figure/grid_painter.h"

#include <map>

#include "core/base/catalogue.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/figure/any_angle_figure.h"
#include "core/grid/figure/drive_figure.h"
#include "core/grid/figure/trap_figure.h"
#include "core/grid/search/grid_space.h"
#include "core/grid/search/grid_words.h"
#include "core/grid/search/walker_run.h"
#include "core/picture/racer_titles.h"

namespace pathscope {
namespace {

constexpr int kTilesASlice = 1024;
/// For the axis or, in a race, a trap's label.
constexpr float kAboveMap = 22;
constexpr float kTwoTitleLines = 46;

Vec2 cells_in(const Grid& grid) { return {static_cast<float>(grid.width()), static_cast<float>(grid.height())}; }

class GridPainter final : public Painter {
 public:
  GridPainter(SharedProblem problem, std::vector<GridSettings> racers, GridLook look)
      : problem_(std::move(problem)), racers_(std::move(racers)), look_(look), overviews_(racers_.size()) {}

  std::vector<SharedSpace> spaces() const override {
    std::vector<SharedSpace> spaces;
    spaces.reserve(racers_.size());
    for (const GridSettings& racer : racers_) spaces.push_back(grid_space(problem_, racer));
    return spaces;
  }

  bool needs_diagnosis() const override { return look_.traps || look_.colouring == Colouring::Order; }

  Vec2 natural_size() const override {
    const Vec2 cells = cells_in(problem_->grid);
    const float side = whole(std::min(48.0F, (racing() ? 640.0F : 1200.0F) / std::max(cells.x, cells.y)));
    // There is always room for a trap's label.
    const Vec2 lane = cells * side + margins(racing() ? kTwoTitleLines : 0);
    const std::size_t down = racers_.size() > 3 ? 2 : 1;
    const std::size_t across = racers_.size() / down;
    return {std::ceil(std::max(lane.x, 280.0F)) * static_cast<float>(across),
            std::ceil(lane.y) * static_cast<float>(down)};
  }

  Task<SlideText> paint(Canvas* canvas, Area area, Still still) override {
    const RacerTitles titles(spaces());
    const std::vector<MapLayout> layouts = layouts_in(*canvas, area, titles);
    std::vector<MapScene> scenes;
    for (std::size_t i = 0; i < racers_.size(); ++i) {
      const Run& run = *still.lanes[i].moment->run;
      if (run.finished() && !reachable_.contains(i)) {
        Task<std::optional<Reachable>> reaching = find_reachable(problem_, racers_[i], run);
        while (reaching.work()) co_yield fraction(i, racers_.size());
        reachable_[i] = reaching.finish();
      }
      const MapScene& scene = scenes.emplace_back(scene_of(still, i));
      const MapFigure map(*canvas, layouts[i], scene);
      while (!map.read_cells(overviews_[i], kTilesASlice)) co_yield fraction(i, racers_.size());
      if (const std::optional<CellView> cells = map.cells(overviews_[i], still.density)) draw_cells(*canvas, *cells);
      map.draw_over_cells();
      if (racing()) draw_lane_title(*canvas, layouts[i], scene, titles, i);
      co_yield fraction(i + 1, racers_.size());
    }

    const GridSettings& first = racers_.front();
    const Reachable* reachable = scenes.front().reachable;
    SlideText text;
    text.title = racing() ? tr("A race") : tr(algorithm_of(first).title);
    // The flags say so too, but an audience cannot read those.
    if (first.coordinates != Coordinates::Xy) text.note = explain(first.coordinates);
    text.legend = legend_of(canvas->theme(), scenes, layouts.front().cell_size);
    text.sentence = racing() ? standings(still) : still.lanes.front().moment->sentence;
    if (!racing() && reachable != nullptr) text.sentence = paragraph({text.sentence, reachable->sentence});
    // The racers' names say how they differ, so one set of flags tells the rest.
    text.settings = (racing() ? "A: " : "") + to_flags(first);
    co_return text;
  }

 private:
  bool racing() const { return racers_.size() > 1; }
  /// Whole pixels keep the grid lines even.
  static float whole(float side) { return side >= 4 ? std::floor(side) : side; }

  // What a lane keeps clear around its map: for axes or its title, for S and G, and for the colouring's key.
  Vec2 margins(float title_height) const {
    return {racing() ? 28.0F : 80.0F, kAboveMap + title_height + (look_.colouring != Colouring::Queue ? 34.0F : 12.0F)};
  }

  /// The lanes in the arrangement that gives the largest cells.
  std::vector<MapLayout> layouts_in(const Canvas& canvas, Area area, const RacerTitles& titles) const {
    const std::size_t count = racers_.size();
    const Vec2 cells = cells_in(problem_->grid);
    const auto lane_size = [&](std::size_t across) {
      const std::size_t down = (count + across - 1) / across;
      return Vec2{area.width() / static_cast<float>(across), area.height() / static_cast<float>(down)};
    };
    const auto title_height = [&](std::size_t across) {
      return racing() ? titles.height(canvas, lane_size(across).x) : 0;
    };
    const auto side_with = [&](std::size_t across) {
      const Vec2 room = lane_size(across) - margins(title_height(across));
      return std::min({room.x / cells.x, room.y / cells.y, 110.0F});
    };
    const std::size_t across =
        std::ranges::max({count, std::min<std::size_t>(count, 2), std::size_t{1}}, {}, side_with);
    const float side = whole(side_with(across) + 1e-4F);
    const Vec2 size = lane_size(across);
    const float title = title_height(across);
    std::vector<MapLayout> layouts;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = i / across;
      const Vec2 corner = area.min + Vec2{size.x * static_cast<float>(i % across), size.y * static_cast<float>(row)};
      const Vec2 spare = size - cells * side - Vec2{0, margins(title).y};
      layouts.push_back({{corner, corner + size}, rounded(corner + spare * 0.5F + Vec2{0, kAboveMap + title}), side});
    }
    return layouts;
  }

  MapScene scene_of(const Still& still, std::size_t lane) {
    const auto [moment, diagnosis] = still.lanes[lane];
    const bool finished = moment->run->finished();
    const std::optional<Reachable>* reachable = finished ? &reachable_[lane] : nullptr;
    MapScene scene{.problem = problem_.get(), .moment = moment, .diagnosis = diagnosis};
    if (look_.traps && diagnosis != nullptr) scene.trap = most_telling(*diagnosis, moment->position.step, finished);
    if (reachable != nullptr && *reachable) scene.reachable = &**reachable;
    scene.notation = racers_.front().notation(problem_->grid);
    scene.look = look_;
    scene.labelled = !racing();
    scene.hide_next = still.hide_next;
    scene.zoomable = false;
    return scene;
  }

  static void draw_lane_title(Canvas& canvas, const MapLayout& view, const MapScene& scene, const RacerTitles& titles,
                              std::size_t lane) {
    const float top = view.origin.y - kAboveMap - titles.height(canvas, view.canvas.width());
    Area title{{view.canvas.min.x, top}, {view.canvas.max.x, view.origin.y}};
    titles.draw(canvas, title, lane, Align::Centre);
    if (scene.trap != nullptr)
      canvas.text_in(title.cut_top(18), scene.trap->label(scene.moment->position.step),
                     {Face::Regular, 16, canvas.theme().trap});
  }

  std::vector<LegendEntry> legend_of(const Theme& theme, std::span<const MapScene> scenes, float side) const {
    const Run& run = *scenes.front().moment->run;
    const bool searches_alone = !racing() && walker_in(run) == nullptr;
    const bool unreachable = std::ranges::any_of(scenes, &MapScene::reachable);
    std::vector<LegendEntry> legend;
    if (!unreachable || !searches_alone) legend.push_back({tr("Path"), theme.accent});
    const auto any_drive = [&](auto has) {
      return std::ranges::any_of(scenes, [&](const MapScene& scene) {
        const Drive* drive = drive_in(*scene.moment->run);
        return drive != nullptr && has(*drive);
      });
    };
    if (any_drive([](const Drive& drive) { return drive.ahead().size() > 1; }))
      legend.push_back({tr("Plan"), theme.goal});
    if (any_drive([](const Drive& drive) { return !drive.dropped().empty(); }))
      legend.push_back({tr("Old plan"), blend(theme.ground, theme.trap, 0.6F)});
    if (any_drive([](const Drive& drive) { return drive.belief().has_fog(); }))
      legend.push_back({tr("Not seen"), fog_colour(theme)});
    legend.push_back({tr("Wall"), theme.wall});
    if (problem_->grid.has_weights()) legend.push_back({tr("Heavy ground"), blend(theme.ground, theme.heavy, 0.5F)});
    if (unreachable) legend.insert(legend.end(), {{tr("Reachable"), theme.trap}, {tr("Way nearest G"), theme.goal}});
    if (std::ranges::any_of(scenes, &MapScene::trap)) legend.push_back({tr("Trap"), theme.trap});
    if (look_.traps && std::ranges::any_of(scenes, has_detour)) legend.push_back({tr("Optimum"), theme.goal});
    if (searches_alone && side >= kRoomForFigures && std::ranges::none_of(scenes, compares_paths)) {
      const std::string_view rank = dstar_lite_in(run) != nullptr          ? "rhs"
                                    : run.row_of(id_of(problem_->start)).f ? "f"
                                                                           : "g";
      legend.push_back({tr("Figures: {figure}",
                           {{"figure", look_.colouring == Colouring::Queue ? rank : title_of(look_.colouring)}})});
    }
    return legend;
  }

  SharedProblem problem_;
  std::vector<GridSettings> racers_;
  GridLook look_;
  std::vector<Overview> overviews_;
  /// By racer, once its run has been drawn at its end.
  std::map<std::size_t, std::optional<Reachable>> reachable_;
};

}  // namespace

std::shared_ptr<Painter> grid_painter(SharedProblem problem, std::vector<GridSettings> racers, GridLook look) {
  return std::make_shared<GridPainter>(std::move(problem), std::move(racers), look);
}

Figure bare_map_picture(const GridProblem& problem, const Run* run, Coordinates coordinates) {
  constexpr float kSide = 44;
  constexpr Vec2 kOrigin{28, 24};
  // Paper needs darker lines and larger type than a screen.
  Theme theme;
  theme.grid_line = theme.border = blend(theme.ground, theme.stack, 0.5F);
  Canvas canvas(theme, 1.25F, estimated_width);
  const Vec2 size = kOrigin + cells_in(problem.grid) * kSide + Vec2{2, 2};

  Moment end;
  MapScene scene{.problem = &problem, .notation = {coordinates, problem.grid.height()}};
  if (run != nullptr) {
    end = {.position = {run->steps()}, .run = run->clone(), .path = run->path()};
    scene.moment = &end;
  }
  const MapFigure map(canvas, {{{0, 0}, size}, kOrigin, kSide}, scene);
  Overview overview;
  map.read_cells(overview, std::numeric_limits<int>::max());
  if (const std::optional<CellView> cells = map.cells(overview, 1)) draw_cells(canvas, *cells);
  map.draw_over_cells();
  return {.width = static_cast<int>(size.x),
          .height = static_cast<int>(size.y),
          .title = tr("The map"),
          .shapes = std::move(canvas.figure().shapes)};
}

}  // namespace pathscope
