// The 8-puzzle as a Domain, stepped by Pathscope's A*. Give it the tiles by rows, with 0 for the gap:
//   eight_puzzle 867254301

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include "core/search/best_first.h"

namespace {

using namespace pathscope;

constexpr std::string_view kSolved = "123456780";

/// A board's id is its rank among all orders of the tiles, which makes the ids dense.
NodeId id_of(std::string_view board) {
  std::uint32_t rank = 0;
  for (std::uint32_t i = 0; i < 9; ++i) {
    const auto smaller_later = std::ranges::count_if(board.substr(i), [&](char tile) { return tile < board[i]; });
    rank = rank * (9 - i) + static_cast<std::uint32_t>(smaller_later);
  }
  return NodeId{rank};
}

std::string board_of(NodeId node) {
  std::string unused = "012345678";
  std::string board;
  for (std::size_t rank = index_of(node), orders = 40320; !unused.empty();) {
    board += unused[rank / orders];
    unused.erase(rank / orders, 1);
    rank %= orders;
    orders /= std::max<std::size_t>(1, unused.size());
  }
  return board;
}

int squares_apart(std::size_t a, std::size_t b) {
  return std::abs(static_cast<int>(a % 3 - b % 3)) + std::abs(static_cast<int>(a / 3 - b / 3));
}

class EightPuzzle {
 public:
  explicit EightPuzzle(std::string_view board) : start_(id_of(board)) {}

  static std::size_t size() { return 362880; }
  NodeId start() const { return start_; }
  static bool is_goal(NodeId node) { return node == id_of(kSolved); }
  static Cost cost(NodeId /*from*/, NodeId /*to*/) { return 1; }

  /// How far the tiles are from home, in all.
  static Cost heuristic(NodeId node) {
    const std::string board = board_of(node);
    Cost sum = 0;
    for (std::size_t i = 0; i < 9; ++i) sum += board[i] == '0' ? 0 : squares_apart(i, kSolved.find(board[i]));
    return sum;
  }

  template <class Visit>
  static void successors(NodeId node, NodeId /*parent*/, Visit visit) {
    const std::string board = board_of(node);
    const std::size_t gap = board.find('0');
    for (std::uint8_t square = 0; square < 9; ++square) {
      if (squares_apart(square, gap) != 1) continue;
      std::string next = board;
      std::swap(next[square], next[gap]);
      visit(Edge{.to = id_of(next), .cost = 1, .move = square});
    }
  }

 private:
  NodeId start_;
};
static_assert(Domain<EightPuzzle>);

}  // namespace

int main(int argc, char** argv) {
  const std::string_view board = argc > 1 ? argv[1] : "413726580";
  if (!std::ranges::is_permutation(board, kSolved)) {
    std::cerr << "eight_puzzle: give each digit from 0 to 8 once, such as 867254301\n";
    return 2;
  }
  BestFirst search(EightPuzzle(board), HeapFrontier(Score::GPlusH, Ties::LargerG));

  // An observer is told all that a step does.
  while (search.steps() < 3 && search.outcome() == Outcome::Running) {
    search.step([](const Event& event) {
      if (event.kind == EventKind::Taken) std::cout << "take " << board_of(event.node) << ", g = " << event.g << '\n';
      if (event.kind == EventKind::Added) std::cout << "  add " << board_of(event.node) << '\n';
    });
  }

  if (run_to_end(search) == Outcome::Found) {
    std::cout << "solved in " << search.cost() << " moves, after " << search.steps() << " expansions\n";
  } else {
    std::cout << "no solution among " << search.searched_count() << " boards\n";
  }
}
