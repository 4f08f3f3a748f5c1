#include "core/base/deferred_free.h"

#include <gtest/gtest.h>

#include "core/base/paged_array.h"

namespace pathscope::test {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-special-member-functions): none is ever copied.
struct Item {
  constexpr ~Item() {
    if (freed != nullptr) ++*freed;
  }
  int* freed = nullptr;
};

/// Each book adds one to `freed` when it goes.
PagedArray<Item> counted_books(std::size_t books, int& freed) {
  PagedArray<Item> array(books * kBookPages * kPageSize);
  for (std::size_t book = 0; book < books; ++book) array.edit(book * kBookPages * kPageSize).freed = &freed;
  return array;
}

TEST(DeferredFree, FreesAnArrayABookAtATime) {
  int freed = 0;
  DeferredFree deferred;
  counted_books(3, freed);
  for (int book = 0; book < 3; ++book) {
    EXPECT_EQ(freed, book);
    EXPECT_TRUE(deferred.work());
  }
  EXPECT_EQ(freed, 3);
  EXPECT_FALSE(deferred.work());
}

TEST(DeferredFree, NothingOutlivesItOrWaitsWithoutIt) {
  int freed = 0;
  {
    const DeferredFree deferred;
    with_deferred_free(std::make_unique<PagedArray<Item>>(counted_books(2, freed)));
    EXPECT_EQ(freed, 0);
  }
  EXPECT_EQ(freed, 2);
  counted_books(2, freed);
  EXPECT_EQ(freed, 4);
}

}  // namespace
}  // namespace pathscope::test
