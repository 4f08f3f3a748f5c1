#include "core/tetris/files/fumen.h"

#include "core/base/catalogue.h"
#include "core/tetris/files/fumen_quiz.h"
#include "core/tetris/files/fumen_text.h"
#include "core/tetris/placements.h"

// A fumen is a run of base-64 numbers, low digit first. Each page has its cells, as runs of differences from what
// the page before left; then an action, which is a piece and some flags; then perhaps a comment.
namespace pathscope {
namespace {

constexpr int kRows = 23;  // Version 110 has 21. Under them is a row of garbage, waiting to rise.
constexpr int kCells = (kRows + 1) * kWellWidth;
constexpr int kGrey = 8;  // A cell is 0 for empty, a piece's code, or this.
constexpr std::size_t kMostRepeats = 63;
constexpr int kCommentBase = 96;
constexpr std::array kPieceCodes{Piece::I, Piece::L, Piece::O, Piece::Z, Piece::T, Piece::J, Piece::S};
constexpr std::array kTurnCodes{Turn::Half, Turn::Right, Turn::Spawn, Turn::Left};

constexpr unsigned kRise = 1;
constexpr unsigned kMirror = 2;
constexpr unsigned kColoured = 4;
constexpr unsigned kHasComment = 8;
constexpr unsigned kNoLock = 16;

int code_of(Piece piece) { return static_cast<int>(std::ranges::find(kPieceCodes, piece) - kPieceCodes.begin()) + 1; }
int code_of(Turn turn) { return static_cast<int>(std::ranges::find(kTurnCodes, turn) - kTurnCodes.begin()); }
std::optional<Piece> piece_of(int code) {
  return code == 0 || code == kGrey ? std::nullopt : std::optional(kPieceCodes[static_cast<std::size_t>(code - 1)]);
}

/// From a pose's x,y to the cell by which a fumen places that piece.
Square anchor_of(Piece piece, Turn turn) {
  const bool skew = piece == Piece::S || piece == Piece::Z;
  if (piece == Piece::O || (skew && turn == Turn::Spawn)) return {0, -1};
  if ((piece == Piece::I || piece == Piece::S) && turn == Turn::Right) return {1, 0};
  if (piece == Piece::I && turn == Turn::Half) return {0, 1};
  if (piece == Piece::Z && turn == Turn::Left) return {-1, 0};
  return {};
}

/// Reads one reading of a fumen's digits.
class Decoder {
 public:
  Decoder(std::string_view digits, int rows)
      : digits_(digits), cells_((rows + 1) * kWellWidth), top_(kBottomRow + 1 - rows) {}

  Result<std::vector<WellPage>> pages() {
    std::vector<WellPage> pages;
    while (pages.empty() || !digits_.empty() || repeats_ > 0) {
      if (pages.size() == kMostFumenPages)
        return refuse("the fumen has more pages than the limit of {limit}", {{"limit", kMostFumenPages}});
      const Result<void> read = read_cells().and_then([this] { return read_action(); });
      if (ran_out_)
        return refuse("the fumen is truncated: it ends before page {page} does", {{"page", pages.size() + 1}});
      if (!read)
        return refuse("the fumen is damaged: on page {page}, {cause}",
                      {{"page", pages.size() + 1}, {"cause", read.error()}});
      pages.push_back({{stack_.well, target_, stack_.colours}, comment_});
      const bool locks = (flags_ & kNoLock) == 0;
      comment_ = fumen::comment_after(comment_, locks ? piece_ : std::nullopt);
      if (locks) lock();
    }
    return pages;
  }

 private:
  /// Gives 0 once the digits have run out.
  int number(std::size_t length) {
    ran_out_ = ran_out_ || digits_.size() < length;
    if (ran_out_) return 0;
    int value = 0;
    for (std::size_t i = length; i-- > 0;) value = value * 64 + static_cast<int>(fumen::kDigits.find(digits_[i]));
    digits_.remove_prefix(length);
    return value;
  }

  int code_at(Square square) const {
    if (square.y > kBottomRow) return garbage_[static_cast<std::size_t>(square.x)];
    const std::optional<Piece> colour = stack_.colours.at(square);
    return colour ? code_of(*colour) : stack_.well.is_filled(square) ? kGrey : 0;
  }

  void set_code(Square square, int code) {
    if (square.y > kBottomRow) garbage_[static_cast<std::size_t>(square.x)] = code;
    stack_.well.set(square, code != 0);
    stack_.colours.set(square, piece_of(code));
  }

  Square square_of(int index) const { return {index % kWellWidth, top_ + index / kWellWidth}; }

  Result<void> read_cells() {
    if (repeats_ > 0) {
      --repeats_;
      return {};
    }
    for (int index = 0; index < cells_;) {
      const int run = number(2);
      const int change = run / cells_ - kGrey;
      const int length = run % cells_ + 1;
      if (index + length > cells_) return refuse("there are more cells than a well has");
      if (change == 0 && length == cells_) repeats_ = number(1);
      for (const int end = index + length; index < end; ++index) {
        const int code = code_at(square_of(index)) + change;
        if (code < 0 || code > kGrey) return refuse("a cell has no known colour");
        set_code(square_of(index), code);
      }
    }
    return {};
  }

  Result<void> read_action() {
    const int action = number(3);
    flags_ = static_cast<unsigned>(action / 32 / cells_);
    if (flags_ >= 2 * kNoLock) return refuse("the piece has unknown flags");
    if ((flags_ & kHasComment) != 0) read_comment();

    piece_ = piece_of(action % 8);
    target_.reset();
    if (!piece_) return {};
    const Turn turn = kTurnCodes[static_cast<std::size_t>(action / 8 % 4)];
    const Square at = square_of(action / 32 % cells_);
    const Square anchor = anchor_of(*piece_, turn);
    piece_cells_ = cells_of(*piece_, {at.x - anchor.x, at.y - anchor.y, turn});
    if (!Well().fits(piece_cells_)) return refuse("the piece lies outside the well");
    if (stack_.well.fits(piece_cells_)) target_ = piece_cells_;
    return {};
  }

  void read_comment() {
    const auto length = static_cast<std::size_t>(number(2));
    std::string text;
    while (text.size() < length) {
      for (int four = number(5), i = 0; i < 4; ++i, four /= kCommentBase)
        text += static_cast<char>(' ' + four % kCommentBase);
    }
    comment_ = fumen::unescaped(std::string_view(text).substr(0, length));
  }

  /// Leaves the well as the next page finds it.
  void lock() {
    if (piece_) {
      for (const Square cell : piece_cells_) stack_.fill(cell, piece_);
    }
    stack_.clear_full_rows();
    if ((flags_ & kRise) != 0) {
      stack_.add_garbage(0);
      for (int x = 0; int& code : garbage_) set_code({x++, kBottomRow}, std::exchange(code, 0));
    }
    for (int y = kTopRow; y < top_; ++y) {
      for (int x = 0; x < kWellWidth; ++x) set_code({x, y}, 0);
    }
    if ((flags_ & kMirror) != 0) mirror();
  }

  void mirror() {
    for (int y = top_; y <= kBottomRow; ++y) {
      for (int left = 0, right = kWellWidth - 1; left < right; ++left, --right) {
        const int code = code_at({left, y});
        set_code({left, y}, code_at({right, y}));
        set_code({right, y}, code);
      }
    }
  }

  std::string_view digits_;
  int cells_;
  int top_;
  bool ran_out_ = false;
  int repeats_ = 0;  ///< Pages to come that change no cell.

  Stack stack_;
  std::array<int, kWellWidth> garbage_{};
  std::optional<Piece> piece_;
  Placement piece_cells_;
  std::optional<Placement> target_;
  unsigned flags_ = 0;
  std::string comment_;
};

struct Shown {
  Stack stack;
  std::optional<Piece> piece;
  Pose pose;
  std::string comment;
  bool locks = true;
};

void put(std::string& digits, int value, int length) {
  for (; length > 0; --length, value /= 64) digits += fumen::kDigits[static_cast<std::size_t>(value % 64)];
}

int code_at(const Stack& stack, int index) {
  const Square square{index % kWellWidth, kBottomRow + 1 - kRows + index / kWellWidth};
  if (square.y > kBottomRow || !stack.well.is_filled(square)) return 0;
  const std::optional<Piece> colour = stack.colours.at(square);
  return colour ? code_of(*colour) : kGrey;
}

void put_cells(std::string& digits, const Stack& stack, const Stack& before) {
  const auto change_at = [&](int index) { return code_at(stack, index) - code_at(before, index); };
  for (int first = 0, end = 0; first < kCells; first = end) {
    while (end < kCells && change_at(end) == change_at(first)) ++end;
    put(digits, (change_at(first) + kGrey) * kCells + end - first - 1, 2);
  }
}

/// The stack that each page finds, as the one before leaves it.
std::vector<Stack> stacks_left(std::span<const Shown> pages) {
  std::vector<Stack> left(1);
  left.reserve(pages.size() + 1);
  for (const Shown& page : pages) {
    Stack& stack = left.emplace_back(page.stack);
    if (!page.locks || !page.piece) continue;
    for (const Square cell : cells_of(*page.piece, page.pose)) stack.fill(cell, page.piece);
    stack.clear_full_rows();
  }
  return left;
}

void put_action(std::string& digits, const Shown& page, unsigned flags) {
  int action = static_cast<int>(flags | (page.comment.empty() ? 0 : kHasComment)) * kCells * 32;
  if (page.piece) {
    const Square anchor = anchor_of(*page.piece, page.pose.turn);
    const int index = (page.pose.y + anchor.y - (kBottomRow + 1 - kRows)) * kWellWidth + page.pose.x + anchor.x;
    action += index * 32 + code_of(page.pose.turn) * 8 + code_of(*page.piece);
  }
  put(digits, action, 3);
  if (page.comment.empty()) return;
  const std::string text = fumen::escaped(page.comment);
  put(digits, static_cast<int>(text.size()), 2);
  for (std::size_t first = 0; first < text.size(); first += 4) {
    int four = 0;
    for (std::size_t i = std::min(first + 4, text.size()); i-- > first;) four = four * kCommentBase + text[i] - ' ';
    put(digits, four, 5);
  }
}

Result<std::string> encode(std::span<const Shown> pages) {
  constexpr int kTop = kBottomRow + 1 - kRows;
  const std::vector<Stack> found = stacks_left(pages);
  std::string digits = "v115@";
  std::size_t repeats = 0;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const Shown& page = pages[i];
    if (page.stack.well.top() < kTop)
      return refuse("the stack is {height} rows high, and a fumen holds {limit}",
                    {{"height", kBottomRow + 1 - page.stack.well.top()}, {"limit", kRows}});
    if (page.piece) {
      const Placement cells = cells_of(*page.piece, page.pose);
      if (!Well().fits(cells) || cells.front().y < kTop)
        return refuse("the piece at {pose} lies outside the {rows} rows and {columns} columns of a fumen",
                      {{"pose", to_text(page.pose)}, {"rows", kRows}, {"columns", kWellWidth}});
    }
    if (repeats > 0) {
      --repeats;
    } else {
      put_cells(digits, page.stack, found[i]);
      const auto is_unchanged = [&](std::size_t index) {
        return index < pages.size() && pages[index].stack == found[index];
      };
      while (is_unchanged(i) && repeats < kMostRepeats && is_unchanged(i + repeats + 1)) ++repeats;
      if (is_unchanged(i)) put(digits, static_cast<int>(repeats), 1);
    }
    put_action(digits, page, (i == 0 ? kColoured : 0) | (page.locks ? 0 : kNoLock));
  }
  // By custom, a ? marks where a forum may break the line.
  constexpr std::size_t kLine = 47;
  for (std::size_t at = kLine; at < digits.size(); at += kLine + 1) digits.insert(at, 1, '?');
  return digits;
}

}  // namespace

Result<std::vector<WellPage>> read_fumen(std::string_view text) {
  const Result<fumen::Pasted> pasted = fumen::extract(text);
  if (!pasted) return error_of(pasted);
  const auto decode = [&](std::size_t i) {
    return Decoder(pasted->readings[i], pasted->version == 115 ? kRows : 21).pages();
  };
  Result<std::vector<WellPage>> likeliest = decode(0);
  for (std::size_t i = 1; !likeliest && i < pasted->readings.size(); ++i) {
    if (Result<std::vector<WellPage>> other = decode(i)) return other;
  }
  return likeliest;
}

Result<std::vector<WellPage>> read_well_pages(std::string_view bytes) {
  // A .well file's title may well name the fumen that it came from.
  const Result<WellFile> file = read_well(bytes);
  if (file) return std::vector{WellPage{*file}};
  return fumen::has_mark(bytes) ? read_fumen(bytes) : error_of(file);
}

Result<std::string> write_fumen(const WellFile& file) { return write_fumen_pages(std::array{WellPage{file}}); }

Result<std::string> write_fumen(const Stack& stack, Piece piece, std::span<const Waypoint> waypoints) {
  if (waypoints.empty()) return refuse("the plan has no waypoint");
  std::vector<Shown> pages;
  for (const auto& [aim, horizontal_first] : waypoints) {
    pages.push_back({stack, piece, aim,
                     tr(horizontal_first ? tr_noop("Waypoint {number} of {count}: {pose}, horizontal first")
                                         : tr_noop("Waypoint {number} of {count}: {pose}, vertical first"),
                        {{"number", pages.size() + 1}, {"count", waypoints.size()}, {"pose", to_text(aim)}}),
                     false});
  }
  pages.back().locks = true;
  return encode(pages);
}

Result<std::string> write_fumen_pages(std::span<const WellPage> pages) {
  if (pages.empty()) return refuse("no piece has been placed");
  if (pages.size() > kMostFumenPages)
    return refuse("the fumen has more pages than the limit of {limit}", {{"limit", kMostFumenPages}});
  std::vector<Shown> shown;
  shown.reserve(pages.size());
  for (const auto& [file, comment] : pages) {
    Shown& page = shown.emplace_back(Shown{.stack = file.stack(), .comment = comment});
    if (file.target) page.piece = piece_shaped_like(*file.target);
    if (file.target && page.piece) page.pose = poses_covering(*page.piece, *file.target).front();
  }
  return encode(shown);
}

}  // namespace pathscope
