#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace pathscope {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// One colour means one thing everywhere: in the window's light theme and in every export.
namespace palette {
inline constexpr Rgb kPaper = 0xFFFFFF;
inline constexpr Rgb kText = 0x1F2733;
inline constexpr Rgb kMuted = 0x5B6778;
inline constexpr Rgb kStart = 0xF6C667;
inline constexpr Rgb kSearched = 0xA9D6F2;
inline constexpr Rgb kPath = 0x0072B2;
inline constexpr Rgb kGoal = 0x009E73;
inline constexpr Rgb kTrap = 0xD55E00;
inline constexpr Rgb kWall = 0x2B3442;
inline constexpr Rgb kGround = 0xFBFCFE;
inline constexpr Rgb kHeavy = 0x8A6A45;
inline constexpr Rgb kGridLine = 0xE1E6EC;
inline constexpr Rgb kStack = 0x8792A2;
inline constexpr Rgb kPiece = 0xE69F00;
}  // namespace palette

/// `amount` of the way from one colour to the other. Each byte is mixed by itself.
constexpr std::uint32_t mix(std::uint32_t from, std::uint32_t to, float amount) {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const auto a = static_cast<int>(from >> shift & 0xFFU);
    const auto b = static_cast<int>(to >> shift & 0xFFU);
    mixed |= static_cast<std::uint32_t>(a + static_cast<int>(static_cast<float>(b - a) * amount)) << shift;
  }
  return mixed;
}

struct Spot {
  float x = 0;
  float y = 0;
};

namespace shape {

struct Box {
  Spot corner;
  Spot size;
  Rgb colour = 0;
  float radius = 0;
  float outline = 0;  ///< The width of a line inside its edge; filled if 0.
};

/// With round ends and joints.
struct Line {
  std::vector<Spot> points;
  Rgb colour = 0;
  float width = 1;
};

struct Text {
  Spot at;  ///< Its left end, or its middle if centred; half way up the capitals.
  std::string text;
  float size = 14;
  Rgb colour = palette::kText;
  bool centred = false;
  bool bold = false;
};

/// Squares in rows, with grid lines between them if they are large enough.
struct Cells {
  Spot corner;
  float side = 1;
  int columns = 0;
  std::vector<Rgb> colours;

  int rows() const { return static_cast<int>(colours.size()) / columns; }
  bool has_lines() const { return side >= 6; }
};

}  // namespace shape

/// A drawing on white, back to front, that can be written as SVG or rasterised.
struct Picture {
  int width = 0;
  int height = 0;
  std::string title;
  std::vector<std::variant<shape::Box, shape::Line, shape::Text, shape::Cells>> shapes;

  template <class Shape>
  void add(Shape shape) {
    shapes.emplace_back(std::move(shape));
  }
  /// A disc with a letter or a number in it.
  void add_badge(Spot centre, float radius, std::string label, Rgb colour) {
    add(shape::Box{{centre.x - radius, centre.y - radius}, {2 * radius, 2 * radius}, colour, radius});
    add(shape::Text{centre, std::move(label), radius * 1.2F, palette::kPaper, true, true});
  }
};

}  // namespace pathscope
