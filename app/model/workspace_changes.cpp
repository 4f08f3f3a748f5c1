// What follows from any command, whatever it was: work that it replaced is kept, and captions, scores and notices that
// no longer apply give way. All of it comes from comparing the panes before and after, so a new command cannot forget
// it.

#include "app/model/workspace.h"

namespace pathscope {

Reply Workspace::carry_out(Intent intent, const Deferred& action) {
  if (const std::optional<Glide> glide = std::exchange(glide_, std::nullopt)) model_of(active_).go_to(glide->end());
  const Scene before = scene();
  const Work work_before{before.panes, lesson_.now().revision};
  const Parts unsaved_before = unsaved();
  if (stop_ && on_stop_) at_stop_ = before.panes[lesson().stops[*stop_].state.index()];

  Reply reply = action();
  follow_quiz(work_before);
  if (stop_ && at_stop_) {
    const PaneModel& described = pane(pane_of(*at_stop_));
    on_stop_ = is_same_document(described.state(), *at_stop_) && described.place() == place_of(*at_stop_) &&
               !described.transport().playing() && !described.edit_under_way();
  }

  const Work work_after = work_now();
  Parts changed = work_after.changed_since(work_before);
  if (intent.pane && pane(*intent.pane).edit_under_way()) changed.panes.set(index_of(*intent.pane));
  bool moved = false;
  bool edited = changed.panes.any();
  for (std::size_t i = 0; i < kPaneCount; ++i) {
    moved |= place_of(before.panes[i]) != place_of(work_after.panes[i]);
    edited |= !is_same_document(before.panes[i], work_after.panes[i]);
  }
  if (edited) lesson_steps_ = {};
  if (reply && (edited || moved || changed.lesson)) outdate_notice(intent.kind, edited || changed.lesson);

  Parts lost = intent.effect == Effect::Makes ? Parts() : changed.among(unsaved_before);
  if (intent.effect == Effect::Remakes) lost = lost.without(remade_);
  for (const PaneState& state : before.panes) {
    if (lost.has(pane_of(state)) && is_in_a_stop(state, lesson())) lost.panes.reset(state.index());
  }
  remade_ = intent.effect == Effect::Remakes ? remade_.with(changed) : remade_.without(changed);

  tell(reply, intent.kind);
  if (lost.any()) tell_of_replacing(shelve(before, lost), !reply || !reply->empty());
  return reply;
}

void Workspace::follow_quiz(const Work& before) {
  bool predicting = false;
  for (std::size_t i = 0; i < kPaneCount; ++i) {
    predicting |= quizzes_[i].has_value();
    // A score is about one problem.
    if (quizzes_[i] && !is_same_document(before.panes[i], panes_[i]->state())) quizzes_[i].emplace();
  }
  if (predicting && !quiz()) begin_quiz();
}

Result<void> Workspace::shelve(const Scene& scene, Parts parts) {
  if (parts.lesson || parts.panes.count() > 1) return replaced_.add(scene, std::nullopt);
  return replaced_.add(one_pane_of(scene, parts.first_pane()), parts.first_pane());
}

void Workspace::tell_of_replacing(const Result<void>& stored, bool after_reply) {
  const std::string earlier = after_reply && notice_ ? notice_->text + " " : "";
  if (stored) {
    const std::string text = earlier + tr("Your earlier work is kept under File, Replaced work.");
    tell(after_reply && notice_ && notice_->is_error ? fail("{}", text) : Reply(text));
  } else {
    tell(fail("{}{}", earlier,
              tr("Your earlier work is under File, Replaced work, but only until Pathscope closes. It could not be "
                 "stored: {cause}.",
                 {{"cause", stored.error()}})));
  }
}

Reply Workspace::restore(const std::string& name) {
  const std::vector<ReplacedWork::Entry>& entries = replaced_.entries();
  const auto entry = std::ranges::find(entries, name, &ReplacedWork::Entry::name);
  if (entry == entries.end()) return refuse("That work is no longer kept.");
  const std::optional<Pane> only = entry->pane;
  Reply shown = replaced_.read(*entry).and_then(
      [&](const Scene& kept) { return only ? show(kept.panes[index_of(*only)]) : show_scene(kept, {}); });
  if (!shown) return refuse("That work cannot be brought back: {cause}", {{"cause", shown.error()}});
  return tr("Your work is back. It is not saved yet.");
}

}  // namespace pathscope
