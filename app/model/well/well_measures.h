#pragma once

#include "core/tetris/perft.h"
#include "core/tetris/trade_off.h"

namespace pathscope {

/// The long counts that the well pane can make. Each keeps what it has so far, to be shown as it grows.
struct WellMeasures {
  std::optional<Perft> perft;
  std::optional<TradeOff> trade_off;

  /// About a millisecond of each. Returns whether more remains.
  bool work() {
    constexpr int kWells = 200;
    constexpr Step kSteps = 128;
    if (perft) perft->work(kWells);
    if (trade_off) trade_off->work(kSteps);
    return (perft && !perft->finished()) || (trade_off && !trade_off->finished());
  }
};

}  // namespace pathscope
