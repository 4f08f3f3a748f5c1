#pragma once

#include <memory>
#include <vector>

#include "core/base/paged_array.h"
#include "core/search/task.h"

namespace pathscope {

/// What is no longer wanted, but would hold a frame if it were all freed at once.
class Scrap {
 public:
  /// The last in goes first. Add a run's states in order, and each frees only the pages that it added.
  void add(std::shared_ptr<const void> piece) {
    if (piece) pieces_.push_back(std::move(piece));
  }
  void add(Scrap other) {
    for (std::shared_ptr<const void>& piece : other.pieces_) add(std::move(piece));
  }
  bool empty() const { return pieces_.empty(); }
  /// Frees one piece, and returns whether more remain.
  bool work() {
    if (!empty()) pieces_.pop_back();
    return !empty();
  }

 private:
  std::vector<std::shared_ptr<const void>> pieces_;
};

/// Frees one array a slice at a time.
template <class T>
Task<bool> release(PagedArray<T> array) {
  Pace pace;
  for (std::size_t page = array.page_count(); page-- > 0;) {
    if (array.page(page) == nullptr) continue;
    array.release_page_of(page * kPageSize);
    if (pace.due(2)) co_yield 0;
  }
  co_return true;
}

}  // namespace pathscope
