#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace pathscope {

inline constexpr std::size_t kPageSize = 256;

/// An array whose copies share pages until one of them writes. It is what makes a checkpoint, an undo step and a
/// new search cheap on a large map, and comparing two copies' pages shows where they may differ.
template <class T>
class PagedArray {
 public:
  using Page = std::array<T, kPageSize>;

  PagedArray() = default;
  explicit PagedArray(std::size_t size) : pages_((size + kPageSize - 1) / kPageSize), size_(size) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  const T& operator[](std::size_t index) const {
    const Page* held = pages_[index / kPageSize].get();
    return held != nullptr ? (*held)[index % kPageSize] : kBlank;
  }
  const T& back() const { return (*this)[size_ - 1]; }

  T& edit(std::size_t index) {
    std::shared_ptr<Page>& held = pages_[index / kPageSize];
    if (held.use_count() != 1) [[unlikely]]
      unshare(held);
    return (*held)[index % kPageSize];
  }

  void push_back(const T& item) {
    if (size_ == pages_.size() * kPageSize) pages_.emplace_back();
    edit(size_++) = item;
  }
  void pop_back() { --size_; }
  /// Frees the page that holds `index`; its items read as blank afterwards.
  void release_page_of(std::size_t index) { pages_[index / kPageSize].reset(); }
  /// Makes one page the same as another array's.
  void share_page(std::size_t number, const PagedArray& other) {
    pages_[number] = number < other.pages_.size() ? other.pages_[number] : nullptr;
  }

  std::size_t page_count() const { return pages_.size(); }
  /// Null for a page that was never written.
  const Page* page(std::size_t number) const { return number < pages_.size() ? pages_[number].get() : nullptr; }

  /// What a copy costs before either side writes.
  std::size_t copy_bytes() const { return pages_.size() * sizeof(pages_[0]); }
  std::size_t bytes_not_shared_with(const PagedArray& other) const {
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      if (page(i) != nullptr && page(i) != other.page(i)) bytes += sizeof(Page);
    }
    return bytes;
  }

 private:
  static constexpr T kBlank{};

  static void unshare(std::shared_ptr<Page>& held) {
    held = held ? std::make_shared<Page>(*held) : std::make_shared<Page>();
  }

  std::vector<std::shared_ptr<Page>> pages_;
  std::size_t size_ = 0;
};

}  // namespace pathscope
