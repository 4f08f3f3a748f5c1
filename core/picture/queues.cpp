#include "core/picture/queues.h"

#include "core/base/catalogue.h"
#include "core/picture/line_breaks.h"

namespace pathscope {
namespace {

constexpr float kQueueRow = 22;

/// In the font of the tables, where a Chinese character is as wide as two others.
float letters_in(std::string_view text) {
  float letters = 0;
  for (const unsigned char byte : text) letters += byte >= 0xE3 ? 2.0F : (byte & 0xC0U) == 0x80 ? 0.0F : 1.0F;
  return letters;
}

/// What a key has after its first part, with the semicolon.
std::string_view rest_of_key(std::string_view figure) {
  return figure.substr(std::min(figure.find(';'), figure.size()));
}

/// Of a key, only the first part counts.
std::size_t longest_figure(std::span<const RowTexts> rows) {
  float longest = 0;
  for (const RowTexts& row : rows)
    longest = std::max(
        {longest, letters_in(row[1]), letters_in(row[2]), letters_in(row[3]) - letters_in(rest_of_key(row[3]))});
  return static_cast<std::size_t>(longest);
}

void draw_queue(Canvas& canvas, Area area, const Run& run, Queue queue, bool hide_next, bool racing) {
  const Theme& theme = canvas.theme();
  const Vocabulary& words = run.narrator().words();
  // Besides its rows, a queue has a title, its columns' names and perhaps a count of the rest.
  const auto room = static_cast<std::size_t>(std::max(0.0F, area.height() / kQueueRow - 3.2F));
  const QueueHeading heading = queue_heading(run, queue, theme);
  const std::string& first_racers = queue == Queue::Start ? tr("{Start} of A") : tr("{Searched} of A");
  Area top = area.cut_top(26);
  canvas.fill(Area::around(top.cut_left(12, 7).centre(), {12, 12}), heading.colour, 3);
  canvas.text_in(top, racing ? first_racers : heading.title, {.face = Face::Bold, .align = Align::Left});
  canvas.text_in(top, heading.note, {Face::Regular, 16, theme.muted, Align::Right});

  std::vector<RowTexts> table;
  for (const Row& row : queue_rows(run, queue, 0, room, hide_next)) table.push_back(texts_of(row, words));
  const float letter = canvas.text_width("0000000000", {Face::Mono}) / 10;
  if (words.proper_names) shorten_names(table, area.width() - 12, 0.8F * letter);
  const QueueColumns columns = fit_columns(table, area.width() - 12, letter);
  const auto draw_row = [&](const RowTexts& texts, Type type) {
    const Area row = area.cut_top(kQueueRow).inset(6, 0);
    for (std::size_t i = 0; i < texts.size(); ++i) {
      type.align = i == 0 ? Align::Left : Align::Right;
      canvas.text({i == 0 ? row.min.x : row.max.x - columns.inset(i), row.centre().y}, texts[i], type);
    }
  };

  const Type small{Face::Regular, 16, theme.muted};
  draw_row(column_heads(words), small);
  canvas.fill({area.min - Vec2{0, 2}, {area.max.x, area.min.y - 1}}, theme.border);
  const bool ranked = queue == Queue::Searched || !hide_next;
  if (ranked && !table.empty()) canvas.fill(Area(area).cut_top(kQueueRow), faded(heading.colour, 0.4F), 4);
  for (const RowTexts& texts : table) draw_row(texts, {Face::Mono, 18 * columns.type_scale});
  if (const auto more = static_cast<std::int64_t>(heading.count - table.size()); more > 0)
    draw_row({tr_n("and {count} more", "and {count} more", more)}, small);
}

}  // namespace

QueueHeading queue_heading(const Run& run, Queue queue, const Theme& theme) {
  const bool start = queue == Queue::Start;
  const std::size_t count = start ? run.start_count() : run.searched_count();
  const auto number = static_cast<std::int64_t>(count);
  // Only the names Start and Searched need the textbooks' words beside them.
  std::string note = queue_names() != QueueNames::StartSearched ? std::to_string(count)
                     : start                                    ? tr_n("{count} open", "{count} open", number)
                                                                : tr_n("{count} closed", "{count} closed", number);
  return {start ? tr("{Start}") : tr("{Searched}"), std::move(note), start ? theme.start : theme.searched, count};
}

std::vector<Row> queue_rows(const Run& run, Queue queue, std::size_t first, std::size_t count, bool hide_next) {
  constexpr std::size_t kMostSorted = 2000;
  if (queue == Queue::Searched) return run.searched_rows(first, count);
  if (!hide_next || first + count > kMostSorted) return run.start_rows(first, count);
  std::vector<std::pair<std::string, Row>> named;
  for (const Row& row : run.start_rows(0, kMostSorted)) named.emplace_back(run.narrator().words().name(row.node), row);
  // The copies of one node in a tree search go by their g, which does not tell which is the newest.
  std::ranges::stable_sort(named, {}, [](const auto& each) {
    return std::tuple(each.first.find(','), std::string_view(each.first), each.second.g);
  });
  std::vector<Row> rows;
  for (std::size_t i = first; i < std::min(named.size(), first + count); ++i) rows.push_back(named[i].second);
  return rows;
}

RowTexts texts_of(const Row& row, const Vocabulary& words) {
  const auto figure = [&](std::optional<Cost> cost) { return cost ? words.figure(*cost) : "–"; };
  if (words.keyed) return {words.name(row.node), figure(row.g), figure(row.rhs), row.f ? words.key_figure(row) : "–"};
  return {words.name(row.node) + (row.backward ? " ←G" : ""), figure(row.g), figure(row.h),
          row.f ? words.f_figure(row) : "–"};
}

RowTexts column_heads(const Vocabulary& words) {
  const std::string name(words.heading.empty() ? tr("node") : words.heading);
  return words.keyed ? RowTexts{name, "g", "rhs", tr_in("of a node in a priority queue", "key")}
                     : RowTexts{name, "g", "h", "f"};
}

void shorten_names(std::span<RowTexts> rows, float width, float letter) {
  constexpr float kFewestLetters = 4;
  const auto figures = static_cast<float>(3 * (longest_figure(rows) + 1));
  const float room = std::max(kFewestLetters, std::floor(width / letter) - figures);
  for (RowTexts& row : rows) {
    if (letters_in(row[0]) > room) row[0] = fmt::format("{}…", start_that_fits(row[0], room - 1, letters_in));
  }
}

QueueColumns fit_columns(std::span<const RowTexts> rows, float width, float letter) {
  float name = 5;
  float rest = 0;
  for (const RowTexts& row : rows) {
    name = std::max(name, letters_in(row[0]));
    rest = std::max(rest, letters_in(rest_of_key(row[3])));
  }
  // Columns are wider than their figures only where there is room, so that they seldom shift.
  const bool roomy = (name + 15) * letter <= width;
  const auto figure = static_cast<float>(std::max<std::size_t>(longest_figure(rows), roomy ? 4 : 1) + 1);
  const float letters = name + 3 * figure + rest;
  return {std::min(width * figure / letters, letter * 12), std::min(1.0F, width / (letters * letter)),
          std::min(width / letters, letter) * rest};
}

void draw_queues(Canvas& canvas, Area area, const Run& run, bool hide_next, bool racing) {
  draw_queue(canvas, area.cut_top(area.height() * 0.56F, 4), run, Queue::Start, hide_next, racing);
  draw_queue(canvas, area, run, Queue::Searched, hide_next, racing);
}

}  // namespace pathscope
