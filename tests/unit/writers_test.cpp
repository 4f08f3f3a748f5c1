// The picture writers, against geometry worked out by hand and against Poppler's reading of the PDF.

#include <gmock/gmock.h>

#include <numbers>
#include <pugixml.hpp>

#include "app/model/embedded.h"
#include "core/base/text.h"
#include "core/formats/file.h"
#include "core/picture/pdf.h"
#include "core/picture/raster.h"
#include "core/picture/svg.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

constexpr Colour kInk = rgb(0);
constexpr int kSheet = 100;

Typefaces test_faces() {
  return {embedded::font("Inter-Regular.otf"),
          embedded::font("Inter-SemiBold.otf"),
          embedded::font("JetBrainsMono-Regular.ttf"),
          {embedded::font("fontawesome-webfont.ttf")}};
}

Figure sheet_of(std::vector<Figure::Shape> shapes) { return {.width = kSheet, .height = kSheet, .shapes = shapes}; }

/// What one of Poppler's programs prints about a PDF, complaints included. `after` follows the file's name.
std::string poppler(std::string_view command, const std::vector<Figure>& pages, std::string_view after = "") {
  const TempFolder folder;
  const std::string pdf = folder.write("a.pdf", to_pdf(pages, test_faces()).finish());
  const std::string line = fmt::format("{0} '{1}' {2} >'{1}.out' 2>&1", command, pdf, after);
  EXPECT_EQ(std::system(line.c_str()), 0) << line;
  return must(read_file(pdf + ".out"));
}

/// At ten pixels a unit, since Poppler moves straight edges to whole pixels.
constexpr int kZoom = 10;

Raster through_pdf(const Figure& figure) {
  const std::string ppm = poppler(fmt::format("pdftoppm -r {}", 96 * kZoom), {figure});
  Raster raster{figure.width * kZoom, figure.height * kZoom, {}};
  const std::string head = fmt::format("P6\n{} {}\n255\n", raster.width, raster.height);
  EXPECT_EQ(ppm.substr(0, head.size()), head);
  const auto byte = [&](std::size_t at) { return Rgb{static_cast<unsigned char>(ppm[at])}; };
  for (std::size_t at = head.size(); at + 2 < ppm.size(); at += 3)
    raster.pixels.push_back(byte(at) << 16U | byte(at + 1) << 8U | byte(at + 2));
  return raster;
}

/// In square units of black.
double ink_on(const Raster& raster) {
  double ink = 0;
  for (const Rgb pixel : raster.pixels) ink += 1 - (pixel & 0xFFU) / 255.0;
  return ink * kSheet * kSheet / static_cast<double>(raster.pixels.size());
}

TEST(Writers, EachShapeCoversItsAreaInAnImageAndInAPdf) {
  constexpr double kPi = std::numbers::pi;
  const Area square{{10, 10}, {70, 70}};
  Figure::Line long_line{{}, kInk, 10};
  for (int i = 0; i <= 512; ++i) long_line.points.push_back({10 + static_cast<float>(i) / 8, 50});
  const std::vector<std::pair<std::vector<Figure::Shape>, double>> cases{
      {{Figure::Box{square, kInk}}, 3600},
      {{Figure::Box{square, faded(kInk, 0.4F)}}, 1440},
      {{Figure::Box{square, kInk, 20}}, 3600 - 1600 + kPi * 400},
      {{Figure::Box{square, kInk, 999, 10}}, kPi * (900 - 400)},
      {{Figure::Box{square, kInk, 0, 10}}, 3600 - 1600},
      {{Figure::Disc{{50, 50}, 30, kInk}}, kPi * 900},
      {{Figure::Line{{{20, 20}, {50, 60}}, kInk, 20}}, 1000 + kPi * 100},
      {{long_line}, 640 + kPi * 25},
      {{Figure::Segments{{{20, 20}, {50, 60}, {80, 10}, {80, 40}}, kInk, 20}}, 1600},
      {{Figure::Polygon{{{0, 0}, {80, 0}, {0, 50}}, kInk}}, 2000},
      {{Figure::BeginClip{square}, Figure::BeginClip{{{40, 0}, {100, 100}}}, Figure::Disc{{}, 900, kInk},
        Figure::EndClip{}, Figure::EndClip{}, Figure::Box{{{80, 80}, {90, 90}}, kInk}},
       1900},
      {{Figure::Line{}, Figure::Polygon{}, Figure::Box{}, Figure::Cells{.columns = 1}, Figure::Text{.height = 0}}, 0},
  };
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto& [shapes, area] = cases[i];
    EXPECT_NEAR(ink_on(rasterise(sheet_of(shapes), test_faces(), 2).finish()), area, area / 100) << i;
    EXPECT_NEAR(ink_on(through_pdf(sheet_of(shapes))), area, area / 50) << i;
  }
}

TEST(Writers, CellsOfAnySizeKeepTheirColoursAndShowNoSeams) {
  Random random(1);
  for (const float side : {1.0F, 2.5F, 7.37F}) {
    Figure::Cells cells{{3.3F, 4.4F}, side, 12, {}};
    for (int i = 0; i < 120; ++i) cells.colours.push_back(random.percent(50) ? 0x102030 : 0x403020);
    for (const Raster& raster :
         {rasterise(sheet_of({cells}), test_faces(), kZoom).finish(), through_pdf(sheet_of({cells}))}) {
      const auto at = [&](float x, float y) {
        const Vec2 place = (cells.corner + Vec2{x, y} * side) * kZoom;
        return raster.pixels.at(static_cast<std::size_t>(place.y) * raster.width + static_cast<std::size_t>(place.x));
      };
      for (int i = 0; i < 120; ++i) {
        const auto [y, x] = std::div(i, 12);
        ASSERT_EQ(at(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F), cells.colours[i]) << side;
      }
      for (int i = 20; i < 980; ++i)
        ASSERT_LE(at(static_cast<float>(i) / 100, static_cast<float>(i) / 100) & 0xFFU, 0x30U) << side;
      EXPECT_EQ(at(12.3F, 5), palette::kPaper);
    }
  }
}

TEST(Writers, TextIsAsWideAsItIsMeasured) {
  // Every character of JetBrains Mono is six tenths of its size wide.
  const Figure::Text mono{.text = "iiWé", .face = Face::Mono};
  EXPECT_FLOAT_EQ(test_faces().width_of(mono), 4 * 0.6F * mono.em());
  for (const Face face : {Face::Regular, Face::Bold, Face::Mono}) {
    const Figure::Text text{{90, 50}, "H\uF00Céö H", kInk, 18, face, Align::Right};
    for (const Raster& raster :
         {rasterise(sheet_of({text}), test_faces(), kZoom).finish(), through_pdf(sheet_of({text}))}) {
      std::vector<float> inked;
      for (int x = 0; x < raster.width; ++x) {
        if (raster.pixels.at(50 * kZoom * raster.width + x) == 0) inked.push_back(static_cast<float>(x) / kZoom);
      }
      ASSERT_FALSE(inked.empty());
      EXPECT_NEAR(inked.front(), 91 - test_faces().width_of(text), 1);
      EXPECT_NEAR(inked.back(), 89, 1);
    }
  }
}

TEST(Writers, APdfHasItsPagesItsFontsAndItsWords) {
  const auto page = [](std::string words, Face face) {
    return Figure{
        1280, 720, "Où (est) \\G?", palette::kPaper, {Figure::Text{{9, 50}, std::move(words), kInk, 18, face}}};
  };
  const std::vector pages{page("Où va (A*) \\ → G?", Face::Regular), page("Поиск \uF00C", Face::Bold),
                          page("g=1.00 \xFF\uFFFF.", Face::Mono)};
  const std::string text = poppler("pdftotext -enc UTF-8", pages, "-");
  EXPECT_THAT(words(text, "\n\f"), testing::ElementsAre("Où va (A*) \\ → G?", "Поиск \uF00C", "g=1.00 \uFFFD\uFFFD."));
  const std::string facts = poppler("pdfinfo -enc UTF-8", pages);
  EXPECT_THAT(facts, AllOf(testing::ContainsRegex("Pages: +3"), testing::HasSubstr("960 x 540 pts"),
                           testing::HasSubstr("Où (est) \\G?"), Not(testing::HasSubstr("CreationDate"))));
  for (const std::string name : {"Inter-Regular", "Inter-SemiBold", "JetBrainsMono-Regular", "FontAwesome"})
    EXPECT_THAT(poppler("pdffonts", pages), testing::ContainsRegex(name + "[^\n]* yes yes yes"));
}

TEST(Writers, AnSvgIsXmlWhateverItsTextHolds) {
  const std::string svg =
      to_svg(sheet_of({Figure::BeginClip{{{1, 2}, {4, 6}}}, Figure::Text{{}, "<a>\x01\xFF\uFFFF", faded(kInk, 0.2F)},
                       Figure::EndClip{}}))
          .finish();
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(svg.c_str()));
  const pugi::xml_node clip = document.child("svg").child("svg");
  EXPECT_STREQ(clip.attribute("viewBox").value(), "1 2 3 4");
  EXPECT_STREQ(clip.child_value("text"), "<a> \uFFFD\uFFFD");
  EXPECT_STREQ(clip.child("text").attribute("fill-opacity").value(), "0.2");
}

TEST(Writers, WhatIsNotAFontIsRefused) { EXPECT_THROW(Typefaces("a", "b", "c"), std::invalid_argument); }

}  // namespace
}  // namespace pathscope::test
