#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace pathscope {

/// Freeing a large search at once would hold a frame. While a DeferredFree exists, what its thread discards waits in
/// it, to be freed a piece at a time. Without one, discarding frees.
class DeferredFree {
 public:
  DeferredFree();
  DeferredFree(const DeferredFree&) = delete;
  DeferredFree(DeferredFree&&) = delete;
  DeferredFree& operator=(const DeferredFree&) = delete;
  DeferredFree& operator=(DeferredFree&&) = delete;
  ~DeferredFree();

  static void discard(std::shared_ptr<const void> piece);

  bool empty() const { return pieces_.empty(); }
  /// Frees one piece, which may leave others. Returns false if there was none.
  bool work();

 private:
  std::vector<std::shared_ptr<const void>> pieces_;
};

/// Shares an object, which is discarded when its last owner lets go.
template <class T>
std::shared_ptr<T> with_deferred_free(std::unique_ptr<T> object) {
  return {object.release(), [](T* unowned) { DeferredFree::discard(std::shared_ptr<const void>(unowned)); }};
}

}  // namespace pathscope
