#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/catalogue.h"
#include "core/timeline/run.h"

namespace pathscope {

/// The messages that speak of a domain's goal, as entries of the catalogue.
struct GoalMessages {
  std::string_view test_expanded = tr_noop("if X is G: return the path");
  std::string_view test_neighbour = tr_noop("if n is G: return the path");
  std::string_view missed = tr_noop("{node} is not G, so its neighbours come next.");
  std::string_view reached = tr_noop("{node} is G.");
};

/// A domain's words.
struct Vocabulary {
  std::string_view noun;  ///< What a typed answer may call a node, in English: "cell". It goes into no sentence.
  std::function<std::string(NodeId)> name;  ///< "3,4"
  std::string (*figure)(Cost);              ///< "1.41"
  std::string (*move)(std::uint8_t);        ///< "north". Null if moves have no names.
  std::string_view heading;                 ///< Over a column of names: "cell", "row,col".
  GoalMessages goal_messages;
  /// Its names are words, such as Arad, and not figures that need brackets to hold them together.
  bool proper_names = false;
  /// Its rows have g, rhs and a key, in place of g, h and f.
  bool keyed = false;

  /// A node's name inside a sentence.
  std::string place(NodeId node) const { return proper_names ? name(node) : '(' + name(node) + ')'; }

  // Each figure is rounded by itself, so that equal costs always look equal. Where the rounded figures of a sum then
  // fail to add up, and only there, its result is marked with ≈.

  /// Whether first + second = sum holds for the figures as they are printed.
  bool adds_up(Cost first, Cost second, Cost sum) const;
  bool adds_up(const Row& row) const;
  /// A row's f, to stand beside its g and h: "20.83" or "≈20.83".
  std::string f_figure(const Row& row) const;
  /// Both parts of a keyed row's key: "12.83;4.00".
  std::string key_figure(const Row& row) const;
  /// The part of a cost that is over the optimum, to stand beside those two.
  std::string excess_figure(Cost cost, Cost excess) const;
};

/// A line of pseudocode. A Narrator is given its text as an entry of the catalogue, and words it when asked.
struct CodeLine {
  CodeLine(int depth, std::string_view message, std::vector<EventKind> events)
      : indent(depth), text(message), kinds(std::move(events)) {}

  int indent = 0;
  std::string text;
  std::vector<EventKind> kinds;  ///< The events during which this line is live.
};

/// Says in words what a search does. One is shared by every copy of a run.
class Narrator {
 public:
  Narrator(Vocabulary words, std::vector<CodeLine> code) : words_(std::move(words)), code_(std::move(code)) {}
  Narrator(const Narrator&) = delete;
  Narrator(Narrator&&) = delete;
  Narrator& operator=(const Narrator&) = delete;
  Narrator& operator=(Narrator&&) = delete;
  virtual ~Narrator() = default;

  const Vocabulary& words() const { return words_; }
  std::vector<CodeLine> code() const;
  std::optional<std::size_t> line_of(EventKind kind) const;

  /// Before the first step.
  virtual std::string opening(const Run& run) const = 0;
  /// One event of the step from `before` to `after`.
  virtual std::string sentence(const Event& event, const Run& before, const Run& after) const = 0;
  /// That whole step, ending with the forecast if there is one.
  virtual std::string summary(std::span<const Event> events, const Run& before, const Run& after) const = 0;
  /// Which node an unfinished run takes next, and why. This is what a question hides.
  virtual std::string forecast(const Run& /*run*/) const { return {}; }

 private:
  Vocabulary words_;
  std::vector<CodeLine> code_;
};

/// Picks the message for what makes a move illegal.
std::string_view by_obstacle(Obstacle obstacle, std::string_view blocked, std::string_view off_the_map,
                             std::string_view corner);
/// For people, where name_of gives the token.
const std::string& label_of(Outcome outcome);

}  // namespace pathscope
