#pragma once

#include "core/timeline/space.h"

namespace pathscope {

/// What an answer is read against: how one space writes its nodes. The reader deals in names, as the space's words
/// write them, because an answer may also name what is no node. The space must outlive this.
class AnswerContext {
 public:
  explicit AnswerContext(const Space& space);

  const Naming& naming() const { return naming_; }
  std::string_view noun() const { return words_.noun; }
  std::size_t part_count() const { return parts_.size(); }
  /// How to write a name: "(x,y)".
  std::string pattern() const;

  const std::string& start() const { return start_; }
  /// Empty in a space that has several goals.
  const std::string& goal() const { return goal_; }
  bool is_goal(std::string_view name) const;
  bool in_bounds(std::string_view name) const;

  /// Whether some part of a name may be this word, as a pose's turn may be "R".
  bool is_choice(std::string_view word) const;
  /// The name of the node that the space takes this text for, if any.
  std::optional<std::string> node_name(std::string_view text) const;
  /// The name that these parts make, if each is of the right kind.
  std::optional<std::string> name_from(std::span<const std::string> parts, const Labelling& labelling = {}) const;

 private:
  const Space* space_;
  Naming naming_;
  Vocabulary words_;
  std::vector<std::string_view> parts_;
  std::string start_;
  std::string goal_;
};

}  // namespace pathscope
