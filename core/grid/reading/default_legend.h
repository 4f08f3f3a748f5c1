#pragma once

#include "core/grid/reading/map_reading.h"

namespace pathscope {

/// A meaning for each of the table's symbols: the user's, the format's, the usual one or a guess, in that order. Each
/// guess is added to `remarks`.
std::vector<SymbolMeaning> choose_meanings(const SymbolTable& table, const MapChoices& choices, Remarks& remarks);

/// The cells that hold a symbol, in reading order and no more than `most`.
std::vector<Cell> cells_with(const SymbolTable& table, std::size_t symbol, std::size_t most);

/// What a sentence calls a symbol: "'#'", "a space" or "red".
std::string spoken_name(const Symbol& symbol);
/// What a legend calls it.
const std::string& legend_name(const SymbolTable& table, std::size_t symbol);

}  // namespace pathscope
