#pragma once

#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// Each starts its count when it is opened, shows it as it grows, and cancels it when it is closed.
class MeasureDialogs {
 public:
  void open_perft() { wants_perft_ = true; }
  void open_trade_off() { wants_trade_off_ = true; }
  void draw(Frame& frame, const WellModel& model, Fields& fields);

 private:
  bool perft(Frame& frame, const WellModel& model, Fields& fields);
  bool trade_off(Frame& frame, const WellModel& model, Fields& fields);

  bool wants_perft_ = false;
  bool wants_trade_off_ = false;
  std::vector<Piece> perft_pieces_{Piece::T, Piece::I, Piece::O, Piece::L};
  int trade_off_pieces_ = TradeOff::kDefaultPieces;
};

}  // namespace pathscope::ui
