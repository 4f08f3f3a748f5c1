#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "app/model/transport.h"

namespace pathscope {

enum class Pane : std::uint8_t { Grid, Well };
template <>
inline constexpr auto kNames<Pane> = names("grid", "well");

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

/// What the grid and the well have in common, so that keys and menus can act on either.
class PaneModel {
 public:
  PaneModel() = default;
  PaneModel(const PaneModel&) = delete;
  PaneModel(PaneModel&&) = delete;
  PaneModel& operator=(const PaneModel&) = delete;
  PaneModel& operator=(PaneModel&&) = delete;
  virtual ~PaneModel() = default;

  /// Changes nothing by itself. Undo brings back what the opening replaces.
  virtual Result<Deferred> read(const Source& source) = 0;
  Reply open(const Source& source) {
    return read(source).and_then([](const Deferred& showing) { return showing(); });
  }
  /// The map or the well, as its text file.
  virtual std::string to_text() const = 0;

  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;

  virtual void move(const Transport& transport) = 0;
  virtual void pass_time(double seconds) = 0;
  /// When playing, how long until there is something new to draw.
  virtual std::optional<double> seconds_to_next() const = 0;
  /// A short slice of pending work. Returns whether more remains.
  virtual bool work() = 0;
};

/// For std::visit over commands.
template <class... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace pathscope
