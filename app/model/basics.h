#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "core/timeline/timeline.h"

namespace pathscope {

/// What a command has to tell the user: an error, a remark, or (empty) nothing.
using Reply = Result<std::string>;

/// Something to open: a file, an example or the clipboard.
struct Source {
  std::string name;
  std::string bytes;
  std::optional<std::filesystem::path> path;
};

/// What is left to do once a source has been read: showing it.
using Deferred = std::function<Reply()>;

/// A place on a pane's timeline: in the search, and then so many steps into the game that follows it, if any does.
struct Place {
  Position search;
  Step game = 0;

  bool operator==(const Place&) const = default;
};

/// For std::visit over commands.
template <class... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace pathscope
