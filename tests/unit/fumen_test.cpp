#include "core/tetris/files/fumen.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/formats/text_file.h"
#include "core/tetris/placements.h"
#include "tests/support/fixtures.h"

// Every fumen spelled out here was written or read by npm's tetris-fumen 1.1.3.
namespace pathscope::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kWithPlus = "v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC";
constexpr std::string_view kColoured = "v115@RhywBehlBeg0E8AezhJeVGJ";

std::string picture(const WellPage& page) { return write_well(page.file, Lettering::Coloured); }

TEST(Fumen, KeepsColoursAndMakesThePieceTheTarget) {
  const WellPage page = must(read_fumen(kColoured)).at(0);
  EXPECT_EQ(picture(page), "....*.....\n...***....\nTTT..LL..J\nXXXXX.IIII\n");
  EXPECT_EQ(must(write_fumen(page.file)), kColoured);
}

TEST(Fumen, PlacesEveryPieceInEveryTurn) {
  const std::vector<WellPage> pages =
      must(read_fumen("v115@vhbR3mJXfhWfZSfTSfLXfjWf7RfVXfNXfFXfdXfXSf?vXfHXffXfUSfMXfEXf8WfWXfOXfGXfeXfSXfKXfCXfaXf"));
  ASSERT_EQ(pages.size(), 28U);
  // Each turns about the cell 4,14. Only the I and the O have another centre in a fumen than here.
  const std::array<Square, 8> i_and_o{{{4, 14}, {3, 14}, {3, 13}, {4, 13}, {4, 14}, {4, 15}, {3, 15}, {3, 14}}};
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const Square at = i < i_and_o.size() ? i_and_o[i] : Square{4, 14};
    EXPECT_EQ(pages[i].file.target, cells_of(kPieces[i / 4], {at.x, at.y, kTurns[i % 4]})) << i;
  }
}

TEST(Fumen, APageLocksClearsRisesAndMirrors) {
  const std::vector<WellPage> pages =
      must(read_fumen("v115@RhBtHeV4DeD8AeD8glx5dYAlHxRAV3+ABEYf8BlYcR?ASom2AwngHBvhAAAA"));
  ASSERT_EQ(pages.size(), 2U);
  EXPECT_EQ(picture(pages[0]), "ZZ........\nSSSSSS****\n");
  EXPECT_EQ(picture(pages[1]), "........ZZ\nLXXXX.XXXX\n");
  EXPECT_EQ(pages[1].comment, "\u00E9\U0001F600 100%");
}

TEST(Fumen, EveryWayOfPastingGivesTheSamePages) {
  const std::vector<WellPage> clean = must(read_fumen(kWithPlus));
  EXPECT_EQ(clean.at(0).comment, "ZITL");
  for (const std::string_view pasted : {
           "m115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC",
           "d115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC",
           "https://example.org/?D115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC",
           "https://example.org/#v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC",
           "https://example.org/#?d=v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC&lng=ja",
           "https://example.org/a.html?fumen=v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa VWC#top",
           "https://me@example.org/?x=1&data=v115%409gF8DeF8%3FCeG8BeH8CeA8JeAgWEAa%2bVWC",
           "https://example.org/?to=%3Fv115%25409gF8DeF8CeG8BeH8CeA8JeAgWEAa%252BVWC",
           "v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa%20VWC",
           "\xEF\xBB\xBF  v115@9gF8DeF8?\r\nCeG8BeH8?CeA8Je \n  AgWEAa VWC?\n",
           "v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa \nVWC",
           "v115@9gF8DeF8? CeG8BeH8CeA8JeAgWEAa+VWC",
           "See [this](https://example.org/?v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC) one",
           "\"v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC\"",
           "It is v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC.",
       }) {
    EXPECT_EQ(read_well_pages(pasted).value_or(std::vector<WellPage>()), clean) << pasted;
  }
}

TEST(Fumen, ErrorsNameTheCause) {
  for (std::size_t length = 5; length < kWithPlus.size(); ++length)
    EXPECT_EQ(error_in(read_fumen(kWithPlus.substr(0, length))), "the fumen is truncated: it ends before page 1 does");
  EXPECT_EQ(error_in(read_fumen("v115@vhCAgHAAA")), "the fumen is truncated: it ends before page 3 does");
  EXPECT_THAT(error_in(read_fumen("v115@vhAAgH\u2026")), HasSubstr("truncated"));
  EXPECT_THAT(error_in(read_fumen("v115@vhAAgH%3")), HasSubstr("truncated"));
  EXPECT_EQ(error_in(read_fumen("v105@7eAA4G")), "fumen version 105 is not supported; only 115 and 110 are");
  EXPECT_THAT(error_in(read_fumen("vhAAgH")), HasSubstr("no version mark"));
  EXPECT_THAT(error_in(read_fumen("v115@vh*AAgH")), HasSubstr("character 3 after the @ is '*'"));
  EXPECT_THAT(error_in(read_fumen("v115@vhAAgH\nv115@vhAAgH")), HasSubstr("more than one"));
  EXPECT_THAT(error_in(read_fumen("v115@AAAAAAAA")), HasSubstr("no known colour"));
  EXPECT_THAT(error_in(read_fumen("v115@AevhAAgH")), HasSubstr("more cells than a well has"));
  EXPECT_THAT(error_in(read_fumen("v115@vhARAA")), HasSubstr("outside the well"));
}

TEST(Fumen, RefusesMorePagesThanTheLimit) {
  std::string text = "v115@";
  for (std::size_t page = 0; page < kMostFumenPages; ++page) text += "vhAAAA";
  EXPECT_EQ(must(read_fumen(text)).size(), kMostFumenPages);
  EXPECT_THAT(error_in(read_fumen(text + "vhAAAA")), HasSubstr("more pages than the limit"));
}

TEST(Fumen, WritesAsTheOtherToolsDo) {
  EXPECT_EQ(must(write_fumen({})), "v115@vhAAgH");
  const std::string wrapped = "v115@LgB8HeD8BeH8CeI8AeH8BeH8CeH8AeI8AeH8AeD8Je?AgH";
  EXPECT_EQ(must(write_fumen(must(read_fumen(wrapped)).at(0).file)), wrapped);
}

TEST(Fumen, RandomWellsComeBackTheSame) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    WellFile file{random_well(random)};
    for (int i = 0; i < 50; ++i) {
      const Square cell{random.below(kWellWidth), random.between(0, kBottomRow)};
      if (file.well.is_filled(cell)) file.colours.set(cell, static_cast<Piece>(random.below(7)));
    }
    std::vector<Placement> targets =
        reachable_placements({file.well, static_cast<Piece>(round % 7), TurnRules::Srs}, {});
    random.shuffle(targets);
    file.target = targets.at(0);
    ASSERT_EQ(must(write_fumen(file).and_then(read_fumen)), std::vector{WellPage{file}});
    ASSERT_EQ(must(read_well(write_well(file, Lettering::Coloured))), file);
  }
}

TEST(Fumen, APlanIsAPageForEachWaypoint) {
  const WellFile file = well_example("case-3.well");
  std::vector<Waypoint> waypoints = must(parse_waypoints("9,10,L 4,18,0,v"));
  waypoints.insert(waypoints.begin(), 130, Waypoint{});  // More than one count of repeats can cover.
  const std::vector<WellPage> pages = must(write_fumen(file.stack(), Piece::L, waypoints).and_then(read_fumen));
  ASSERT_EQ(pages.size(), waypoints.size());
  for (std::size_t i = 0; i < pages.size(); ++i)
    EXPECT_EQ(pages[i].file, (WellFile{file.well, cells_of(Piece::L, waypoints[i].aim)}));
  EXPECT_EQ(pages.back().comment, "Waypoint 132 of 132: 4,18,0, vertical first");
}

TEST(Fumen, RefusesToWriteWhatItCannotHold) {
  WellFile tall;
  tall.well.set({0, -4}, true);
  EXPECT_EQ(error_in(write_fumen(tall)), "the stack is 24 rows high, and a fumen holds 23");
  EXPECT_THAT(error_in(write_fumen({}, Piece::T, must(parse_waypoints("0,5,0")))), HasSubstr("0,5,0 lies outside"));
}

/// From tetris-fumen's "T,reverse,3,1": a turn about a cell, with y up.
Placement cells_named(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  const Piece piece = must(parse_name<Piece>(parts.at(0)));
  const std::size_t quarters = must(parse_choice(parts.at(1), names("spawn", "right", "reverse", "left")));
  Placement cells = shape_of(piece, Turn::Spawn);
  for (Square& cell : cells) {
    for (std::size_t i = 0; i < quarters; ++i) cell = {-cell.y, cell.x};
    cell.x += static_cast<int>(must(parse_integer(parts.at(2), 0, 9)));
    cell.y += kBottomRow - static_cast<int>(must(parse_integer(parts.at(3), 0, 22)));
  }
  std::ranges::sort(cells, {}, [](Square cell) { return std::pair(cell.y, cell.x); });
  return cells;
}

TEST(Fumen, PublishedStrings) {
  if (!data_path("fumens.tsv")) GTEST_SKIP() << "PATHSCOPE_DATA is not set";
  const std::string table = must(read_file(must(data_path("fumens.tsv"))));
  const std::vector<std::string_view> lines = words(table, "\n");
  ASSERT_GT(lines.size(), 1U);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> fields = split(line, '\t');
    SCOPED_TRACE(fields.at(1));
    const std::vector<WellPage> pages = must(read_fumen(fields.at(1)));
    EXPECT_EQ(std::to_string(pages.size()), fields.at(4));
    std::string rows(fields.at(5).empty() ? ".........." : fields.at(5));
    std::ranges::replace(rows, '/', '\n');
    EXPECT_EQ(pages[0].file.stack(), must(read_well(rows)).stack());
    const bool has_target = !fields.at(7).empty() && pages[0].file.well.fits(cells_named(fields.at(7)));
    EXPECT_EQ(pages[0].file.target, has_target ? std::optional(cells_named(fields.at(7))) : std::nullopt);
    EXPECT_EQ(pages[0].comment, nlohmann::json::parse(fields.at(8)).get<std::string>());
  }
}

}  // namespace
}  // namespace pathscope::test
