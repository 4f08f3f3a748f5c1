#include "core/tetris/figure/well_painter.h"

#include "core/tetris/figure/pose_maps.h"
#include "core/tetris/search/well_space.h"

namespace pathscope {
namespace {

constexpr Type kColumnTitle{Face::Bold, 22, 0, Align::Left};
/// Around the well, for the marks on its walls and floor.
constexpr Vec2 kWellMargin{14, 8};

void list_waypoints(Canvas& canvas, Area area, const Flight& flight) {
  constexpr float kRow = 29;
  canvas.text_in(area.cut_top(kRow, 6), "Waypoints", kColumnTitle);
  const std::vector<Waypoint>& waypoints = flight.player.waypoints();
  for (std::size_t i = 0; i < waypoints.size() && area.height() >= kRow; ++i) {
    const auto& [aim, horizontal_first] = waypoints[i];
    const bool current = flight.last_tick && flight.last_tick->waypoint == i;
    const std::string line = area.height() < 2 * kRow && i + 1 < waypoints.size()
                                 ? fmt::format("and {} more", waypoints.size() - i)
                                 : fmt::format("{}.  {},{}  turn {}, {} first", i + 1, aim.x, aim.y, name_of(aim.turn),
                                               horizontal_first ? "horizontal" : "vertical");
    canvas.text_in(area.cut_top(kRow), line,
                   {current ? Face::Bold : Face::Regular, 21, current ? canvas.theme().accent : 0, Align::Left});
  }
}

class WellPainter final : public Painter {
 public:
  explicit WellPainter(PieceStory story) : story_(std::move(story)) {}

  std::vector<SharedSpace> spaces() const override { return {well_space(story_.problem, story_.search)}; }

  Step steps_after_search() const override { return std::max<Step>(0, std::ssize(story_.steps) - 1); }

  Vec2 natural_size() const override { return Vec2{kWellWidth, kBottomRow + 3} * 28 + kWellMargin * 2; }

  Task<SlideText> paint(Canvas* canvas, Area area, Still still) override {
    const auto [search, diagnosis] = still.lanes.front();
    const WellProblem& problem = story_.problem;
    const Piece piece = problem.space.piece();
    const bool finished = search->run->finished();
    const PieceStory::GameStep* step =
        finished && !story_.steps.empty() ? &story_.steps[static_cast<std::size_t>(still.steps_after)] : nullptr;
    const Flight* flight = step != nullptr && step->game.flight() ? &*step->game.flight() : nullptr;
    WellScene scene{{problem.space.well(), story_.colours}, piece, problem.from, problem.target, search};
    if (step != nullptr) scene.game = &step->game;
    const bool stack_has_moved = flight != nullptr && flight->space.well() != problem.space.well();
    if (!stack_has_moved) scene.outlined = story_.outlined;

    // The columns keep their places when the well shows more rows and so grows narrower.
    if (!still.bare) area = area.inset(10, 0);
    area = area.inset(kWellMargin.x, kWellMargin.y);
    const Area column = area.cut_left(WellLayout::fit(area, -2).bounds().width(), 36);
    WellFigure(*canvas, WellLayout::fit(column, scene.top_row())).draw(scene);
    PoseMarks marks{.trap = most_telling(*diagnosis, search->position.step, finished)};
    if (step != nullptr) marks.plan = story_.plan;
    if (!still.bare) {
      // Beside the queues there is no room for two more columns, so the list goes under the maps.
      const Area list = area.width() > 800 ? area.cut_left(310, 10) : area.cut_bottom(152, 8);
      if (flight != nullptr) list_waypoints(*canvas, list, *flight);
      canvas->text_in(area.cut_top(29, 10),
                      stack_has_moved ? "Poses searched before the attack" : "Poses searched, by turn", kColumnTitle);
      draw_pose_maps(*canvas, area, scene, marks);
    }

    const Theme& theme = canvas->theme();
    SlideText text;
    text.title = fmt::format("The {}'s way to its target", name_of(piece));
    if (flight != nullptr && step->game.steps() > 0) text.step = tick_label(*flight);
    text.legend = {
        {"Route", theme.accent}, {"Piece", colour_of(theme, piece)}, {"Target", theme.goal}, {"Stack", theme.stack}};
    if (marks.trap != nullptr) text.legend.push_back({marks.trap->label(search->position.step), theme.trap});
    text.sentence = step != nullptr ? step->sentence : search->sentence;
    text.settings =
        fmt::format("--piece {} --from {} {}", name_of(piece), to_text(problem.from), to_flags(*spaces().front()));
    co_return text;
  }

 private:
  std::string tick_label(const Flight& flight) const {
    return fmt::format("tick {} of {}", flight.ticks, story_.steps.back().game.flight().value_or(flight).ticks);
  }

  PieceStory story_;
};

}  // namespace

std::shared_ptr<Painter> well_painter(PieceStory story) { return std::make_shared<WellPainter>(std::move(story)); }

}  // namespace pathscope
