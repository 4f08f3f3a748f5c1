#pragma once

#include <functional>
#include <string>

#include "app/model/basics.h"

namespace pathscope {

class Workspace;

/// Long work that is done a slice at a time between frames, shows its progress and can be cancelled.
struct Job {
  struct Progress {
    double fraction = 0;
    std::optional<Reply> result;           ///< Set by the last slice,
    std::function<void(Workspace&)> then;  ///< which may also have something to show.
  };

  std::string title;
  /// Does a millisecond or so of the work.
  std::function<Progress()> work;
  bool opens = false;  ///< It is reading a file, to show.

  /// For work that cannot even begin.
  static Job failed(const std::string& error) {
    return {"", [error] { return Progress{1, fail("{}", error)}; }};
  }
};

}  // namespace pathscope
