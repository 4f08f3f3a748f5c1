#pragma once

#include "core/grid/notation.h"
#include "core/grid/reading/symbol_table.h"

// The second step of reading a map: one legend gives every layout's symbols their meanings.
namespace pathscope {

/// What the user has said about a file's symbols and ends.
struct MapChoices {
  Legend legend;
  /// These overrule any that the file marks.
  std::optional<Cell> start;
  std::optional<Cell> goal;
  /// Whether the map is to be searched. If not, a lone 2 and 3 among dots stay the costs that a text map writes.
  bool needs_ends = false;
  /// How messages name cells.
  Coordinates coordinates = Coordinates::Xy;
};

/// A symbol's meaning, and what it rests on.
struct SymbolMeaning {
  enum class Source : std::uint8_t { User, Format, Usual, Guess, Unknown };

  /// For an unknown symbol, what it most likely means.
  Meaning meaning = Meaning::Free;
  Source source = Source::Unknown;
};

struct MapReading {
  static constexpr std::size_t kMostMarks = 1000;

  /// An end is left out if the file marks none, or several that the user has not chosen among.
  Map map;
  /// For each of the table's symbols.
  std::vector<SymbolMeaning> meanings;
  /// The cells that are marked as S, and as G, in reading order and up to kMostMarks.
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  /// The layout's, and then the legend's.
  Remarks remarks;
  /// Why the map cannot be used until the user says more; empty if it can.
  std::string fault;
  /// What to say on the command line, such as `try --legend "q=wall"`.
  std::string remedy;

  /// Whether a person should see how it was read before using it.
  bool is_doubtful() const {
    return !fault.empty() || !remarks.guesses.empty() || starts.size() > 1 || goals.size() > 1;
  }
  /// The map, unless there is a fault.
  Result<Map> usable_map() const;
};

MapReading apply_legend(const SymbolTable& table, const MapChoices& choices = {});

/// Fails unless both ends are on free cells. For one in a wall, the error names the symbol there and a legend to try.
Result<GridProblem> problem_in(const SymbolTable& table, const MapReading& reading, Coordinates coordinates);

/// The remarks on one line, as "guessed that 2 is S and 3 is G"; empty if there are none.
std::string to_text(const Remarks& remarks);

}  // namespace pathscope
