#pragma once

#include "app/model/history.h"
#include "app/model/pane_model.h"
#include "app/model/playback.h"
#include "app/model/well/well_commands.h"
#include "app/model/well/well_document.h"
#include "core/tetris/player.h"

namespace pathscope {

/// The well pane. Its one timeline is the search, and after that the player's ticks.
class WellModel final : public PaneModel {
 public:
  /// The part of the timeline that the search takes up, when there is a plan to play after it.
  static constexpr double kSearchShare = 0.6;

  /// Starts with the article's third case.
  WellModel();

  const WellDocument& document() const { return history_.now(); }
  const WellAnalysis& analysis() const { return analysis_; }
  const Playback& search() const { return search_; }
  /// The plan, once the search on show has found it.
  const Plan* plan() const { return search_.finished() && analysis_.plan ? &*analysis_.plan : nullptr; }

  const std::vector<Tick>& ticks() const { return ticks_; }
  std::size_t ticks_played() const { return played_; }
  const Tick* last_tick() const { return played_ > 0 ? &ticks_[played_ - 1] : nullptr; }
  /// The search's until it has finished, then the player's.
  const Pacer& pacer() const { return plan() != nullptr ? player_pacer_ : search_.pacer(); }
  double fraction() const;
  std::string sentence() const;

  Reply apply(const WellCommand& command);
  /// Replaces everything, as one step of undo, and shows the search's beginning.
  Reply load(const WellDocument& document);

  Reply open(const Source& source) override;
  std::string to_text() const override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override;
  void redo() override;
  void move(const Transport& transport) override;
  void pass_time(double seconds) override;
  std::optional<double> seconds_to_next() const override { return pacer().seconds_to_next(); }
  bool work() override;

 private:
  void restart();
  Reply change(const WellDocument& document, Edit edit);
  void move_player(const Transport& transport);
  void play_to(Step tick);

  History<WellDocument> history_;
  WellAnalysis analysis_;
  Playback search_;
  std::vector<Tick> ticks_;
  std::size_t played_ = 0;
  Pacer player_pacer_;
};

}  // namespace pathscope
