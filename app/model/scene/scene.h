#pragma once

#include "app/model/panes.h"
#include "core/base/catalogue.h"
#include "core/teach/homework/sheet.h"

namespace pathscope {

struct Stop {
  std::string caption;
  PaneState state;
};

/// The words of a scene. With stops it is a lesson.
struct Lesson {
  static constexpr std::size_t kMostStops = 200;

  std::string title;
  std::string notes;
  std::vector<Stop> stops;
  /// With this it is a student's homework instead, and its stops are the problems.
  std::optional<Sheet> sheet;
  /// Answers are to be marked by the tie rule alone.
  bool strict = false;
};

/// Everything in a .pathscope file.
struct Scene {
  Lesson lesson;
  std::optional<std::size_t> stop;  ///< The one on show.
  Pane active{};
  std::vector<PaneState> panes;  ///< In the order of Pane.
  /// What its author calls the queues; nothing leaves that to the reader.
  std::optional<QueueNames> queue_names;
  /// The window is to show the first stop, and not the panes as they were saved.
  bool opens_at_first_stop = false;

  template <class State>
  State& get() {
    return std::get<State>(*std::ranges::find_if(panes, [](auto& one) { return std::holds_alternative<State>(one); }));
  }
  template <class State>
  const State& get() const {
    return std::get<State>(*std::ranges::find_if(panes, [](auto& one) { return std::holds_alternative<State>(one); }));
  }
  /// Puts a stop in its pane.
  void go_to(std::size_t index);
};

/// Whether two states differ at most in their place and look. It compares them as a file would hold them, so it is
/// not quick.
bool is_same_but_for_place(const PaneState& one, const PaneState& other);
/// Whether one of the stops has all the work that the state does.
bool is_in_a_stop(const PaneState& state, const Lesson& lesson);

/// What a scene file that names nothing means. Its grid is the two walkers', though the window opens on the cup.
Scene first_scene();
/// With no lesson, and nothing of the other panes.
Scene one_pane_of(const Scene& scene, Pane pane);
/// What the window opens with.
Scene opening_scene();

}  // namespace pathscope
