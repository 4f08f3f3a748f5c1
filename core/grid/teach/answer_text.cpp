#include "core/grid/teach/answer_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/formats/text_file.h"
#include "core/grid/teach/answer_labels.h"
#include "core/grid/teach/answer_table.h"

namespace pathscope {
namespace {

constexpr std::size_t kLongestText = 1U << 20U;
/// Three cells that have something in common make a habit.
constexpr std::size_t kHabit = 3;
/// Of a mistaken cell such as "12 30". Anything longer is a student's number.
constexpr std::size_t kLongestBareCell = 5;

using Gap = std::span<const AnswerToken>;

struct AnswerLine {
  std::size_t number = 0;
  AnswerTokens tokens;
};

/// Cells that are not the order, or not unless there is no other.
struct Aside {
  CellLabel label = CellLabel::None;
  std::size_t line = 0;
  std::vector<Cell> cells;
};

std::string_view aside_name(CellLabel label) {
  switch (label) {
    case CellLabel::Path: return "a path";
    case CellLabel::Searched: return "Searched";
    case CellLabel::Parent: return "a parent";
    case CellLabel::Start: return "S";
    case CellLabel::Goal: return "G";
    case CellLabel::Remark: return "a remark";
    case CellLabel::Walls: return "walls";
    default: return "cells in Start";
  }
}

/// The places of the numbers that come straight after a cell. On a line that numbers its steps, the last before
/// another cell is that one's.
std::vector<std::size_t> numbers_after(const AnswerTokens& tokens, std::size_t cell, bool numbered) {
  std::vector<std::size_t> places;
  std::size_t i = cell + 1;
  for (; i < tokens.size() && (tokens[i].is_number() || tokens[i].kind == AnswerToken::Kind::Sign); ++i) {
    if (tokens[i].is_number()) places.push_back(i);
  }
  if (numbered && !places.empty() && i < tokens.size() && tokens[i].is_cell()) places.pop_back();
  return places;
}

/// In "(1,1) 1, 3  (2,1) 2, 2" every cell has its g and h after it. Those are figures, though they look like cells.
/// Returns how many each has.
std::size_t mark_figure_columns(std::vector<AnswerLine>& lines) {
  std::vector<std::pair<AnswerTokens*, std::vector<std::size_t>>> followed;
  std::size_t cells = 0;
  std::size_t fewest = kLongestText;
  for (AnswerLine& line : lines) {
    if (label_in(line.tokens) == CellLabel::Path) continue;
    const auto first = std::ranges::find_if(line.tokens, &AnswerToken::is_cell);
    const bool numbered =
        std::ranges::count(line.tokens.begin(), first, AnswerToken::Kind::Whole, &AnswerToken::kind) > 0;
    for (std::size_t i = 0; i < line.tokens.size(); ++i) {
      if (line.tokens[i].kind != AnswerToken::Kind::Cell) continue;
      ++cells;
      std::vector<std::size_t> places = numbers_after(line.tokens, i, numbered);
      if (places.empty()) continue;
      fewest = std::min(fewest, places.size());
      followed.emplace_back(&line.tokens, std::move(places));
    }
  }
  if (followed.size() < kHabit || 4 * followed.size() < 3 * cells) return 0;
  for (const auto& [tokens, places] : followed) {
    for (std::size_t i = 0; i < fewest; ++i) (*tokens)[places[i]].kind = AnswerToken::Kind::Figure;
  }
  return fewest;
}

/// Sorts an answer's cells, a line at a time, into the order and the rest.
class AnswerReader {
 public:
  AnswerReader(const AnswerContext& context, bool has_brackets) : context_(context), has_brackets_(has_brackets) {}

  Result<void> read(const AnswerLine& line);
  Result<Answer> finish() &&;

 private:
  Result<void> read_cell(const AnswerTokens& tokens, std::size_t gap_begin, std::size_t at);
  void pass_over_prose(AnswerTokens& tokens);
  void watch_numbering(const AnswerLine& line);
  void begin_line(const AnswerTokens& tokens);
  void end_line(Gap tail, bool had_cells);
  void relabel(CellLabel label, const AnswerToken& token);
  bool read_as_end(CellLabel label, Gap gap, const AnswerToken& token);
  void read_letters(Gap gap, const AnswerToken* before, const AnswerToken* after);
  void query_numbers(Gap gap, bool begins_line);
  void take(const AnswerToken& token);
  void set_aside(CellLabel label, Cell cell);

  bool in_order() const { return label_ <= CellLabel::Order; }
  std::size_t count() const { return answer_.cells.size(); }
  std::string on_line(std::string_view what) const { return fmt::format("line {}: {}", line_, what); }
  void doubt(std::string_view what) { answer_.doubts.push_back({on_line(what), true}); }
  /// A guess that explains a mistake at this point of the order, or within `reach` cells after it.
  void doubt_here(std::string_view what, std::size_t reach = 0) {
    answer_.doubts.push_back({on_line(what), false, count(), count() + reach});
  }

  AnswerContext context_;
  bool has_brackets_;
  Answer answer_;
  std::vector<Aside> asides_;
  /// S and G, named since the last cell of the order. They are steps only if the order goes on after them.
  std::vector<Cell> ends_;
  /// Numbers such as "2.1", which are cells with the wrong stop unless the answer has many.
  std::vector<Doubt> decimals_;
  CellLabel label_ = CellLabel::None;    ///< Of the cells now being read.
  CellLabel heading_ = CellLabel::None;  ///< For the next line that has cells.
  bool new_aside_ = true;
  bool began_unlabelled_ = true;
  std::size_t line_ = 0;
  std::size_t taken_on_line_ = 0;
  std::size_t counted_rows_ = 0;  ///< Rows of bare numbers whose first numbers count up.
};

void AnswerReader::set_aside(CellLabel label, Cell cell) {
  if (std::exchange(new_aside_, false) || asides_.back().label != label) asides_.push_back({label, line_, {}});
  asides_.back().cells.push_back(cell);
}

void AnswerReader::take(const AnswerToken& token) {
  // "S = (0,1), G = (4,1)" above the order is no part of it.
  if (count() == 0 && token.cell == context_.start) ends_.clear();
  for (const Cell end : std::exchange(ends_, {})) answer_.cells.push_back(end);
  if (token.cell == context_.start && count() > 1 && taken_on_line_ == 0)
    doubt_here("a second list begins here, and was read as more of the order");
  if (token.cell == context_.start && count() > 0 && taken_on_line_ == 0 && !std::exchange(began_unlabelled_, true))
    answer_.doubts.push_back(
        {on_line("the order may begin only here, but the cells above were read too"), false, 0, count()});
  if (token.kind == AnswerToken::Kind::BareCell && has_brackets_ && !context_.on_map(token.cell))
    return doubt(fmt::format("{} has no brackets and is off the map, so it was not read", excerpt(token.text)));
  answer_.cells.push_back(token.cell);
  ++taken_on_line_;
}

/// A lone S or G stands for its cell, unless it only says which the cell beside it is.
void AnswerReader::read_letters(Gap gap, const AnswerToken* before, const AnswerToken* after) {
  const auto is_letter = [](const AnswerToken& token) { return token.text == "S" || token.text == "G"; };
  const auto is_prose = [&](const AnswerToken& token) {
    return token.kind == AnswerToken::Kind::Word && !is_letter(token);
  };
  if (before == nullptr && std::ranges::any_of(gap, is_prose)) return;
  for (const AnswerToken& token : gap) {
    if (!is_letter(token)) continue;
    const Cell cell = token.text == "S" ? context_.start : context_.goal;
    if ((before != nullptr && before->cell == cell) || (after != nullptr && after->cell == cell)) continue;
    if (label_ == CellLabel::Path) set_aside(label_, cell);
    if (in_order() && label_in(gap) == CellLabel::None) ends_.push_back(cell);
  }
}

/// "S = (0,1)" and "Goal: (4,1)". Returns whether the cell was one of those.
bool AnswerReader::read_as_end(CellLabel label, Gap gap, const AnswerToken& token) {
  const auto word = std::ranges::find(gap.rbegin(), gap.rend(), AnswerToken::Kind::Word, &AnswerToken::kind);
  if (word == gap.rend() || (label > CellLabel::Unknown && label != CellLabel::Start && label != CellLabel::Goal))
    return false;
  const bool defines = word != gap.rbegin() && (word.base()->is('=') || word.base()->is(':'));
  const bool says_start = label == CellLabel::Start || is_among(word->text, "s");
  const bool says_goal = label == CellLabel::Goal || is_among(word->text, "g");
  if (!says_start && !says_goal) return false;
  const Cell end = says_start ? context_.start : context_.goal;
  if (token.cell != end) {
    // Start is also a queue's name, and a letter or "(goal)" may belong to the cell before.
    if (label == CellLabel::Start || !defines) return false;
    doubt(fmt::format("it has {} at {}, which on this map is at {}", says_start ? "S" : "G", excerpt(token.text),
                      context_.notation.place(end)));
    return true;
  }
  if (!in_order() && label_ != CellLabel::Queue) return false;
  const bool repeats = count() > 0 && answer_.cells.back() == end;
  if (count() > 0 && !repeats && (says_goal || !defines)) ends_.push_back(end);
  set_aside(says_start ? CellLabel::Start : CellLabel::Goal, end);
  return true;
}

void AnswerReader::relabel(CellLabel label, const AnswerToken& token) {
  if (label == CellLabel::None || label == CellLabel::Goal) return;
  if (label == CellLabel::Unknown) {
    if (!in_order()) return;
    if (count() == 0) began_unlabelled_ = false;
    if (count() > 0)
      doubt_here(fmt::format("{} follows some words, and was read as the next step", excerpt(token.text)), 1);
    return;
  }
  if (label == CellLabel::Order && count() > 0 && token.cell == context_.start)
    doubt_here("a second list begins here, and was read as more of the order");
  label_ = label == CellLabel::Start ? CellLabel::Queue : label;
  new_aside_ = true;
}

/// A number among the cells should be a step's or a cost. Otherwise it may be what is left of a cell.
void AnswerReader::query_numbers(Gap gap, bool begins_line) {
  bool step_allowed = true;
  for (std::size_t i = 0; i < gap.size(); ++i) {
    const AnswerToken& token = gap[i];
    if (!token.is_number() || (i > 0 && gap[i - 1].is('='))) continue;
    const std::string what =
        fmt::format("{} is neither a cell nor a step's number, and was not read", excerpt(token.text));
    if (token.kind == AnswerToken::Kind::Decimal) {
      if (token.text.find('.') + 2 == token.text.size()) decimals_.push_back({on_line(what), true});
      continue;
    }
    // "7 cells", "in 7 steps".
    const bool counts = i + 1 < gap.size() && gap[i + 1].kind == AnswerToken::Kind::Word && gap[i + 1].text.size() > 1;
    const bool marker = i + 1 < gap.size() && (gap[i + 1].is('.') || gap[i + 1].is(')') || gap[i + 1].is(':'));
    const bool in_step = std::abs(token.value - static_cast<int>(count() + ends_.size()) - 1) <= 1;
    const bool opened = i > 0 && gap[i - 1].is('(');
    const bool step = step_allowed && !opened && (in_step || (begins_line && (marker || count() == 0)));
    if (!counts && !step) doubt(what);
    step_allowed = step_allowed && (counts || count() == 0);
  }
}

/// Decides what a line's cells are, should it have no label of its own.
void AnswerReader::begin_line(const AnswerTokens& tokens) {
  const auto first = std::ranges::find_if(tokens, &AnswerToken::is_meant_for_cell);
  const CellLabel own = label_in({tokens.begin(), first});
  if (count() > 0 && own <= CellLabel::Unknown && opens_as_remark(tokens)) {
    answer_.doubts.push_back({on_line("its cells were taken for a remark, and not marked")});
    heading_ = CellLabel::None;
    return relabel(CellLabel::Remark, *first);
  }
  if (const CellLabel heading = std::exchange(heading_, CellLabel::None); heading > CellLabel::Unknown) {
    label_ = CellLabel::None;
    if (heading != CellLabel::Start || first->cell != context_.start) relabel(heading, *first);
    if (own > CellLabel::Unknown && own != CellLabel::Start) label_ = CellLabel::None;
    return;
  }
  if (asides_.empty()) label_ = CellLabel::None;
  if (in_order()) return;
  // A path goes on over the lines until it reaches its far end, and Searched while there is no other order.
  const std::vector<Cell>& before = asides_.back().cells;
  const bool backward = before.front() == context_.goal;
  const bool open_path = label_ == CellLabel::Path && before.back() != (backward ? context_.start : context_.goal);
  const bool goes_on = (open_path || (label_ == CellLabel::Searched && count() == 0)) &&
                       (own == CellLabel::None || own == CellLabel::Goal) &&
                       (backward || first->cell != context_.start);
  if (goes_on && label_ == CellLabel::Path && std::ranges::count(before, context_.start) == 0)
    doubt_here("its cells were read as more of the path above");
  if (!goes_on && own == CellLabel::None && label_ >= CellLabel::Path && label_ != CellLabel::Queue)
    doubt_here(fmt::format("its cells follow {}, and were read as the order", aside_name(label_)));
  if (!goes_on) label_ = CellLabel::None;
}

Result<void> AnswerReader::read_cell(const AnswerTokens& tokens, std::size_t gap_begin, std::size_t at) {
  const AnswerToken& token = tokens[at];
  const Gap gap = Gap(tokens).subspan(gap_begin, at - gap_begin);
  const AnswerToken* before = gap_begin > 0 ? &tokens[gap_begin - 1] : nullptr;
  // "(1,1), f(1,1) = 4" names one cell.
  if (before != nullptr && before->cell == token.cell && !gap.empty() && is_among(gap.back().text, "f g h")) return {};
  const bool from = !gap.empty() && is_among(gap.back().text, "from");
  CellLabel label =
      from && before != nullptr && label_in(gap) == CellLabel::Unknown ? CellLabel::Parent : label_in(gap);
  // In "(0,1) (start) (1,1)" the word belongs to the cell before.
  if (label == CellLabel::Start && before != nullptr && before->cell == context_.start && !gap.back().is(':'))
    label = CellLabel::None;

  if (token.kind == AnswerToken::Kind::Slip) {
    relabel(label, token);
    if (!in_order()) return {};
    return fail("{}", on_line(fmt::format("{} is not a cell; write each as ({})", excerpt(token.text),
                                          fmt::join(context_.notation.axes(), ","))));
  }
  if (in_order() && label <= CellLabel::Order) query_numbers(gap, before == nullptr);
  if (read_as_end(label, gap, token)) return {};
  read_letters(gap, before, &token);
  if (label == CellLabel::Parent) {
    set_aside(label, token.cell);
    return {};
  }
  const bool was_in_order = in_order() && taken_on_line_ > 0;
  relabel(label, token);
  if (hedges(gap) && (was_in_order || (in_order() && count() > 0)))
    doubt(fmt::format("it seems to question or take back a cell near {}", excerpt(token.text)));
  if (in_order()) {
    take(token);
  } else {
    set_aside(label_, token.cell);
  }
  return {};
}

void AnswerReader::end_line(Gap tail, bool had_cells) {
  const bool wordless = std::ranges::count(tail, AnswerToken::Kind::Word, &AnswerToken::kind) == 0;
  const bool long_number = tail.size() == 1 && tail.front().text.size() > 3;
  if (in_order() && (had_cells || (wordless && !long_number && count() > 0))) {
    if (label_in(tail) == CellLabel::None) query_numbers(tail, false);
    if (taken_on_line_ > 0 && hedges(tail)) doubt("it seems to question or take back its last cell");
  }
  // A rule of dashes under a heading leaves the heading in force.
  if (!had_cells &&
      std::ranges::all_of(tail, [](const AnswerToken& token) { return token.kind == AnswerToken::Kind::Sign; }))
    return;
  const CellLabel label = label_in(tail);
  const bool ends_in_colon = !tail.empty() && tail.back().is(':');
  if (had_cells || !wordless || label_ != CellLabel::Path)
    heading_ = is_heading(tail) && (!had_cells || ends_in_colon) ? label : CellLabel::None;
}

/// Makes figures of what only looks like cells, by the words around it.
void AnswerReader::pass_over_prose(AnswerTokens& tokens) {
  // "from (0,1) to (4,1)" names the ends.
  const auto names_end = [&](std::size_t i, std::string_view word, Cell end) {
    return is_among(tokens[i].text, word) && tokens[i + 1].is_cell() && tokens[i + 1].cell == end;
  };
  for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
    if (names_end(i, "from", context_.start) && names_end(i + 2, "to", context_.goal))
      tokens[i + 1].kind = tokens[i + 3].kind = AnswerToken::Kind::Figure;
  }

  // "Kim Lee, 3, 14", "Kim (B, 2)" or "2023 1234": numbers that name no step, alone on their line.
  if (std::ranges::count_if(tokens, &AnswerToken::is_meant_for_cell) != 1) return;
  AnswerToken& pair = *std::ranges::find_if(tokens, &AnswerToken::is_meant_for_cell);
  const bool on_map = pair.is_cell() && context_.on_map(pair.cell);
  const bool long_number =
      has_brackets_ && !on_map && pair.text.size() > kLongestBareCell && pair.text.find(',') == std::string::npos;
  if (!long_number && label_in(tokens) != CellLabel::Unknown) return;
  const bool among_order = count() > 0 && (on_map || pair.text.starts_with('('));
  if (pair.kind == AnswerToken::Kind::Cell || among_order || (on_map && pair.cell == context_.start)) return;
  if (on_map) doubt_here(fmt::format("{} stands among words, and was not read as a cell", excerpt(pair.text)));
  pair.kind = AnswerToken::Kind::Figure;
}

/// With no header, "1,0,1,4" may be two cells, or a step, a cell and a cost.
void AnswerReader::watch_numbering(const AnswerLine& line) {
  if (taken_on_line_ < 2 || has_brackets_ || line.tokens.front().kind != AnswerToken::Kind::Whole) return;
  if (static_cast<std::size_t>(line.tokens.front().value) - counted_rows_ > 1) return;
  if (++counted_rows_ != kHabit) return;
  answer_.doubts.push_back({on_line("the rows seem to be numbered, but all their numbers were read as cells")});
}

Result<void> AnswerReader::read(const AnswerLine& line) {
  line_ = line.number;
  taken_on_line_ = 0;
  AnswerTokens tokens = with_bare_cells(line.tokens, context_, count() + ends_.size());
  pass_over_prose(tokens);
  const bool had_cells = std::ranges::any_of(tokens, &AnswerToken::is_meant_for_cell);
  if (had_cells) begin_line(tokens);
  std::size_t gap_begin = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_meant_for_cell()) continue;
    if (const Result<void> done = read_cell(tokens, gap_begin, at); !done) return done;
    gap_begin = at + 1;
  }
  const Gap tail = Gap(tokens).subspan(gap_begin);
  read_letters(tail, gap_begin > 0 ? &tokens[gap_begin - 1] : nullptr, nullptr);
  end_line(tail, had_cells);
  watch_numbering(line);
  if (count() > kLongestAnswer) return fail("{}", on_line(fmt::format("more than {} cells", kLongestAnswer)));
  return {};
}

Result<Answer> AnswerReader::finish() && {
  if (2 * decimals_.size() < count()) answer_.doubts.insert(answer_.doubts.end(), decimals_.begin(), decimals_.end());
  if (count() == 0 && !asides_.empty()) {
    // With nothing else, the order is Searched as it stands at the end, or failing that the first list of any kind.
    const auto fitness = [](const Aside& aside) {
      return aside.label == CellLabel::Searched ? 1 + aside.cells.size()
                                                : std::min<std::size_t>(aside.cells.size() - 1, 1);
    };
    const auto best = std::ranges::max_element(asides_, {}, fitness);
    line_ = best->line;
    if (best->label != CellLabel::Searched)
      answer_.doubts.push_back(
          {on_line(fmt::format("it gives {} and no order, so that was marked", aside_name(best->label)))});
    answer_.cells = std::move(best->cells);
    asides_.erase(best);
  }
  if (count() == 0) answer_.cells = ends_;
  if (count() == 0) return fail("no cells found; write each as ({})", fmt::join(context_.notation.axes(), ","));
  if (count() > kLongestAnswer) return fail("more than {} cells", kLongestAnswer);
  for (const Aside& aside : asides_) {
    std::string note = fmt::format("line {}: {}", aside.line, aside_name(aside.label));
    if (answer_.passed_over.empty() || answer_.passed_over.back() != note)
      answer_.passed_over.push_back(std::move(note));
  }
  return std::move(answer_);
}

}  // namespace

Result<Answer> read_answer(std::string_view bytes, const AnswerContext& context) {
  if (bytes.size() > kLongestText) return fail("an answer may be 1 MiB at most");
  // Cells are ASCII in any encoding that a name might be in.
  std::string text = valid_utf8(bytes);
  // Indented JSON gives each number a line of its own.
  const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
  if (nlohmann::json::accept(text)) std::ranges::replace_if(text, ends_line, ' ');
  const Result<std::vector<TextLine>> typed = text_lines(text, 2 * kLongestAnswer);
  if (!typed) return error_of(typed);

  std::vector<AnswerLine> lines;
  std::optional<AnswerTable> table;
  bool has_brackets = false;
  for (const TextLine& line : *typed) {
    const std::string plain = plain_punctuation(line.text);
    if (const std::optional<AnswerTable> header = AnswerTable::from_header(plain)) {
      table = header;
      continue;
    }
    const std::optional<AnswerTokens> row = table ? table->cells_in(plain, context) : std::nullopt;
    lines.push_back({line.number, row ? *row : answer_tokens(plain, context)});
    has_brackets =
        has_brackets || std::ranges::count(lines.back().tokens, AnswerToken::Kind::Cell, &AnswerToken::kind) > 0;
  }
  const std::size_t figures = mark_figure_columns(lines);

  AnswerReader reader(context, has_brackets);
  for (const AnswerLine& line : lines) {
    if (const Result<void> done = reader.read(line); !done) return error_of(done);
  }
  Result<Answer> answer = std::move(reader).finish();
  if (answer && figures == 2) answer->doubts.push_back({"the two numbers after each cell were read as its costs"});
  return answer;
}

}  // namespace pathscope
