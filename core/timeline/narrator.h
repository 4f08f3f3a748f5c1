#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/timeline/run.h"

namespace pathscope {

/// A domain's words.
struct Vocabulary {
  std::string_view noun;                    ///< "cell"
  std::string_view goal;                    ///< Completes "X is ...": "G".
  std::function<std::string(NodeId)> name;  ///< "3,4"
  std::string (*figure)(Cost);              ///< "1.41"
  std::string (*move)(std::uint8_t);        ///< "north"
  std::string_view heading;                 ///< Over a column of names, if the noun does not say enough: "row,col".

  /// A node's name inside a sentence.
  std::string place(NodeId node) const { return "(" + name(node) + ")"; }
};

struct CodeLine {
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
  const std::vector<CodeLine>& code() const { return code_; }
  std::optional<std::size_t> line_of(EventKind kind) const;

  /// Before the first step.
  virtual std::string opening(const Run& run) const = 0;
  /// One event of the step from `before` to `after`.
  virtual std::string sentence(const Event& event, const Run& before, const Run& after) const = 0;
  /// That whole step.
  virtual std::string summary(std::span<const Event> events, const Run& before, const Run& after) const = 0;

 private:
  Vocabulary words_;
  std::vector<CodeLine> code_;
};

/// "is blocked", "is off the map", "would cut a corner".
std::string_view describe(Obstacle obstacle);

}  // namespace pathscope
