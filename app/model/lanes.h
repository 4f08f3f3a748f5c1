#pragma once

#include "app/model/lane.h"
#include "app/model/playback.h"
#include "core/timeline/race.h"

namespace pathscope {

/// The searches on show in a pane, in any space: one, or in a race several that move in lock-step.
class Lanes final : public Playback {
 public:
  /// Enough for a small problem to be prepared, so that an edit shows its run in the same frame.
  static constexpr int kSlicesAtOnce = 8;

  /// Each racer's algorithm must be able to serve its problem.
  Lanes(std::vector<SharedSpace> racers, Step speed) : Playback(speed) { restart(std::move(racers)); }

  /// After an edit. Runs that stood at their end are solved again; any others go back to their beginning. So many
  /// slices of preparing each space are done before it returns.
  void restart(std::vector<SharedSpace> racers, int slices = kSlicesAtOnce);
  /// For spaces that differ only in how they name nodes. The runs are made again, and keep their place.
  void rename(std::vector<SharedSpace> racers);
  /// For spaces that need no preparing, and differ only in what is to happen to their world. The runs keep what still
  /// holds and go to `position`, and go on playing if they were.
  void divert(std::vector<SharedSpace> racers, Position position);
  /// In a race, to the end of the step that the position is in. While preparing, it goes there once that is done.
  void go_to(Position position);
  bool work();
  void find_traps(std::size_t lane) { lanes_[lane].find_traps(); }
  bool grow_search_tree(std::size_t lane) { return !preparing() && lanes_[lane].grow_search_tree(); }

  std::size_t size() const { return lanes_.size(); }
  bool racing() const { return size() > 1; }
  const Lane& operator[](std::size_t index) const { return lanes_[index]; }
  /// By lane. Each is replaced by its prepared form when that is ready.
  const std::vector<SharedSpace>& spaces() const { return spaces_; }
  /// While a space is being prepared, how far that has come. Until then the lanes hold stand-ins, and stay still.
  std::optional<double> preparing() const;

  Position position() const;
  Step length() const override;
  bool length_known() const;
  bool arrived() const override;
  bool at_end() const override;
  /// Null until every racer has finished.
  const RaceResult* result() const { return race_.result(); }
  /// How far the working out of that has come.
  double comparing() const { return race_.progress(); }

 private:
  Step target() const override;
  void seek(Step to) override { seek(Position{to}); }
  void step_by(Step steps) override;
  void step_line(bool forward) override;
  void cancel() override;

  void seek(Position to);
  template <class Move>
  void move_each(Move move);
  void load(std::vector<SharedSpace> racers, Position place, int slices);
  void prepare();
  void start_runs();

  std::vector<SharedSpace> spaces_;
  std::vector<Task<SharedSpace>> preparations_;
  /// Where to go once they are done.
  Position awaited_;
  std::vector<Lane> lanes_;
  Task<RaceResult> race_;
};

}  // namespace pathscope
