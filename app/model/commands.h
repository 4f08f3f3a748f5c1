#pragma once

#include <variant>

#include "app/model/examples.h"
#include "app/model/grid/grid_commands.h"
#include "app/model/job.h"
#include "app/model/well/well_commands.h"

namespace pathscope {

enum class Pane : std::uint8_t { Grid, Well };

namespace command {

/// Makes a pane the one that keys act on.
struct Focus {
  Pane pane;
};
struct Move {
  Pane pane;
  Transport transport;
};
struct Undo {
  Pane pane;
};
struct Redo {
  Pane pane;
};
struct OpenFile {
  std::filesystem::path path;
};
struct OpenExample {
  const Example* example;
};
/// Goes to the active pane, or to the other if only that can read it.
struct Paste {
  std::string text;
};
struct WriteFile {
  std::filesystem::path path;
  std::string bytes;
};
/// Replaces any job under way.
struct StartJob {
  Job job;
};
struct CancelJob {};
/// Shows a remark or an error; an empty remark takes the last one away.
struct Tell {
  Reply reply;
};

}  // namespace command

/// Panels only read the model; everything they want done is one of these.
using Command = std::variant<GridCommand, WellCommand, command::Focus, command::Move, command::Undo, command::Redo,
                             command::OpenFile, command::OpenExample, command::Paste, command::WriteFile,
                             command::StartJob, command::CancelJob, command::Tell>;

}  // namespace pathscope
