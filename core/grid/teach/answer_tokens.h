#pragma once

#include <string>
#include <vector>

#include "core/grid/grid.h"
#include "core/grid/notation.h"

namespace pathscope {

/// What an answer is read against: the map's size and ends, and how its cells are written.
struct AnswerContext {
  Notation notation;
  int width = 1;
  Cell start;
  Cell goal;

  static AnswerContext of(const GridProblem& problem, Coordinates coordinates) {
    return {{coordinates, problem.grid.height()}, problem.grid.width(), problem.start, problem.goal};
  }
  bool on_map(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < notation.height; }
  /// A cell whose two numbers the student has named. Rows count from the top, and y as the notation has it.
  Cell by_axes(int across, int down, bool is_row) const { return {across, is_row ? down : notation.row_number(down)}; }
};

/// A piece of a line of an answer.
struct AnswerToken {
  enum class Kind : std::uint8_t {
    Word,
    Sign,      ///< One punctuation mark. An arrow is '>', and every bracket is round.
    Whole,     ///< A whole number that is no part of a cell.
    Decimal,   ///< "3.83"
    Figure,    ///< A number that is plainly something else: "f=3.83", a date, a student number.
    Cell,      ///< In brackets, or with its axes named.
    BareCell,  ///< "3,4" or "3 4".
    Slip,      ///< Meant for a cell, but not one: "(2,x)".
  };

  Kind kind = Kind::Word;
  std::string text;     ///< As typed, but for its punctuation.
  bool spaced = false;  ///< After a space.
  int value = 0;        ///< Of a Whole.
  Cell cell;

  bool is(char sign) const { return kind == Kind::Sign && text.front() == sign; }
  bool is_cell() const { return kind == Kind::Cell || kind == Kind::BareCell; }
  bool is_meant_for_cell() const { return is_cell() || kind == Kind::Slip; }
  bool is_number() const { return kind == Kind::Whole || kind == Kind::Decimal; }
};
using AnswerTokens = std::vector<AnswerToken>;

/// With plain punctuation in place of what word processors and East Asian keyboards give.
std::string plain_punctuation(std::string_view line);
/// Whether a word is among those of a list such as "path route", in either letter case.
bool is_among(std::string_view word, std::string_view list);

/// Cuts a line with plain punctuation into tokens, and finds its figures and the cells that cannot be mistaken.
AnswerTokens answer_tokens(std::string_view line, const AnswerContext& context);
/// Finds the cells that have no brackets, or only one. `step` is about the number that would begin a numbered row.
AnswerTokens with_bare_cells(const AnswerTokens& tokens, const AnswerContext& context, std::size_t step);

}  // namespace pathscope
