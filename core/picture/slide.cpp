#include "core/picture/slide.h"

#include "core/base/catalogue.h"
#include "core/picture/queues.h"
#include "core/picture/tree_figure.h"

namespace pathscope {
namespace {

constexpr Vec2 kSlideSize{1280, 720};
constexpr float kSlideMargin = 40;
/// The part of a slide that is left for the figure.
constexpr Area kStage{{16, 68}, {1264, 590}};
constexpr Vec2 kQueuesSize{290, 400};
constexpr Vec2 kTreeSize{720, 480};

void draw_slide_text(Canvas& canvas, const SlideText& text, const Still& still) {
  const Theme& theme = canvas.theme();
  Area page = Area{{0, 0}, kSlideSize}.inset(kSlideMargin, 0);
  page.cut_top(18);
  Area top = page.cut_top(36);
  const Type step{Face::Regular, 22, theme.muted, Align::Right};
  canvas.text_in(top.cut_right(canvas.text_width(text.step, step), 24), text.step, step);
  canvas.text_in(top, text.title, {Face::Bold, 31, 0, Align::Left});
  canvas.text_in(page.cut_top(16), text.note, {Face::Regular, 15, 0, Align::Right});

  // A race's lanes have their own counts.
  const Run& run = *still.lanes.front().moment->run;
  std::vector<LegendEntry> legend;
  for (const Queue queue : {Queue::Start, Queue::Searched}) {
    if (!text.shows_search) break;
    const QueueHeading heading = queue_heading(run, queue, theme);
    legend.push_back({heading.title, heading.colour});
    if (still.lanes.size() == 1) legend.back().label += fmt::format(" ({})", heading.count);
  }
  legend.insert(legend.end(), text.legend.begin(), text.legend.end());
  page.min.y = kStage.max.y + 2;
  Area row = page.cut_top(24, 6);
  for (const auto& [name, colour] : legend) {
    const Type type{.height = 20, .align = Align::Left};
    if (colour != 0) canvas.fill(Area::around(row.cut_left(16, 7).centre(), {16, 16}), colour, 4);
    canvas.text_in(row.cut_left(canvas.text_width(name, type), 24), name, type);
  }

  // Smaller type is better than a sentence cut short.
  const bool fits = canvas.wrapped(text.sentence, {.height = 23}, page.width(), 3).size() < 3;
  const Type sentence{.height = fits ? 23.0F : 19.0F, .align = Align::Left};
  Area lines = page.cut_top(66);
  for (std::string& line : canvas.wrapped(text.sentence, sentence, page.width(), 3))
    canvas.text({page.min.x, lines.cut_top(sentence.height + 3).centre().y}, std::move(line), sentence);
  canvas.text_in(page.cut_top(20), text.settings, {Face::Regular, 14.5F, theme.muted, Align::Left});
}

}  // namespace

Task<Figure> draw_slide(const Slide* slide, SlideLayout layout, Still still, std::string step, TextWidth text_width) {
  Canvas canvas(light_theme(), 1, std::move(text_width));
  Vec2 size = layout.bare ? slide->painter->natural_size() : kSlideSize;
  if (layout.bare && layout.queues) size = {size.x + kQueuesSize.x + 24, std::max(size.y, kQueuesSize.y)};
  if (layout.bare && still.tree != nullptr) size = {size.x + kTreeSize.x, std::max(size.y, kTreeSize.y)};
  Area stage = layout.bare ? Area{{0, 0}, size} : kStage;
  still.bare = layout.bare;
  still.hide_next = slide->hide_next || is_question(slide->caption);
  if (layout.queues) {
    stage.cut_right(layout.bare ? 12 : kSlideMargin - kStage.min.x);
    draw_queues(canvas, stage.cut_right(kQueuesSize.x, 12).inset(0, 10), *still.lanes.front().moment->run,
                still.hide_next, still.lanes.size() > 1);
  }

  if (still.tree != nullptr) {
    const Vec2 shape = slide->painter->natural_size();
    const float figure_width = std::min(stage.width() * 0.46F, stage.height() * shape.x / shape.y + 40);
    const Area place = stage.cut_right(layout.bare ? kTreeSize.x : stage.width() - figure_width);
    draw_search_tree(canvas, place.inset(12, 6), *still.tree, still.lanes.front().moment->position);
    // What would stand beside the space has no room.
    still.bare = true;
  }
  Task<SlideText> painting = slide->painter->paint(&canvas, stage, still);
  while (painting.work()) co_yield painting.progress();
  SlideText text = painting.finish();
  if (!slide->title.empty()) text.title = slide->title;
  if (text.step.empty()) text.step = std::move(step);
  if (still.hide_next) text.sentence = without_forecast(text.sentence, *still.lanes.front().moment);
  if (!slide->caption.empty()) text.sentence = slide->caption;
  if (!layout.bare) draw_slide_text(canvas, text, still);

  Figure figure = std::move(canvas.figure());
  figure.width = static_cast<int>(std::ceil(size.x));
  figure.height = static_cast<int>(std::ceil(size.y));
  figure.title = text.title;
  co_return figure;
}

}  // namespace pathscope
