#pragma once

#include <memory>

#include "app/model/scene/scene.h"
#include "app/model/work.h"

namespace pathscope {

/// Somewhere that outlives a crash. Each window has a place of its own in it.
class RecoveryStore {
 public:
  RecoveryStore() = default;
  RecoveryStore(const RecoveryStore&) = delete;
  RecoveryStore(RecoveryStore&&) = delete;
  RecoveryStore& operator=(const RecoveryStore&) = delete;
  RecoveryStore& operator=(RecoveryStore&&) = delete;
  virtual ~RecoveryStore() = default;

  /// Begins to replace this window's copy. It is not called again until there is an outcome.
  virtual void keep(Scene scene) = 0;
  /// Nothing while the last keep() is still under way.
  virtual std::optional<Result<void>> outcome() = 0;
  /// Removes this window's copy.
  virtual void clear() = 0;

  /// The newest scene that a window now gone has left. Its name says when, as in "2031-05-17 14:02".
  virtual std::optional<Source> find_leftover() = 0;
  /// Makes the one last found this window's copy,
  virtual void adopt_leftover() = 0;
  /// or removes it.
  virtual void discard_leftover() = 0;
};

/// Decides when unsaved work goes to a store.
class Autosave {
 public:
  /// From the first change that the store lacks, so that steady painting is kept too.
  static constexpr double kSeconds = 2;

  explicit Autosave(std::unique_ptr<RecoveryStore> store) : store_(std::move(store)) {}

  RecoveryStore& store() { return *store_; }
  /// `unsaved` is nothing when all is saved. Only the first of a series of failures is returned.
  Result<void> pass_time(double seconds, const std::optional<Work>& unsaved, const std::function<Scene()>& scene);
  std::optional<double> seconds_to_next() const;
  void adopt_leftover(const Work& recovered);
  void clear();

 private:
  std::unique_ptr<RecoveryStore> store_;
  std::optional<Work> kept_;
  std::optional<double> due_in_;
  bool writing_ = false;
  bool failing_ = false;
};

}  // namespace pathscope
