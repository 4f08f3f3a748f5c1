#pragma once

#include <variant>

#include "app/model/examples.h"
#include "app/model/job.h"
#include "app/model/pane_model.h"
#include "app/model/preferences.h"
#include "app/model/question.h"
#include "app/model/scene/scene.h"

namespace pathscope {

namespace command {

/// Makes a pane the one that keys act on.
struct Focus {
  Pane pane;
};
/// Shows a pane in the place of another, or lets the two change sides, and makes it the active one.
struct ReplacePane {
  Pane shown;
  Pane wanted;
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
struct Race {
  Pane pane;
  RaceCommand command;
};
struct OpenFile {
  std::filesystem::path path;
  /// The pane that is to read it, whatever it looks like.
  std::optional<Pane> pane;
};
/// Files that were dropped or chosen together. One that another needs, as a .scen needs its .map, is not opened itself.
struct OpenFiles {
  std::vector<std::filesystem::path> paths;
};
struct OpenExample {
  const Example* example;
};
/// Goes to the active pane, or to another if only that can read it.
struct Paste {
  std::string text;
};
/// Ends a pane's preview of a file.
struct ClosePreview {
  bool then_open = false;
};
/// A pane's own file, in the format that the extension names.
struct SaveFile {
  Pane pane;
  std::filesystem::path path;
};
/// Asks first if there is unsaved work.
struct Quit {};
/// To the workspace's question.
struct Answer {
  Choice choice;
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

struct SetPreferences {
  Preferences preferences;
};

/// Makes it the preference, in place of any words that a scene has brought.
struct ChooseQueueNames {
  QueueNames names;
};
/// By its tag; empty to follow the system.
struct ChooseLanguage {
  std::string tag;
};
/// Brings back an entry of ReplacedWork.
struct Restore {
  std::string name;
};

struct SaveScene {
  std::filesystem::path path;
  /// With whatever the question about unsaved work held up.
  bool then_go_on = false;
};
/// Puts a document in its pane, at its place.
struct Show {
  PaneState state;
  std::string remark;
};
/// Changes the words and stops, and which stop's caption is on show, but not the panes.
struct EditLesson {
  Lesson lesson;
  std::optional<std::size_t> stop;
  /// The id of the field that is being typed in, if one is. Undo takes back its letters together.
  std::string typing;
};
/// Undo and Redo do this too, while the lesson is what was edited last.
struct UndoLesson {
  bool redo = false;
};
/// Empties the title, notes and stops, and keeps the panes.
struct NewLesson {};
/// With no stop, puts the caption away.
struct GoToStop {
  std::optional<std::size_t> stop;
};
/// A clicker's button: by a stop while a lesson is on show, and otherwise by a step.
struct Page {
  bool forward;
};
/// Turning it on starts a new score in each pane.
struct Predict {
  bool on;
};
/// At the node that the active pane expands next.
struct Guess {
  NodeId node;
};

}  // namespace command

template <class... PanesOwn>
auto with_shared_commands(std::variant<PanesOwn...>)
    -> std::variant<PanesOwn..., command::Focus, command::Move, command::Undo, command::Redo, command::Race,
                    command::OpenFile, command::OpenFiles, command::OpenExample, command::Paste, command::ClosePreview,
                    command::SaveFile, command::Quit, command::Answer, command::StartJob, command::CancelJob,
                    command::Tell, command::SetPreferences, command::SaveScene, command::Show, command::EditLesson,
                    command::GoToStop, command::Page, command::Predict, command::Guess, command::ChooseQueueNames,
                    command::ChooseLanguage, command::Restore, command::UndoLesson, command::NewLesson,
                    command::ReplacePane>;

/// Panels only read the model; everything they want done is one of these.
using Command = decltype(with_shared_commands(PaneCommand()));

}  // namespace pathscope
