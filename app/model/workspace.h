#pragma once

#include "app/model/commands.h"
#include "app/model/grid/grid_model.h"
#include "app/model/well/well_model.h"

namespace pathscope {

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
};

/// Everything that the window shows, with no window.
class Workspace {
 public:
  const GridModel& grid() const { return grid_; }
  const WellModel& well() const { return well_; }
  const PaneModel& pane(Pane which) const;
  Pane active() const { return active_; }
  /// Until the user first moves a run.
  bool needs_hint() const { return needs_hint_; }
  const std::optional<Notice>& notice() const { return notice_; }
  const std::optional<Job>& job() const { return job_; }
  double job_fraction() const { return job_fraction_; }

  void apply(const Command& command);
  Reply open_file(const std::filesystem::path& path);

  void pass_time(double seconds);
  /// How long until something changes by itself; nothing if it never will.
  std::optional<double> seconds_to_next() const;
  /// A short slice of pending work. Returns whether more remains.
  bool work();

 private:
  PaneModel& use(Pane which);
  Reply open(Pane which, const Source& source);
  Reply open_example(const Example& example);
  Reply paste(const std::string& text);
  void tell(const Reply& reply);

  GridModel grid_;
  WellModel well_;
  Pane active_ = Pane::Grid;
  bool needs_hint_ = true;
  std::optional<Notice> notice_;
  std::optional<Job> job_;
  double job_fraction_ = 0;
};

constexpr Pane other_than(Pane pane) { return pane == Pane::Grid ? Pane::Well : Pane::Grid; }

}  // namespace pathscope
