#include "core/tetris/files/fumen_quiz.h"

#include <algorithm>

namespace pathscope::fumen {
namespace {

/// The pieces are capital letters.
struct PieceQuiz {
  std::string hold;
  std::string queue;  ///< From the current piece on.
  std::string more;   ///< From its semicolon on.

  /// Returns whether the piece could be played.
  bool play(Piece piece) {
    const std::string_view letter = name_of(piece);
    if (!queue.starts_with(letter)) {
      const bool second = hold.empty() && queue.size() > 1 && queue[1] == letter.front();
      if (hold != letter && !second) return false;
      hold = queue.substr(0, 1);
      if (second) queue.erase(0, 1);
    }
    queue.erase(0, 1);
    if (queue.empty()) std::swap(hold, queue);
    return true;
  }
};

std::optional<PieceQuiz> read_quiz(std::string_view comment) {
  if (!comment.starts_with("#Q=")) return std::nullopt;
  const std::size_t end = std::min(comment.find(';'), comment.size());
  // With each piece written as a p, the rest must be one of four shapes.
  std::string shape;
  std::string letters;
  for (const char symbol : comment.substr(3, end - 3)) {
    const Result<Piece> piece = parse_name<Piece>({&symbol, 1});
    if (piece) letters += name_of(*piece);
    if (symbol != ' ') shape += piece ? 'p' : symbol;
  }
  shape.erase(shape.find_last_not_of('p') + 1);
  if (std::ranges::count(names("[]()", "[](p)", "[p]()", "[p](p)"), shape) == 0) return std::nullopt;
  // A held piece with no current one is the current one.
  const std::size_t held = shape == "[p](p)" ? 1 : 0;
  return PieceQuiz{letters.substr(0, held), letters.substr(held), std::string(comment.substr(end))};
}

std::string quiz_text(const PieceQuiz& quiz) {
  if (quiz.queue.empty()) return quiz.more.empty() ? "" : quiz.more.substr(1);
  return fmt::format("#Q=[{}]({}){}{}", quiz.hold, quiz.queue.front(), quiz.queue.substr(1), quiz.more);
}

}  // namespace

std::string comment_after(const std::string& comment, std::optional<Piece> locked) {
  std::optional<PieceQuiz> quiz = read_quiz(comment);
  if (quiz && quiz->queue.empty() && read_quiz(quiz_text(*quiz))) quiz = read_quiz(quiz_text(*quiz));
  if (!quiz) return comment;
  if (locked) quiz->play(*locked);
  return quiz_text(*quiz);
}

bool quiz_allows(const std::string& comment, Piece piece) {
  std::optional<PieceQuiz> quiz = read_quiz(comment);
  return !quiz || quiz->queue.empty() || quiz->play(piece);
}

}  // namespace pathscope::fumen
