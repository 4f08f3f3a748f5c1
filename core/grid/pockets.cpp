#include "core/grid/pockets.h"

#include <algorithm>
#include <deque>

#include "core/grid/bit_grid.h"

namespace pathscope {
namespace {

using Index = std::uint32_t;

/// A stretch of free cells along a line, from wall to wall.
struct Span {
  std::int16_t line = 0;
  std::int16_t first = 0;
  std::int16_t last = 0;
  static_assert(kMaxSide < 1 << 15);
  Index number = 0;  ///< Its place in the walk, from 1; 0 until it is reached.
};

/// Spans are joined where they touch on neighbouring lines. A mouth is then a span whose removal cuts the graph,
/// which one depth-first walk from S finds: nothing below it in the walk touches anything above it.
class SpanGraph {
 public:
  SpanGraph(BitLines free, bool joins_diagonally) : free_(std::move(free)), slack_(joins_diagonally ? 1 : 0) {}

  const BitLines& free() const { return free_; }

  void add_line(int line) {
    for (int at = 0; at < free_.length(); ++at) {
      const int length = free_.streak<1>(line, at);
      if (length == 0) continue;
      spans_.push_back(
          {static_cast<std::int16_t>(line), static_cast<std::int16_t>(at), static_cast<std::int16_t>(at + length - 1)});
      at += length;
    }
    line_begins_.push_back(static_cast<Index>(spans_.size()));
  }

  /// The cells are given as (place on the line, line).
  void begin_walk(Cell start, Cell goal) {
    goal_ = first_reaching(goal.y, goal.x);
    enter(first_reaching(start.y, start.x));
  }

  /// One move of the walk. Returns whether any remain.
  bool walk() {
    Visit& top = trail_.back();
    const Span here = spans_[top.span];
    if (top.next < spans_.size() && spans_[top.next].line == here.line + top.side &&
        spans_[top.next].first <= here.last + slack_) {
      const Index next = top.next++;
      if (spans_[next].number == 0) {
        enter(next);
      } else {
        top.highest = std::min(top.highest, spans_[next].number);
      }
    } else if (top.side < 0) {
      top.side = 1;
      top.next = first_reaching(here.line + 1, here.first - slack_);
    } else {
      leave();
    }
    return !trail_.empty();
  }

  /// After the walk, the spans in pockets are those whose numbers lie in these ranges, which are in order.
  const std::deque<std::pair<Index, Index>>& pockets() const { return pockets_; }
  const Span& numbered(Index number) const { return spans_[by_number_[number - 1]]; }

 private:
  struct Visit {
    Index span = 0;
    Index next = 0;
    Index highest = 0;  ///< The earliest number that it or anything below it touches.
    int side = -1;
    bool holds_goal = false;
    bool at_near_edge = false;
    bool at_far_edge = false;
  };

  /// The line's first span that ends at `at` or later.
  Index first_reaching(int line, int at) const {
    if (line < 0 || line >= free_.lines()) return static_cast<Index>(spans_.size());
    Index low = line_begins_[static_cast<std::size_t>(line)];
    for (Index high = line_begins_[static_cast<std::size_t>(line) + 1]; low < high;) {
      const Index middle = (low + high) / 2;
      if (spans_[middle].last < at) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  void enter(Index index) {
    by_number_.push_back(index);
    Span& span = spans_.edit(index);
    span.number = static_cast<Index>(by_number_.size());
    trail_.push_back({index, first_reaching(span.line - 1, span.first - slack_), span.number, -1, index == goal_,
                      span.first == 0, span.last == free_.length() - 1});
  }

  void leave() {
    const Visit left = trail_.back();
    trail_.pop_back();
    if (trail_.empty()) return;
    Visit& above = trail_.back();
    const Span& mouth = spans_[above.span];
    // The whole breadth of the map beyond some line is cut off too, but no wall makes it a pocket.
    const bool band = left.at_near_edge && left.at_far_edge && mouth.last - mouth.first + 1 == free_.length();
    if (left.highest >= mouth.number && !left.holds_goal && !band) {
      const Index first = spans_[left.span].number;
      while (!pockets_.empty() && pockets_.back().first >= first) pockets_.pop_back();
      pockets_.emplace_back(first, static_cast<Index>(by_number_.size()));
    }
    above.highest = std::min(above.highest, left.highest);
    above.holds_goal |= left.holds_goal;
    above.at_near_edge |= left.at_near_edge;
    above.at_far_edge |= left.at_far_edge;
  }

  BitLines free_;
  int slack_;
  PagedArray<Span> spans_;
  std::vector<Index> line_begins_{0};
  PagedArray<Index> by_number_;
  std::deque<Visit> trail_;
  std::deque<std::pair<Index, Index>> pockets_;
  Index goal_ = 0;
};

}  // namespace

Task<NodeSet> walled_pockets(GridProblem problem, Movement movement) {
  NodeSet pockets(problem.grid.terrain().size());
  const bool slips = movement.moves == Moves::Eight && movement.corners == Corners::Always;
  Task<BitLines> reading = free_rows(problem.grid);
  while (reading.work()) co_yield 0;
  const BitLines rows = reading.finish();
  Pace pace;
  for (int by_column = 0; by_column < 2; ++by_column) {
    const double progress = by_column / 2.0;
    const auto flipped = [by_column](Cell cell) { return by_column == 1 ? Cell{cell.y, cell.x} : cell; };
    SpanGraph graph(by_column == 1 ? rows.transposed() : rows, slips);
    for (int line = 0; line < graph.free().lines(); ++line) {
      graph.add_line(line);
      if (pace.due(graph.free().length() / 8)) co_yield progress;
    }
    graph.begin_walk(flipped(problem.start), flipped(problem.goal));
    while (graph.walk()) {
      if (pace.due()) co_yield progress;
    }
    for (const auto& range : graph.pockets()) {
      for (Index number = range.first; number <= range.second; ++number) {
        const Span span = graph.numbered(number);
        for (int at = span.first; at <= span.last; ++at) pockets.insert(id_of(flipped({at, span.line})));
        if (pace.due(1 + (span.last - span.first) / 8)) co_yield progress;
      }
    }
  }
  co_return pockets;
}

}  // namespace pathscope
