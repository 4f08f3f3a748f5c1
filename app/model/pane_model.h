#pragma once

#include "app/model/lanes.h"
#include "app/model/panes.h"
#include "app/model/race_commands.h"

namespace pathscope {

struct Example;

/// A source that a pane has read, and has yet to show.
struct ReadSource {
  Source source;
  Result<Deferred> show;
};

/// A pane's document as a file of its own kind.
struct PaneFile {
  std::string bytes;
  /// What this format cannot hold, to follow "Saved, but"; empty if nothing is lost.
  std::string loss;
  /// Brings the record of what is saved up to date, once a file that loses nothing has been written.
  std::function<void(PaneState&)> note_saved;
};

/// Something that a pane waits for the user to do.
struct Prompt {
  std::string text;
  PaneCommand dismiss;
};

/// A document in one space and the searches on it, as the workspace and the shared panels see them.
class PaneModel {
 public:
  PaneModel(const PaneModel&) = delete;
  PaneModel(PaneModel&&) = delete;
  PaneModel& operator=(const PaneModel&) = delete;
  PaneModel& operator=(PaneModel&&) = delete;
  virtual ~PaneModel() = default;

  Pane pane() const { return pane_; }

  // Files.

  /// Whether the source is plainly this pane's, whichever pane is active.
  virtual bool claims(const Source& /*source*/) const { return false; }
  /// Whether so much would pass for its document that it is not to be tried on what another pane has refused.
  virtual bool reads_only_when_asked() const { return false; }
  /// Changes nothing by itself. Undo brings back what the opening replaces.
  virtual Result<Deferred> read(const Source& source) = 0;
  /// The same a slice at a time, for a source that would take more than a frame; nothing for any other.
  /// As with read_or_preview(), the result may be empty.
  virtual std::optional<Task<Result<Deferred>>> read_slowly(const std::shared_ptr<const Source>& /*source*/) {
    return std::nullopt;
  }
  virtual Result<Deferred> read_example(const Example& example);
  Reply open(const Source& source) {
    return read(source).and_then([](const Deferred& showing) { return showing(); });
  }
  /// The same as read(), but a source that can be read in several ways is held in a preview, for the user to say which,
  /// and the result is then empty.
  virtual Result<Deferred> read_or_preview(const Source& source) { return read(source); }
  /// Ends the preview, if there is one, and gives its source as it has now been read.
  virtual std::optional<ReadSource> close_preview() { return std::nullopt; }
  virtual std::string to_text() const = 0;
  /// In the format that the path's extension names.
  virtual Result<PaneFile> to_file(const std::filesystem::path& path) const = 0;
  /// The same from a copy, for another thread to do. Empty unless it would take more than a frame.
  virtual std::function<Result<PaneFile>()> to_file_slowly(const std::filesystem::path& /*path*/) const { return {}; }

  // Editing. Each is given only its own kind of command and state.

  virtual Reply edit(const PaneCommand& command) = 0;
  /// Whether a command only looks through what a file or a game holds, and so makes nothing that needs saving.
  virtual bool only_browses(const PaneCommand& /*command*/) const { return false; }
  /// Whether a command puts something else in the place of what the user has made, instead of adding to it. If it then
  /// changes unsaved work, the workspace keeps that work for the user to bring back.
  virtual bool replaces(const PaneCommand& command) const { return only_browses(command); }
  /// Whether an edit has been accepted and is still being worked out.
  virtual bool edit_under_way() const { return false; }
  virtual std::optional<Prompt> prompt() const { return std::nullopt; }
  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  /// These bring back the step too.
  virtual void undo() = 0;
  virtual void redo() = 0;

  // Scenes and lessons.

  virtual PaneState state() const = 0;
  /// All but the place. A pane that has the document already stays where it is; any other starts from the beginning.
  virtual Reply show(const PaneState& state) = 0;
  virtual Place place() const { return {lanes_.racing() ? Position{lanes_.step()} : lanes_.position()}; }
  /// A place past the end means the end.
  virtual void go_to(Place place) { lanes_.go_to(place.search); }
  /// Undoes what a lesson's stop chose to show or hide.
  virtual void reset_look() { shows_search_tree_ = false; }

  // The searches.

  const Lanes& lanes() const { return lanes_; }
  /// The racer that the settings and the queues belong to; 0 outside a race.
  std::size_t selected() const { return selected_; }
  const Lane& search() const { return lanes_[selected_]; }
  const SharedSpace& space() const { return lanes_.spaces()[selected_]; }
  virtual Reply race(const RaceCommand& command);
  /// While it does, work() builds the selected racer's, which is search().search_tree().
  bool shows_search_tree() const { return shows_search_tree_; }

  /// What the transport moves now.
  virtual const Playback& transport() const { return lanes_; }
  virtual void move(const Transport& transport) { lanes_.apply(transport); }
  virtual void pass_time(double seconds) { lanes_.pass_time(seconds); }
  /// A short slice of pending work. Returns whether more remains.
  virtual bool work();

  /// Words again what it has kept, after the queues have been given other names.
  virtual void reword();
  /// A heading for the run, in present mode.
  virtual std::string title() const { return std::string(space()->algorithm().title); }
  /// A sentence on how to write a node, for someone who is to type some.
  virtual std::string naming_note() const;
  /// What has just happened.
  virtual std::string sentence() const { return search().moment().sentence; }
  /// Once the timeline has left the search for what follows it, how far it has come there: "tick 12".
  virtual std::optional<std::string> past_search() const { return std::nullopt; }
  /// Makes the timeline that of a search, so that its steps can be predicted.
  virtual void show_search() {}
  /// Whether the run is a walker's, which steps from node to node instead of taking them from Start.
  virtual bool is_walk() const { return false; }

 protected:
  PaneModel(Pane pane, std::vector<SharedSpace> racers, Step speed) : pane_(pane), lanes_(std::move(racers), speed) {}

  /// Gives the document these algorithms and settings, as one step of undo, and calls restart_lanes().
  virtual Reply set_racers(const std::vector<SharedSpace>& racers) = 0;
  /// The next to join a race: a well-known algorithm that is not in it yet, on the same problem.
  virtual SharedSpace next_rival() const;
  void restart_lanes(std::vector<SharedSpace> racers, int slices = Lanes::kSlicesAtOnce);
  Lanes& edit_lanes() { return lanes_; }
  void set_shows_search_tree(bool shown) { shows_search_tree_ = shown; }

 private:
  Pane pane_;
  Lanes lanes_;
  std::size_t selected_ = 0;
  bool shows_search_tree_ = false;
};

}  // namespace pathscope
