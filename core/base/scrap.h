#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace pathscope {

/// Freeing a large search at once would hold a frame. While a Scrap exists, what its thread discards waits in it, to
/// be freed a piece at a time. Without one, discarding frees.
class Scrap {
 public:
  Scrap();
  Scrap(const Scrap&) = delete;
  Scrap(Scrap&&) = delete;
  Scrap& operator=(const Scrap&) = delete;
  Scrap& operator=(Scrap&&) = delete;
  ~Scrap();

  static void discard(std::shared_ptr<const void> piece);

  bool empty() const { return pieces_.empty(); }
  /// Frees one piece, which may leave others. Returns false if there was none.
  bool work();

 private:
  std::vector<std::shared_ptr<const void>> pieces_;
};

/// Shares an object, which is discarded when its last owner lets go.
template <class T>
std::shared_ptr<T> scrappable(std::unique_ptr<T> object) {
  return {object.release(), [](T* unowned) { Scrap::discard(std::shared_ptr<const void>(unowned)); }};
}

}  // namespace pathscope
