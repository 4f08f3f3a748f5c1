#pragma once

#include <functional>
#include <string>

#include "app/model/pane_model.h"

namespace pathscope {

/// Long work that is done a slice at a time between frames, shows its progress and can be cancelled.
struct Job {
  struct Progress {
    double fraction = 0;
    std::optional<Reply> result;  ///< Set by the last slice.
  };

  std::string title;
  /// Does a millisecond or so of the work.
  std::function<Progress()> work;
};

}  // namespace pathscope
