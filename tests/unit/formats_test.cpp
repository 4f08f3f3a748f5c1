#include <gmock/gmock.h>

#include "core/formats/text_file.h"
#include "core/grid/files/map_file.h"
#include "core/grid/files/text_map.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using namespace std::string_literals;

TEST(TextMap, ReadsEverySymbol) { EXPECT_EQ(write_text_map(problem_of("s.0#@/Xx1g9")), "S..##\n###G9\n"); }

TEST(TextMap, FilesAsPeopleSaveThemReadTheSame) {
  const Map clean = must(read_text_map("S.#\n.2G\n"));
  for (const char* saved :
       {"S.#\r\n.2G\r\n", "S.#\r.2G\r", "\xEF\xBB\xBFS.#\n.2G", "S.#  \n.2G\t\n", "\n\nS.#\n\n.2G\n \n",
        "  S.#\n  .2G\n", "My maze\nS.#\n.2G\n", "# Level 12\n\nS.#\n.2G\n", "Map\nS.#\n.2G\n", "迷宫\nS.#\n.2G\n"}) {
    EXPECT_EQ(read_text_map(saved), clean) << saved;
  }
}

TEST(TextMap, ErrorsNameThePlaceAndTheCause) {
  EXPECT_EQ(error_in(read_text_map("S..\n\n.G\n")), "row 2 is shorter than another, or has a space in it");
  EXPECT_EQ(error_in(read_text_map("S.G\n.S.\n")), "line 2, column 2: a second start S; the first is at 0,0");
  EXPECT_EQ(error_in(read_text_map("SGG\n")), "line 1, column 3: a second goal G; the first is at 1,0");
  EXPECT_THAT(error_in(read_text_map("S.G\n.é.\n")), StartsWith("line 2, column 2: unknown symbol 'é'"));
  EXPECT_EQ(error_in(read_text_map(" \n")), "the file is empty");
  EXPECT_THAT(error_in(read_text_map("\xFF\xFES\0.\0G\0"s)), HasSubstr("UTF-16"));
  EXPECT_THAT(error_in(read_text_map(std::string(4097, '.'))), HasSubstr("the limit is 4096"));
}

TEST(TextMap, AMistypedFirstRowIsNotTakenForATitle) {
  for (const char* mistyped : {".q..\nS..G\n", "qqqq\nS..G\n", ".q.,.\nS...G\n", "..q..\nS..G\n"}) {
    EXPECT_THAT(error_in(read_map(mistyped)), AllOf(StartsWith("line 1, "), HasSubstr("'q'"))) << mistyped;
  }
}

TEST(WellFile, RestsOnTheFloor) {
  const WellFile file = must(read_well("A tuck\r\n_t#**.....\r\nXX.**....L\r\n"));
  EXPECT_EQ(write_well(file), ".XX**.....\nXX.**....X\n");
  EXPECT_EQ(file.target, (Placement{{{3, 18}, {4, 18}, {3, 19}, {4, 19}}}));
}

TEST(WellFile, ErrorsNameThePlaceAndTheCause) {
  EXPECT_EQ(error_in(read_well("XXXXXXXXX.\nXXX\n")), "line 2, column 4: this row has 3 cells; a well is 10 wide");
  EXPECT_THAT(error_in(read_well("XXXX?XXXX.\n")), StartsWith("line 1, column 5: unknown symbol '?'"));
  EXPECT_EQ(error_in(read_well("***.......\n")), "line 1: the target has 3 cells marked *; it needs 4");
  EXPECT_THAT(error_in(read_well("**.**.....\n")), HasSubstr("not the shape of any piece"));
  std::string tall;
  for (int row = 0; row < 41; ++row) tall += "X.........\n";
  EXPECT_EQ(error_in(read_well(tall)), "the well has 41 rows; the limit is 40");
}

TEST(Files, AFailedWriteSaysWhyAndLeavesNothing) {
  const TempFolder folder;
  std::filesystem::create_directory(folder.path() / "taken");
  EXPECT_THAT(error_in(write_file(folder.path() / "taken", "x")), StartsWith("cannot write it: "));
  EXPECT_EQ(error_in(write_file(folder.path() / "missing" / "map.txt", "x")),
            "cannot write it: no such file or directory");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace pathscope::test
