#pragma once

#include "app/model/panes.h"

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
};

/// Everything in a .pathscope file.
struct Scene {
  Lesson lesson;
  std::optional<std::size_t> stop;  ///< The one on show.
  Pane active{};
  std::vector<PaneState> panes;  ///< In the order of Pane.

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

/// What the window opens with.
Scene first_scene();

}  // namespace pathscope
