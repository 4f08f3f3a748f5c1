#include "core/tetris/piece_queue.h"

#include <algorithm>
#include <charconv>

#include "core/base/catalogue.h"

namespace pathscope {

Result<std::vector<Piece>> parse_pieces(std::string_view text) {
  std::vector<Piece> pieces;
  const std::string plain = narrowed(text);
  for (const std::string_view word : words(plain, " \t\r\n,")) {
    for (std::size_t i = 0; i < word.size(); ++i) {
      const Result<Piece> piece = parse_name<Piece>(word.substr(i, 1));
      if (!piece)
        return refuse("{text} does not begin with a piece; the pieces are I, O, T, S, Z, J and L",
                      {{"text", excerpt(word.substr(i))}});
      if (pieces.size() == kMostTypedPieces)
        return refuse("there are more pieces than the limit of {limit}", {{"limit", kMostTypedPieces}});
      pieces.push_back(*piece);
    }
  }
  if (pieces.empty()) return refuse("there is no piece; write letters such as TIOLJ");
  return pieces;
}

std::string to_text(std::span<const Piece> pieces) {
  std::string text;
  for (const Piece piece : pieces) text += name_of(piece);
  return text;
}

Result<QueueSettings> parse_queue(std::string_view text) {
  const std::string word = lower_case(trim(text));
  if (word == "bag" || word == "7-bag" || word == "7bag") return QueueSettings{};
  if (word == "uniform") return QueueSettings{Dealing::Uniform};
  const Result<std::vector<Piece>> pieces = parse_pieces(text);
  if (!pieces) return refuse("it is not bag, uniform or a list of pieces: {cause}", {{"cause", pieces.error()}});
  return QueueSettings{Dealing::Typed, *pieces};
}

Result<std::uint64_t> parse_seed(std::string_view text) {
  text = trim(text);
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error == std::errc{} && end == text.data() + text.size()) return seed;
  return refuse("{text} is not a whole number from {least} to {most}",
                {{"text", excerpt(text)}, {"least", 0}, {"most", std::to_string(~std::uint64_t{0})}});
}

PieceQueue::PieceQueue(const QueueSettings& settings, std::uint64_t seed)
    : dealing_(settings.dealing), random_(seed), round_(kPieces.begin(), kPieces.end()) {
  if (dealing_ != Dealing::Typed) return;
  if (settings.typed.empty()) {
    dealing_ = Dealing::Bag;
  } else {
    round_ = settings.typed;
  }
}

Piece PieceQueue::take() {
  if (dealing_ == Dealing::Uniform) return static_cast<Piece>(random_.below(kPieces.size()));
  if (dealing_ == Dealing::Bag && next_ == 0) random_.shuffle(round_);
  const Piece piece = round_[next_];
  next_ = (next_ + 1) % round_.size();
  return piece;
}

std::vector<Piece> PieceQueue::bag() const {
  std::vector<Piece> left(round_.begin() + static_cast<std::ptrdiff_t>(next_), round_.end());
  std::ranges::sort(left);
  return left;
}

std::vector<Piece> PieceQueue::preview(std::size_t count) const {
  PieceQueue ahead = *this;
  std::vector<Piece> pieces(count);
  for (Piece& piece : pieces) piece = ahead.take();
  return pieces;
}

}  // namespace pathscope
