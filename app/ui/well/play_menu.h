#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/popups.h"
#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// The ways to start a game that the AI does not play: by hand, against the AI, or by a bot.
class PlayMenu {
 public:
  /// For the Game tab.
  void rows(Frame& frame, Column& column, const Handling& handling);
  void items(Frame& frame, Popup& menu, const Handling& handling) const;
  void draw_bot_dialog(Frame& frame);

 private:
  bool from_this_well_ = false;
  bool opening_bot_ = false;
  // As typed. They last only as long as the window.
  std::string command_;
  std::string think_ = fmt::format("{}", BotOrder().think);
  std::string patience_ = fmt::format("{}", BotOrder().patience);
};

/// A bot's name, and whether it is running, while its game is on show.
void bot_rows(Frame& frame, Column& column, const WellModel& model);

/// The items of a menu that save a game's moves.
void export_moves_items(Frame& frame, Popup& menu, const WellModel& model);

}  // namespace pathscope::ui
