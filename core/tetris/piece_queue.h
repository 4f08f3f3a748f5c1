#pragma once

#include <vector>

#include "core/base/random.h"
#include "core/tetris/piece.h"

namespace pathscope {

/// The randomizer. A bag holds each piece once and is refilled when empty. Typed pieces repeat.
enum class Dealing : std::uint8_t { Bag, Uniform, Typed };
template <>
inline constexpr auto kNames<Dealing> = names("bag", "uniform", "typed");

struct QueueSettings {
  Dealing dealing = Dealing::Bag;
  std::vector<Piece> typed;  ///< If there are none, Typed deals bags.

  bool operator==(const QueueSettings&) const = default;
};

inline constexpr std::size_t kMostTypedPieces = 1000;

/// Letters in either case; spaces and commas are skipped.
Result<std::vector<Piece>> parse_pieces(std::string_view text);
std::string to_text(std::span<const Piece> pieces);
/// "bag", "uniform" or the pieces' letters.
Result<QueueSettings> parse_queue(std::string_view text);
Result<std::uint64_t> parse_seed(std::string_view text);

/// An endless, seeded supply of pieces.
class PieceQueue {
 public:
  PieceQueue(const QueueSettings& settings, std::uint64_t seed);

  Piece take();
  std::vector<Piece> preview(std::size_t count) const;
  /// What is left of the bag, in the order of Piece; all seven if a new one is next. For bags only.
  std::vector<Piece> bag() const;

 private:
  Dealing dealing_;
  Random random_;
  std::vector<Piece> round_;  ///< The bag, or the typed pieces.
  std::size_t next_ = 0;
};

}  // namespace pathscope
