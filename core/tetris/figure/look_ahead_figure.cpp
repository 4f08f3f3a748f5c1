#include "core/tetris/figure/look_ahead_figure.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/picture/queues.h"
#include "core/tetris/figure/well_figure.h"
#include "core/tetris/figure/well_numbers.h"
#include "core/tetris/search/look_ahead_space.h"

namespace pathscope {
namespace {

/// The rows that any of the wells is likely to need: the stack's, two for each piece, and two to spare.
int top_row_of(const LookAhead& problem) {
  return std::max(kTopRow + 2, problem.stack.well.top() - 2 - 2 * static_cast<int>(problem.pieces.size()));
}

void draw_small_well(Canvas& canvas, const WellLayout& view, const LookAheadDomain& domain, NodeId node) {
  const Theme& theme = canvas.theme();
  const Stack& stack = domain.problem().stack;
  const CanvasClip clip(canvas, view.bounds());
  canvas.fill(view.bounds(), theme.control);
  for (int y = std::max(view.top_row, stack.well.top()); y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) {
      if (stack.well.is_filled({x, y})) canvas.fill(view.rect({x, y}), theme.stack);
    }
  }
  for (const LineMove& move : before_clears(stack.well, domain.line_to(node))) {
    for (const Square cell : move.cells) canvas.fill(view.rect(cell), colour_of(theme, move.piece));
  }
}

class LookAheadPainter final : public Painter {
 public:
  explicit LookAheadPainter(const LookAhead& problem) : space_(std::make_shared<const LookAheadSpace>(problem)) {}

  std::vector<SharedSpace> spaces() const override { return {space_}; }
  Vec2 natural_size() const override { return {900, 632}; }

  Task<SlideText> paint(Canvas* canvas, Area area, Still still) override {
    const Moment& moment = *still.lanes.front().moment;
    const LookAhead& problem = space_->domain().problem();
    area = area.inset(still.bare ? 8 : 24, 8);
    draw_line_of_play(*canvas, area, space_->domain(), moment, NodeId::None);
    draw_queued_wells(*canvas, area, space_->domain(), *moment.run, NodeId::None, still.hide_next);
    SlideText text;
    text.title = tr("The AI looks ahead");
    text.sentence = moment.sentence;
    text.settings = fmt::format("--preview {} --hold {} --beam {}", problem.pieces.size() - 1, name_of(problem.holds),
                                problem.beam);
    co_return text;
  }

 private:
  std::shared_ptr<const LookAheadSpace> space_;
};

}  // namespace

WellLayout draw_line_of_play(Canvas& canvas, Area& area, const LookAheadDomain& domain, const Moment& moment,
                             NodeId lit) {
  const LookAhead& problem = domain.problem();
  const WellLayout view = numbered_well(canvas, Area(area).cut_left(area.width() * 0.42F), top_row_of(problem) - 2);
  area.min.x = view.bounds().max.x + canvas.px(14);
  number_rows(canvas, view);
  number_columns(canvas, view);
  const WellFigure well(canvas, view);
  const CanvasClip clip(canvas, well.extent());
  well.stack(problem.stack);
  const NodeId shown = domain.has(lit) ? lit : moment.path.empty() ? LookAheadDomain::start() : moment.path.back();
  const std::vector<LineMove> line = before_clears(problem.stack.well, domain.line_to(shown));
  if (!line.empty()) {
    well.fill_cells(line.front().cells, colour_of(canvas.theme(), line.front().piece));
    well.line(std::span(line).subspan(1));
  }
  return view;
}

std::vector<SmallWell> draw_queued_wells(Canvas& canvas, Area area, const LookAheadDomain& domain, const Run& run,
                                         NodeId lit, bool hide_next) {
  const Theme& theme = canvas.theme();
  const Type type{Face::Regular, well_type_height(canvas)};
  const int top_row = top_row_of(domain.problem());
  const auto rows = static_cast<float>(kBottomRow + 1 - top_row);
  const float gap = canvas.px(8);
  const float half = area.height() / 2;
  const float cell = std::floor(std::min(canvas.px(7), (half - 2 * type.height - gap - canvas.px(4)) / rows));
  std::vector<SmallWell> drawn;
  if (cell < 2) return drawn;
  const Vec2 pitch{std::max(kWellWidth * cell, canvas.text_width("T#0000", type)) + gap,
                   rows * cell + type.height + gap};
  for (const Queue queue : {Queue::Start, Queue::Searched}) {
    Area room = area.cut_top(half);
    const QueueHeading heading = queue_heading(run, queue, theme);
    Area title = room.cut_top(type.height, canvas.px(4));
    canvas.fill(Area::around(title.cut_left(canvas.px(10), canvas.px(6)).centre(), {canvas.px(10), canvas.px(10)}),
                heading.colour, canvas.px(2));
    canvas.text_in(title, heading.title, {Face::Bold, type.height, 0, Align::Left});
    const auto across = static_cast<std::size_t>((room.width() + gap) / pitch.x);
    const auto down = static_cast<std::size_t>(room.height() / pitch.y);
    for (std::size_t i = 0; const Row& row : queue_rows(run, queue, 0, across * down, hide_next)) {
      const std::size_t line = i / across;
      const Vec2 corner =
          room.min + Vec2{pitch.x * static_cast<float>(i++ % across), pitch.y * static_cast<float>(line)};
      const WellLayout view{rounded(corner), cell, top_row};
      draw_small_well(canvas, view, domain, row.node);
      if (row.node == lit) canvas.outline(view.bounds().inset(-canvas.px(2)), theme.text, canvas.px(2));
      canvas.text({corner.x, view.bounds().max.y + type.height / 2 + 1}, run.narrator().words().name(row.node),
                  {type.face, type.height, theme.muted, Align::Left});
      drawn.push_back({row.node, view.bounds()});
    }
  }
  return drawn;
}

std::shared_ptr<Painter> look_ahead_painter(const LookAhead& problem) {
  return std::make_shared<LookAheadPainter>(problem);
}

}  // namespace pathscope
