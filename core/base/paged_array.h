#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "core/base/deferred_free.h"

namespace pathscope {

inline constexpr std::size_t kPageSize = 256;
inline constexpr std::size_t kBookPages = 64;

/// An array whose copies share pages until one of them writes. It is what makes a checkpoint, an undo step and a
/// new search cheap on a large map, and comparing two copies' pages shows where they may differ.
///
/// Pages are bound in books, which are shared in the same way, so a copy of the largest map takes 1,024 pointers.
/// A book that nobody holds goes to the DeferredFree.
template <class T>
class PagedArray {
 public:
  using Page = std::array<T, kPageSize>;

  PagedArray() = default;
  explicit PagedArray(std::size_t size) : books_((size + kBookSize - 1) / kBookSize), size_(size) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  const T& operator[](std::size_t index) const {
    const Page* held = page_in(books_[index / kBookSize].get(), index / kPageSize);
    return held != nullptr ? (*held)[index % kPageSize] : kBlank;
  }
  /// Reads the items of one page by their indexes in the array, without looking for the page each time.
  struct OnePage {
    const T& operator[](std::size_t index) const { return items[index - first]; }

    const T* items;
    std::size_t first;
  };
  /// It lasts until the array is next written to.
  OnePage on_page_of(std::size_t index) const {
    static constexpr Page kBlankPage{};
    const Page* held = page_in(books_[index / kBookSize].get(), index / kPageSize);
    return {(held != nullptr ? *held : kBlankPage).data(), index / kPageSize * kPageSize};
  }
  /// Has the processor begin to fetch an item.
  void prefetch(std::size_t index) const {
    __builtin_prefetch(&(*this)[index]);
    asm volatile("");  // Or g++ finds that its callers do nothing, and drops them.
  }
  const T& back() const { return (*this)[size_ - 1]; }
  T& edit(std::size_t index) { return own(slot(index / kPageSize))[index % kPageSize]; }

  void push_back(const T& item) {
    if (size_ == books_.size() * kBookSize) books_.emplace_back();
    edit(size_++) = item;
  }
  void pop_back() { --size_; }
  /// Frees the page that holds `index`; its items read as blank afterwards.
  void release_page_of(std::size_t index) { slot(index / kPageSize).reset(); }
  /// Makes one page the same as another array's.
  void share_page(std::size_t number, const PagedArray& other) {
    if (page(number) == other.page(number)) return;
    const Book* theirs = other.book(number / kBookPages);
    slot(number) = theirs != nullptr ? (*theirs)[number % kBookPages] : nullptr;
  }
  /// The same for the whole book that a page is in.
  void share_book(std::size_t number, const PagedArray& other) {
    const std::size_t shelved = number / kBookPages;
    books_[shelved] = shelved < other.books_.size() ? other.books_[shelved] : nullptr;
  }
  bool shares_book(std::size_t number, const PagedArray& other) const {
    return book(number / kBookPages) == other.book(number / kBookPages);
  }

  std::size_t page_count() const { return (size_ + kPageSize - 1) / kPageSize; }
  /// Null for a page that was never written.
  const Page* page(std::size_t number) const { return page_in(book(number / kBookPages), number); }

  /// What a copy costs before either side writes.
  std::size_t copy_bytes() const { return books_.size() * sizeof(books_[0]); }
  std::size_t bytes_not_shared_with(const PagedArray& other) const {
    std::size_t bytes = 0;
    for (std::size_t number = 0; number < books_.size(); ++number) {
      if (book(number) == nullptr || book(number) == other.book(number)) continue;
      bytes += sizeof(Book);
      for (std::size_t i = number * kBookPages; i < (number + 1) * kBookPages; ++i)
        bytes += page(i) != nullptr && page(i) != other.page(i) ? sizeof(Page) : 0;
    }
    return bytes;
  }

 private:
  static constexpr T kBlank{};
  static constexpr std::size_t kBookSize = kBookPages * kPageSize;
  using Book = std::array<std::shared_ptr<Page>, kBookPages>;

  static const Page* page_in(const Book* held, std::size_t number) {
    return held != nullptr ? (*held)[number % kBookPages].get() : nullptr;
  }
  const Book* book(std::size_t number) const { return number < books_.size() ? books_[number].get() : nullptr; }
  std::shared_ptr<Page>& slot(std::size_t number) { return own(books_[number / kBookPages])[number % kBookPages]; }

  template <class Part>
  static Part& own(std::shared_ptr<Part>& held) {
    if (held.use_count() != 1) [[unlikely]]
      unshare(held);
    return *held;
  }
  [[gnu::noinline]] static void unshare(std::shared_ptr<Page>& held) {
    held = held ? std::make_shared<Page>(*held) : std::make_shared<Page>();
  }
  [[gnu::noinline]] static void unshare(std::shared_ptr<Book>& held) {
    held = with_deferred_free(held ? std::make_unique<Book>(*held) : std::make_unique<Book>());
  }

  std::vector<std::shared_ptr<Book>> books_;
  std::size_t size_ = 0;
};

}  // namespace pathscope
