#include <gtest/gtest.h>

#include "core/base/text.h"

namespace pathscope::test {
namespace {

TEST(Excerpt, IsValidTextWhateverItQuotes) {
  EXPECT_EQ(excerpt(":\x9F"), "':\uFFFD'");
  EXPECT_EQ(excerpt("é\n"), "'é?'");
}

}  // namespace
}  // namespace pathscope::test
