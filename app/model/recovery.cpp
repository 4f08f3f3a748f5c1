#include "app/model/recovery.h"

#include "app/model/scene/scene_file.h"

namespace pathscope {

std::optional<Leftover> choose_leftover(const std::function<std::optional<Source>(std::size_t)>& copy_at) {
  std::optional<Leftover> damaged;
  for (std::size_t index = 0; std::optional<Source> copy = copy_at(index); ++index) {
    if (read_scene(copy->bytes))
      return Leftover{.copy = std::move(*copy), .readable = true, .newer_is_damaged = index > 0, .index = index};
    if (!damaged) damaged = Leftover{.copy = std::move(*copy)};
  }
  return damaged;
}

Result<void> Autosave::pass_time(double seconds, const std::optional<Work>& unsaved,
                                 const std::function<Scene()>& scene) {
  if (writing_) {
    std::optional<Result<void>> outcome = store_->outcome();
    if (!outcome) return {};
    writing_ = false;
    const bool was_failing = std::exchange(failing_, !*outcome);
    if (failing_ && !was_failing) return *outcome;
  }
  if (!unsaved) {
    clear();
  } else if (!due_in_) {
    if (!kept_ || !unsaved->is_same_as(*kept_)) due_in_ = kSeconds;
  } else if (*due_in_ -= seconds; *due_in_ <= 0) {
    store_->keep(scene());
    kept_ = unsaved;
    due_in_.reset();
    writing_ = true;
  }
  return {};
}

std::optional<double> Autosave::seconds_to_next() const {
  constexpr double kPolling = 0.25;
  return writing_ ? kPolling : due_in_;
}

void Autosave::adopt_leftover(const Work& recovered) {
  clear();
  store_->adopt_leftover();
  kept_ = recovered;
}

void Autosave::clear() {
  if (kept_) store_->clear();
  kept_.reset();
  due_in_.reset();
  writing_ = false;
}

}  // namespace pathscope
