#pragma once

#include <span>
#include <string>

#include "core/base/json.h"
#include "core/tetris/files/fumen.h"
#include "core/tetris/trade_off.h"

namespace pathscope {

/// A symbol that a picture in text shows in place of a cell's own.
struct CellMark {
  Square square;
  char symbol;
};

/// Four [x,y].
Json cells_json(const Placement& cells);
/// "3,18 4,18 3,19 4,19".
std::string cells_text(const Placement& cells);
/// The well with its rows and columns numbered.
std::string well_picture(const WellFile& file, std::span<const CellMark> marks = {});

/// `page` counts from 0.
Json page_json(std::span<const WellPage> pages, std::size_t page);
std::string page_text(std::span<const WellPage> pages, std::size_t page);

Json ranking_json(std::span<const Candidate> ranking, const Weights& weights);
std::string ranking_table(std::span<const Candidate> ranking, const Weights& weights);

Json game_json(const Game& game);
std::string game_text(const Game& game);

Json trade_off_json(std::span<const TradeOffRow> rows);
std::string trade_off_table(std::span<const TradeOffRow> rows);

}  // namespace pathscope
