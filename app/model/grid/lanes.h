#pragma once

#include "app/model/grid/grid_document.h"
#include "app/model/playback.h"
#include "core/grid/search/reachable.h"
#include "core/timeline/race.h"

namespace pathscope {

/// The runs on a document: one, or in a race several that move in lock-step.
class Lanes {
 public:
  /// A document must be one that every racer can serve.
  explicit Lanes(const GridDocument& document);
  void restart(const GridDocument& document);
  /// For a document that differs only in its coordinates. The runs are made again, and keep their place.
  void rename_cells(const GridDocument& document);

  void apply(const Transport& transport);
  /// In a race, to the end of the step that the position is in. While indexing, to its beginning, when that is done.
  void go_to(Position position);
  void pass_time(double seconds);
  bool work();
  void find_traps(std::size_t lane) { lanes_[lane].playback.find_traps(); }

  std::size_t size() const { return lanes_.size(); }
  bool racing() const { return size() > 1; }
  const Playback& operator[](std::size_t index) const { return lanes_[index].playback; }
  const Pacer& pacer() const { return racing() ? pacer_ : lanes_.front().playback.pacer(); }
  /// The longest run, as far as it is known, and the step that all are at or heading for.
  Step length() const;
  bool length_known() const;
  Step step() const { return std::min(step_, length()); }
  /// Null until every racer has finished.
  const RaceResult* result() const { return race_.result(); }
  /// How far the working out of that has come.
  double comparing() const { return race_.progress(); }
  /// While a map's index is being built, how far that has come. Until then the lanes hold stand-ins, and stay still.
  std::optional<double> indexing() const;
  /// Null while it is being built.
  const MapIndex* index(std::size_t lane) const { return lanes_[lane].index.result(); }
  /// Null unless the run is shown at its end and there is no path, and while it is being worked out.
  const Reachable* reachable(std::size_t lane) const;

 private:
  struct Lane {
    Playback playback;
    /// Kept while the grid, the algorithm and the movement stay the same.
    Task<MapIndex> index;
    /// Begun when the run is first shown at its end.
    Task<std::optional<Reachable>> reachable;
  };

  void start_runs();
  bool reach(std::size_t lane);
  void seek(Step step);
  bool at_end() const;

  GridDocument document_;
  std::vector<Lane> lanes_;
  Pacer pacer_;
  Step step_ = 0;
  Task<RaceResult> race_;
};

}  // namespace pathscope
