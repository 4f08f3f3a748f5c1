#pragma once

#include "app/model/history.h"
#include "app/model/pane_model.h"
#include "app/model/well/bot.h"
#include "app/model/well/game_playback.h"
#include "app/model/well/well_analysis.h"
#include "app/model/well/well_measures.h"
#include "core/tetris/files/setup.h"

namespace pathscope {

/// Why a fumen's comment may not be about the picture.
enum class PageDrift : std::uint8_t { None, StackEdited, OtherTarget, Attacked };

/// The well pane. Its timeline is a search and after that the piece's flight, which is a game of one piece; or, in
/// autoplay, a whole game. A race has only its searches.
class WellModel final : public PaneModel {
 public:
  static constexpr Pane kPane = Pane::Well;

  /// Starts with the article's third case.
  WellModel();

  const WellDocument& document() const { return history_.now(); }
  /// The problem on show: the document's own, or in autoplay the latest search of the piece in play.
  const WellDocument& subject() const { return subject_; }
  const WellAnalysis& analysis() const { return analysis_; }
  /// The problem that is drawn: the subject, until an attack moves the stack or the AI picks another target. Edits
  /// start from it.
  const WellDocument& pictured() const;
  /// Where the piece can go in that, and how the AI ranks those places.
  const WellAnalysis& choices() const;
  const WellMeasures& measures() const { return measures_; }
  /// The subject's plan, once the search on show has ended.
  const Plan* plan() const {
    return !lanes().racing() && !subject_.look_ahead && search().finished() && analysis_.plan ? &*analysis_.plan
                                                                                              : nullptr;
  }

  /// The game on the timeline; null while there is no plan to play.
  const GamePlayback* playback() const;
  const Game* game() const { return playback() != nullptr ? &playback()->game() : nullptr; }
  const Flight* flight() const;
  const Tick* last_tick() const;
  /// Whether the picture has moved on from the subject, so that pointing at it would not mean what it seems to.
  bool displaced() const;
  /// The well as it is drawn, with the target unless the piece has locked.
  WellFile picture() const;
  /// Whether an attack has come since the search on show.
  bool stack_has_moved() const { return flight() != nullptr && flight()->space.well() != subject_.well; }
  /// Whether the player has lost the waypoints that it began with, and holds a search's instead.
  bool plan_replaced() const { return game() != nullptr && game()->tally().searches > 0; }
  /// What the player holds, or else what the selected racer's search leads to.
  std::vector<Waypoint> waypoints_to_copy() const;
  PageDrift page_drift() const;
  /// Every page of the fumen, planned by the fewest keys; none if no fumen is open.
  std::span<const PagePlan> setup() const;

  /// The keys of the plan in play or, once that has been disturbed, of what is left of it.
  struct KeyStrip {
    std::vector<WellKey> keys;
    /// The one that made the latest input. The hard drop comes after the last.
    std::optional<std::size_t> lit;
    bool remainder = false;
  };
  std::optional<KeyStrip> key_strip() const;

  /// Whether a game by hand is being played now, and so has the keyboard. That lasts a moment beyond its end, so that
  /// keys which were meant for it do nothing else.
  bool playing_by_hand() const { return clock_.has_value(); }
  bool bot_running() const { return bot_ != nullptr; }
  /// How the last bot failed; empty if it did not.
  const std::string& bot_failure() const { return bot_failure_; }
  /// The AI's search over placements, if that is what is on show.
  const LookAheadDomain* look_ahead() const;

  /// The part of the timeline that the search takes up; 1 if the timeline has only one part.
  double search_share() const;
  double fraction() const;
  /// Whether the sentence tells of a failure.
  bool in_trouble() const;

  Reply apply(const WellCommand& command);
  /// Replaces everything, as one step of undo, and shows the beginning.
  Reply load(const WellDocument& document);

  bool claims(const Source& source) const override;
  Result<Deferred> read(const Source& source) override;
  std::string to_text() const override { return write_well(picture(), Lettering::Coloured); }
  Result<PaneFile> to_file(const std::filesystem::path& path) const override;
  Reply edit(const PaneCommand& command) override { return apply(std::get<WellCommand>(command)); }
  bool only_browses(const PaneCommand& command) const override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override;
  void redo() override;
  bool replaces(const PaneCommand& command) const override;
  PaneState state() const override { return WellState{document(), place(), shows_search_tree()}; }
  Reply show(const PaneState& state) override;
  Reply race(const RaceCommand& command) override;
  Place place() const override { return {PaneModel::place().search, game() != nullptr ? game()->steps() : 0}; }
  void go_to(Place place) override;
  const Playback& transport() const override;
  void move(const Transport& transport) override;
  void pass_time(double seconds) override;
  bool work() override;
  std::string title() const override;
  std::string sentence() const override;
  std::optional<std::string> past_search() const override;
  void show_search() override;

 private:
  explicit WellModel(const WellDocument& first);

  Reply set_racers(const std::vector<SharedSpace>& racers) override;

  Reply edit_document(const WellCommand& command);
  Reply change(const WellDocument& document, Edit edit);
  Reply set_game(const GameSettings& settings);
  Reply start_autoplay(bool afresh);
  Reply attack();
  Reply open_search(well_command::OpenSearch which);
  Stack stack_on_show() const;
  // These are in well_play.cpp.
  Reply play_by_hand(const well_command::PlayByHand& order);
  Reply resume(const Handling& handling);
  /// Drops the acts and the bot's moves that come after the step on show.
  WellDocument cut_at_step() const;
  void record_acts();
  void run_clock(double seconds);
  Reply attack_by_hand();
  Reply start_bot(const well_command::StartBot& order);
  void stop_bot();
  bool work_on_bot();
  Reply start_perft(const std::vector<Piece>& pieces);
  /// After undo or redo, if there was anything to do.
  void return_to(std::optional<Place> earlier);
  void follow_document();
  void follow_subject();
  void follow_plan();
  void move_piece(const Transport& transport);
  void solve();

  History<WellDocument> history_;
  WellDocument subject_;
  WellAnalysis analysis_;
  /// The analysis was made before the search had ended.
  bool awaiting_route_ = true;
  GamePlayback flight_;
  GamePlayback autoplay_;
  WellMeasures measures_;

  std::optional<HandClock> clock_;
  HandClock::Time frame_time_ = 0;
  double seconds_since_over_ = 0;

  std::unique_ptr<Bot> bot_;
  Task<Bot::Suggestion> asking_;
  Step asked_at_ = 0;
  tbp::Position asked_about_;
  std::vector<std::unique_ptr<Bot>> leaving_bots_;
  std::string bot_failure_;

  struct Pictured {
    WellDocument problem;
    WellAnalysis choices;
  };
  /// Null while the picture is the subject. It is worked out when it is asked for, since any move can change it.
  const Pictured* moved_on() const;
  mutable std::optional<Pictured> pictured_;

  struct PlannedSetup {
    std::shared_ptr<const OpenFumen> fumen;
    SetupRules rules;
    std::vector<PagePlan> pages;
  };
  mutable PlannedSetup setup_;
};

}  // namespace pathscope
