#include "core/picture/queues.h"

namespace pathscope {
namespace {

constexpr float kQueueRow = 22;

using RowTexts = std::array<std::string, 4>;

struct QueueListing {
  std::string title;
  std::string_view adjective;
  Colour colour = 0;
  std::size_t count = 0;
  std::vector<Row> rows;
  bool ranked = true;
};

void draw_queue(Canvas& canvas, Area area, const QueueListing& queue, const Vocabulary& words) {
  const Theme& theme = canvas.theme();
  Area top = area.cut_top(26);
  canvas.fill(Area::around(top.cut_left(12, 7).centre(), {12, 12}), queue.colour, 3);
  canvas.text_in(top, queue.title, {.face = Face::Bold, .align = Align::Left});
  canvas.text_in(top, fmt::format("{} {}", queue.count, queue.adjective),
                 {Face::Regular, 16, theme.muted, Align::Right});

  std::vector<RowTexts> table;
  std::size_t longest_name = 5;
  std::size_t longest_figure = 4;
  for (const Row& row : queue.rows) {
    const RowTexts& texts = table.emplace_back(texts_of(row, words));
    longest_name = std::max(longest_name, texts[0].size());
    longest_figure = std::max({longest_figure, texts[1].size(), texts[2].size(), texts[3].size()});
  }
  // The type shrinks until the longest row fits.
  const std::string longest(longest_name + 3 * (longest_figure + 1), '0');
  const float width = area.width() - 12;
  const Type mono{Face::Mono, 18 * std::min(1.0F, width / canvas.text_width(longest, {Face::Mono, 18}))};
  const float column = width * static_cast<float>(longest_figure + 1) / static_cast<float>(longest.size());
  const auto draw_row = [&](const RowTexts& texts, Type type) {
    const Area row = area.cut_top(kQueueRow).inset(6, 0);
    for (std::size_t i = 0; i < texts.size(); ++i) {
      type.align = i == 0 ? Align::Left : Align::Right;
      canvas.text({i == 0 ? row.min.x : row.max.x - column * static_cast<float>(3 - i), row.centre().y}, texts[i],
                  type);
    }
  };

  const Type small{Face::Regular, 16, theme.muted};
  draw_row({std::string(words.heading.empty() ? words.noun : words.heading), "g", "h", "f"}, small);
  canvas.fill({area.min - Vec2{0, 2}, {area.max.x, area.min.y - 1}}, theme.border);
  if (queue.ranked && !table.empty()) canvas.fill(Area(area).cut_top(kQueueRow), faded(queue.colour, 0.4F), 4);
  for (const RowTexts& texts : table) draw_row(texts, mono);
  if (queue.count > table.size()) draw_row({fmt::format("and {} more", queue.count - table.size())}, small);
}

}  // namespace

RowTexts texts_of(const Row& row, const Vocabulary& words) {
  const auto figure = [&](std::optional<Cost> cost) { return cost ? words.figure(*cost) : "–"; };
  return {words.name(row.node) + (row.backward ? " ←G" : ""), figure(row.g), figure(row.h), figure(row.f)};
}

std::vector<Row> unranked_rows(const Run& run, std::size_t first, std::size_t count) {
  constexpr std::size_t kMostSorted = 2000;
  if (first + count > kMostSorted) return run.start_rows(first, count);
  std::vector<std::pair<std::string, Row>> named;
  for (const Row& row : run.start_rows(0, kMostSorted)) named.emplace_back(run.narrator().words().name(row.node), row);
  std::ranges::stable_sort(
      named, {}, [](const auto& each) { return std::pair(each.first.find(','), std::string_view(each.first)); });
  std::vector<Row> rows;
  for (std::size_t i = first; i < std::min(named.size(), first + count); ++i) rows.push_back(named[i].second);
  return rows;
}

void draw_queues(Canvas& canvas, Area area, const Run& run, bool hide_next, std::string_view whose) {
  // Besides its rows, a queue has a title, its columns' names and perhaps a count of the rest.
  const auto rows_in = [](Area room) {
    return static_cast<std::size_t>(std::max(0.0F, room.height() / kQueueRow - 3.2F));
  };
  const Vocabulary& words = run.narrator().words();
  const Area upper = area.cut_top(area.height() * 0.56F, 4);
  draw_queue(canvas, upper,
             {fmt::format("Start{}", whose), "open", canvas.theme().start, run.start_count(),
              hide_next ? unranked_rows(run, 0, rows_in(upper)) : run.start_rows(0, rows_in(upper)), !hide_next},
             words);
  draw_queue(canvas, area,
             {fmt::format("Searched{}", whose), "closed", canvas.theme().searched, run.searched_count(),
              run.searched_rows(0, rows_in(area))},
             words);
}

}  // namespace pathscope
