#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "app/model/workspace.h"
#include "core/grid/files/map_file.h"
#include "core/grid/files/text_map.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using namespace std::string_literals;

/// With `/` between the rows, or else the error.
std::string drawn(std::string_view bytes) {
  const Result<Map> map = read_map(bytes);
  if (!map) return map.error();
  std::string rows = write_map(*map, MapFormat::Text).bytes;
  rows.pop_back();
  std::ranges::replace(rows, '\n', '/');
  return rows;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  std::string changed(text);
  for (std::size_t at = 0; (at = changed.find(old, at)) != std::string::npos; at += with.size())
    changed.replace(at, old.size(), with);
  return changed;
}

/// The ways in which editors and people change a file without meaning anything by it.
std::vector<std::string> as_people_save(const std::string& clean) {
  return {replaced(clean, "\n", "\r\n"),
          replaced(clean, "\n", "\r"),
          "\xEF\xBB\xBF" + clean,
          clean.substr(0, clean.size() - 1),
          replaced(clean, "\n", "  \n"),
          "\n" + replaced(clean, "\n", "\n\n"),
          "Maze for week 3\n" + clean,
          "迷宫\n\n" + clean,
          lower_case(clean),
          "\xEF\xBB\xBFMy maze\r\n" + replaced(clean, "\n", " \r\n") + "\r\n"};
}

TEST(MapFiles, EveryFormReadsTheSameHoweverItWasSaved) {
  const std::vector<std::pair<std::string, std::string>> forms{
      {"S.#.\n.2X.\n#..G\n", "S.#./.2#./#..G"},
      {"S,0,1,0\n0,2,1,0\n1,0,0,G\n", "S.#./.2#./#..G"},
      {"S,,#,\n,2,#,\n#,,,G\n", "S.#./.2#./#..G"},
      {"S;0;1;0\n0;2;1;0\n1;0;0;G\n", "S.#./.2#./#..G"},
      {"S\t\t#\t\n\t2\t#\t\n#\t\t\tG\n", "S.#./.2#./#..G"},
      {"S . # .\n.  2 # .\n# . . G\n", "S.#./.2#./#..G"},
      {"\"S\",\"\",\"#\",\"\"\n\"\",\"2\",\"#\",\"\"\n\"#\",\"\",\"\",\"G\"\n", "S.#./.2#./#..G"},
      {"S, 0, 1, 0\n0, 2, 1, 0\n1, 0, 0, G\n", "S.#./.2#./#..G"},
      {"0.0,1.0\n1.000e+00,0.0\n", ".#/#."},
      {"%%%%%\n%P %%\n%  .%\n%%%%%\n", "#####/#S.##/#..G#/#####"},
      {"type octile\nheight 2\nwidth 4\nmap\n.G@T\nSOW.\n", "..##/.##."},
  };
  for (const auto& [clean, map] : forms) {
    EXPECT_EQ(drawn(clean), map) << clean;
    for (const std::string& saved : as_people_save(clean)) EXPECT_EQ(drawn(saved), map) << saved;
  }
}

TEST(MapFiles, ASpreadsheetsMarginsAndTitleAreNotCells) {
  EXPECT_EQ(drawn("My maze,,,,\n,,,,\n,S,0,1,\n,0,0,G,\n,,,,\n"), "S.#/..G");
  EXPECT_EQ(drawn("sep=;\nS;;#\n;;G\n"), "S.#/..G");
  EXPECT_EQ(drawn("S,,#\n,,\n,,G\n"), "S.#/.../..G");
}

TEST(MapFiles, AFaultIsNamedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"S,0,0\n0,G\n0,0,0\n", "line 2, column 4: this row has 2 cells, but the first has 3"},
      {"S,0,0\n0,0,G\n0,0", "line 3, column 4: this row has 2 cells, but the first has 3; is the file cut short?"},
      {"S;0;0\n0;S;G\n", "line 2, column 3 (cell 2): a second start S"},
      {"S,0,0\n0,wall,G\n", "line 2, column 3 (cell 2): unknown symbol 'wall'"},
      {"0,q,0\nS,0,G\n", "line 1, column 3 (cell 2): unknown symbol 'q'"},
      {"%%%%\n%PP%\n%%%%\n", "line 2, column 3: a second start P"},
      {"%%%%\n%P?%\n%%%%\n", "line 2, column 3: unknown symbol '?'"},
      {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "line 6, column 1: the header gives a height of 3"},
      {"type octile\nheight 1\nwidth 2\nmap\n...\n", "line 5, column 3: the header gives a width of 2"},
      {"type octile\nheight 99999999\nwidth 2\nmap\n..\n", "line 2: the height"},
      {"Caf\xE9\nS.G\n", "line 1, column 4: this is another encoding"},
      {"\xFF\xFES\0.\0G\0"s, "line 1, column 4: this is binary data or UTF-16"},
      {"PK\x03\x04\x14\0\0\0"s, "line 1, column 6: this is binary data"},
  };
  for (const auto& [bytes, error] : faults) EXPECT_THAT(drawn(bytes), StartsWith(error));
}

TEST(MapFiles, OneMistypedSymbolAnywhereIsAnErrorOnItsLine) {
  for (const std::string clean : {"#.#.\nS.#.\n...G\n", "1,0,1\nS,0,1\n0,0,G\n", "%%%%\n%P.%\n%%%%\n"}) {
    for (std::size_t at = 0; at < clean.size(); ++at) {
      if (clean[at] == '\n' || clean[at] == ',') continue;
      std::string mistyped = clean;
      mistyped[at] = 'q';
      const auto line = 1 + std::ranges::count(clean.substr(0, at), '\n');
      EXPECT_THAT(drawn(mistyped), AllOf(StartsWith(fmt::format("line {}, ", line)), HasSubstr("'q'"))) << mistyped;
    }
  }
}

std::string png_of(int width, int height, const std::vector<std::uint8_t>& rgba) {
  std::string png;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, width, height, 4, rgba.data(), 0);
  return png;
}

TEST(PngMap, DarkIsAWallAndTransparentIsNot) {
  EXPECT_EQ(drawn(png_of(5, 1, {0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 0, 20, 20, 140, 255, 250, 240, 90, 255})),
            "#..#.");
}

TEST(PngMap, RefusesWhatItsHeaderOnlyClaims) {
  const std::string png = png_of(2, 1, {0, 0, 0, 255, 9, 9, 9, 255});
  for (std::size_t length = 8; length < png.size(); ++length)
    EXPECT_THAT(drawn(png.substr(0, length)), HasSubstr("cut short"));
  constexpr std::size_t kWidthField = 16;
  EXPECT_EQ(drawn(std::string(png).replace(kWidthField, 4, "\x7F\xFF\xFF\xFF")),
            "the map is 2147483647 by 1; the limit is 4096 by 4096");
  const std::string large = png_of(256, 256, std::vector<std::uint8_t>(std::size_t{256} * 256 * 4));
  EXPECT_THAT(drawn(std::string(large).replace(kWidthField, 8, "\0\0\0\1\0\0\0\1"s)),
              HasSubstr("do not fit its header"));
}

TEST(MapFiles, SavingSaysWhatTheFormatCannotHold) {
  const Map weighted = must(read_map("S2#G"));
  EXPECT_EQ(write_map(weighted, MapFormat::Csv).bytes, "S,2,#,G\n");
  EXPECT_EQ(write_map(weighted, MapFormat::Csv).loss, "");
  EXPECT_EQ(write_map(weighted, MapFormat::MovingAi).bytes, "type octile\nheight 1\nwidth 4\nmap\n..@.\n");
  EXPECT_EQ(write_map(weighted, MapFormat::Png).loss, "a PNG cannot hold S or G or weights");
  EXPECT_EQ(write_map(must(read_map(".#")), MapFormat::Png).loss, "");
}

TEST(MapFiles, TheCommandLineConvertsUnderAnyName) {
  const TempFolder folder;
  const std::string from = folder.write("迷宫 one.LAY", "%%%%\n%P.%\n%%%%\n");
  const std::string to = (folder.path() / "迷宫 two.MAP").string();
  EXPECT_EQ(run_cli({"convert", from, "-o", to}).err, "pathscope: warning: a Moving AI map cannot hold S or G\n");
  EXPECT_EQ(run_cli({"convert", to, "--start", "2,1", "--goal", "1,1"}).out, "####\n#GS#\n####\n");
  EXPECT_THAT(run_cli({"convert", from, "-o", to + ".xlsx"}).err, HasSubstr("saved as .txt, .csv, .map or .png"));
  EXPECT_THAT(run_cli({"solve", folder.write("bad.csv", "S,0\n0,?\n")}).err, HasSubstr("bad.csv: line 2, column 3"));
}

TEST(Limits, AreRefusedByName) {
  const std::string row = std::string(4096, '.') + '\n';
  EXPECT_EQ(must(read_map(row)).grid.width(), 4096);
  EXPECT_THAT(drawn('.' + row), HasSubstr("4096"));
  EXPECT_THAT(drawn("0," + replaced(replaced(row, ".\n", "0"), ".", "0,")), HasSubstr("the map is 4097 by 1"));
  EXPECT_THAT(drawn(replaced(row, ".", ".\n") + ".\n"), HasSubstr("the limit is 4096 by 4096"));
  EXPECT_THAT(drawn(replaced(row, ".", ".\n.\n.\n")), HasSubstr("more rows than the limit of 4096"));

  const TempFolder folder;
  const std::string huge = folder.write("huge.txt", "");
  std::filesystem::resize_file(huge, kMaxFileBytes + 1);
  EXPECT_THAT(error_in(Workspace().open_file(huge)),
              HasSubstr("huge.txt: the file is larger than the limit of 128 MiB"));
  EXPECT_THAT(run_cli({"plan", "-"}, "v115@" + std::string(std::size_t{5} << 20U, 'A')).err, HasSubstr("limit"));
}

}  // namespace
}  // namespace pathscope::test
