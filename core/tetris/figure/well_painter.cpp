#include "core/tetris/figure/well_painter.h"

#include "core/base/catalogue.h"
#include "core/picture/racer_titles.h"
#include "core/tetris/figure/board_figure.h"
#include "core/tetris/figure/pose_maps.h"
#include "core/tetris/figure/well_numbers.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/key_narration.h"
#include "core/tetris/search/well_space.h"

namespace pathscope {
namespace {

constexpr Type kColumnTitle{Face::Bold, 22, 0, Align::Left};
/// A well alone, with its numbers and a margin.
constexpr Vec2 kBareWell{308, 632};
constexpr float kLaneTitle = 66;
constexpr auto kLaneLetters = names("A", "B", "C", "D");

std::string waypoint_line(std::size_t index, const Waypoint& waypoint) {
  const auto& [aim, horizontal_first] = waypoint;
  return tr(horizontal_first ? tr_noop("{number}.  {x},{y}  turn {turn}, horizontal first")
                             : tr_noop("{number}.  {x},{y}  turn {turn}, vertical first"),
            {{"number", index + 1}, {"x", aim.x}, {"y", aim.y}, {"turn", name_of(aim.turn)}});
}

std::string racer_standing(std::string_view racer, const Run& run) {
  if (!run.finished())
    return tr_n("{racer} is still searching after {count} step.", "{racer} is still searching after {count} steps.",
                run.steps(), {{"racer", racer}});
  if (run.outcome() != Outcome::Found)
    return tr_n("{racer} ended without a route after {count} step.",
                "{racer} ended without a route after {count} steps.", run.steps(), {{"racer", racer}});
  return tr_n("{racer} found a route of cost {cost} after {count} step.",
              "{racer} found a route of cost {cost} after {count} steps.", run.steps(),
              {{"racer", racer}, {"cost", run.narrator().words().figure(run.cost())}});
}

/// Cuts their place off the top of the area.
void list_keys(Canvas& canvas, Area& area, std::span<const WellKey> keys) {
  if (keys.empty()) return;
  constexpr Type kType{Face::Regular, 21, 0, Align::Left};
  canvas.text_in(area.cut_top(29), count_text(keys), kColumnTitle);
  for (const std::string& line : canvas.wrapped(summarise(keys), kType, area.width(), area.height() > 200 ? 4 : 1))
    canvas.text_in(area.cut_top(29), line, kType);
  area.cut_top(6);
}

void list_waypoints(Canvas& canvas, Area area, const Flight& flight) {
  constexpr float kRow = 29;
  canvas.text_in(area.cut_top(kRow, 6), tr("Waypoints"), kColumnTitle);
  const std::vector<Waypoint>& waypoints = flight.player.waypoints();
  for (std::size_t i = 0; i < waypoints.size() && area.height() >= kRow; ++i) {
    const bool current = flight.last_tick && flight.last_tick->waypoint == i;
    const std::string line =
        area.height() < 2 * kRow && i + 1 < waypoints.size()
            ? tr_n("and {count} more", "and {count} more", std::ssize(waypoints) - static_cast<Step>(i))
            : waypoint_line(i, waypoints[i]);
    canvas.text_in(area.cut_top(kRow), line,
                   {current ? Face::Bold : Face::Regular, 21, current ? canvas.theme().accent : 0, Align::Left});
  }
}

class WellPainter final : public Painter {
 public:
  explicit WellPainter(PieceStory story) : story_(std::move(story)) {}

  std::vector<SharedSpace> spaces() const override {
    std::vector<SharedSpace> racers{well_space(story_.problem, story_.search)};
    racers.reserve(1 + story_.rivals.size());
    for (const WellSearch& rival : story_.rivals) racers.push_back(well_space(story_.problem, rival));
    return racers;
  }

  Step steps_after_search() const override { return std::max<Step>(0, std::ssize(story_.steps) - 1); }

  Vec2 natural_size() const override {
    if (is_by_hand()) return {kBareWell.x * (story_.steps.front().game.rival() ? 2.3F : 1.3F), kBareWell.y + 24};
    if (story_.rivals.empty()) return kBareWell;
    return {kBareWell.x * static_cast<float>(1 + story_.rivals.size()), kBareWell.y + kLaneTitle};
  }

  Task<SlideText> paint(Canvas* canvas, Area area, Still still) override {
    const Theme& theme = canvas->theme();
    const Piece piece = story_.problem.space.piece();
    SlideText text;
    text.legend = {{tr("Route"), theme.accent},
                   {tr("Piece"), colour_of(theme, piece)},
                   {tr("Target"), theme.goal},
                   {tr("Stack"), theme.stack}};
    text.settings = fmt::format("--piece {} --from {} {}", name_of(piece), to_text(story_.problem.from),
                                to_flags(*spaces().front()));
    if (story_.problem.spin) text.settings += fmt::format(" --spin {}", name_of(*story_.problem.spin));
    if (const Gravity gravity = story_.problem.space.physics().gravity; gravity != Gravity::None)
      text.settings += fmt::format(" --gravity {}", name_of(gravity));
    if (!still.bare) area = area.inset(16, 0);
    if (is_by_hand()) {
      const PieceStory::GameStep& step = story_.steps[static_cast<std::size_t>(still.steps_after)];
      draw_match(*canvas, area.inset(8), step.game);
      text = {.step = tr("piece {number}", {{"number", step.game.tally().spawned}}), .shows_search = false};
      text.title = step.game.rival() ? tr("Against the AI") : tr("By hand");
      text.sentence = step.sentence;
    } else if (story_.rivals.empty()) {
      paint_piece(*canvas, area.inset(8), still, text);
    } else {
      paint_race(*canvas, area, still, text);
    }
    co_return text;
  }

 private:
  bool is_by_hand() const { return !story_.steps.empty() && story_.steps.front().game.setup().pilot == Pilot::Hand; }

  WellScene scene_at(const Moment* search) const {
    const WellProblem& problem = story_.problem;
    WellScene scene{
        {problem.space.well(), story_.colours}, problem.space.piece(), problem.from, problem.target, search};
    scene.corners = story_.corners;
    scene.why_not = story_.why_not ? &*story_.why_not : nullptr;
    scene.kick = story_.kick;
    return scene;
  }

  void paint_race(Canvas& canvas, Area area, const Still& still, SlideText& text) const {
    const RacerTitles titles(spaces());
    const std::size_t count = still.lanes.size();
    const std::size_t across = still.bare ? count : 2;
    const std::size_t down = (count + across - 1) / across;
    const Vec2 size{area.width() / static_cast<float>(across), area.height() / static_cast<float>(down)};
    std::vector<std::string> standings;
    standings.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      const auto [search, diagnosis] = still.lanes[i];
      const std::size_t row = i / across;
      const Vec2 corner = area.min + Vec2{size.x * static_cast<float>(i % across), size.y * static_cast<float>(row)};
      Area lane = Area{corner, corner + size}.inset(8, 2);
      WellScene scene = scene_at(search);
      scene.outlined = story_.outlined;
      scene.in_race = true;
      const PoseMarks marks{.trap = most_telling(*diagnosis, search->position.step, search->run->finished())};

      titles.draw(canvas, lane, i, Align::Left);
      const Area title = lane.cut_top(20, 2);
      if (marks.trap != nullptr)
        canvas.text_in(title, marks.trap->label(search->position.step),
                       {Face::Regular, 16, canvas.theme().trap, Align::Left});
      WellFigure(canvas, numbered_well(canvas, still.bare ? lane : cut_lane_well(canvas, lane), scene.top_row()))
          .draw(scene);
      if (!still.bare) draw_pose_maps(canvas, lay_out_pose_maps(canvas, lane, scene), scene, marks);
      standings.push_back(racer_standing(kLaneLetters[i], *search->run));
    }
    text.title = tr("A race");
    text.sentence = paragraph_of(standings);
    // The racers' names say how they differ, so one set of flags tells the rest.
    text.settings = "A: " + text.settings;
  }

  void paint_piece(Canvas& canvas, Area area, const Still& still, SlideText& text) const {
    const auto [search, diagnosis] = still.lanes.front();
    const WellProblem& problem = story_.problem;
    const bool finished = search->run->finished();
    const PieceStory::GameStep* step =
        finished && !story_.steps.empty() ? &story_.steps[static_cast<std::size_t>(still.steps_after)] : nullptr;
    const Flight* flight = step != nullptr && step->game.flight() ? &*step->game.flight() : nullptr;
    WellScene scene = scene_at(search);
    if (step != nullptr) scene.game = &step->game;
    const bool stack_has_moved = flight != nullptr && flight->space.well() != problem.space.well();
    if (!stack_has_moved) scene.outlined = story_.outlined;

    // The columns keep their places when the well shows more rows and so grows narrower.
    const Area column = area.cut_left(numbered_width(canvas, area), 32);
    WellFigure(canvas, numbered_well(canvas, column, scene.top_row())).draw(scene);
    PoseMarks marks{.trap = most_telling(*diagnosis, search->position.step, finished)};
    if (step != nullptr) marks.plan = story_.plan;
    if (!still.bare) {
      // Beside the queues there is no room for two more columns, so the list goes under the maps.
      Area list = area.width() > 800 ? area.cut_left(310, 10) : area.cut_bottom(152, 8);
      if (flight != nullptr && !flight->recheck) list_keys(canvas, list, story_.keys);
      if (flight != nullptr) list_waypoints(canvas, list, *flight);
      canvas.text_in(area.cut_top(29, 6),
                     stack_has_moved ? tr("Poses searched before the attack") : tr("Poses searched"), kColumnTitle);
      draw_pose_maps(canvas, lay_out_pose_maps(canvas, area, scene), scene, marks);
    }

    text.title = tr("The {piece}'s way to its target", {{"piece", name_of(scene.piece)}});
    if (flight != nullptr && step->game.steps() > 0)
      text.step = tr("tick {tick} of {ticks}",
                     {{"tick", flight->ticks}, {"ticks", story_.steps.back().game.flight().value_or(*flight).ticks}});
    if (marks.trap != nullptr) text.legend.push_back({marks.trap->label(search->position.step), canvas.theme().trap});
    text.sentence = step != nullptr ? step->sentence : search->sentence;
    if (story_.why_not && search->run->outcome() == Outcome::Unreachable)
      text.sentence = cause_of(problem, *story_.why_not);
  }

  PieceStory story_;
};

}  // namespace

std::shared_ptr<Painter> well_painter(PieceStory story) { return std::make_shared<WellPainter>(std::move(story)); }

}  // namespace pathscope
