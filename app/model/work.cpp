#include "app/model/work.h"

namespace pathscope {

Parts Work::changed_since(const Work& earlier) const {
  Parts changed{.lesson = lesson_edits != earlier.lesson_edits};
  for (std::size_t i = 0; i < panes.size(); ++i) {
    changed.panes[i] = !std::visit(
        [&]<class State>(const State& now) { return same_work(now, std::get<State>(earlier.panes[i])); }, panes[i]);
  }
  return changed;
}

bool Work::is_same_as(const Work& other) const {
  const auto same = [](const PaneState& mine, const PaneState& theirs) {
    return std::visit([&]<class State>(const State& one) { return same_document(one, std::get<State>(theirs)); }, mine);
  };
  return lesson_edits == other.lesson_edits && std::ranges::equal(panes, other.panes, same);
}

void Work::take(Parts parts, const Work& from) {
  for (const PaneState& state : from.panes) {
    if (parts.has(pane_of(state))) panes[state.index()] = state;
  }
  if (parts.lesson) lesson_edits = from.lesson_edits;
}

}  // namespace pathscope
