#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/picture/colour.h"
#include "core/picture/geometry.h"

namespace pathscope {

/// Inter, Inter SemiBold and JetBrains Mono.
enum class Face : std::uint8_t { Regular, Bold, Mono };
enum class Align : std::uint8_t { Left, Centre, Right };

/// A drawing as a list of shapes, back to front. The window and every file format draw the same one.
struct Figure {
  struct Box {
    Area area;
    Colour colour = 0;
    float radius = 0;   ///< Of its corners; at most half of its shorter side.
    float outline = 0;  ///< The width of a line inside its edge; filled if 0.
  };

  struct Disc {
    Vec2 centre;
    float radius = 0;
    Colour colour = 0;
  };

  /// Through two or more points, with round ends and joints.
  struct Line {
    std::vector<Vec2> points;
    Colour colour = 0;
    float width = 1;
  };

  /// Separate straight lines that stop flat at their ends, such as the dashes of a dashed line.
  struct Segments {
    std::vector<Vec2> ends;  ///< Two for each.
    Colour colour = 0;
    float width = 1;
  };

  /// Filled, and convex. Its corners go clockwise.
  struct Polygon {
    std::vector<Vec2> corners;
    Colour colour = 0;
  };

  /// One line of text.
  struct Text {
    Vec2 at;  ///< Its left end, its middle or its right end, by `align`; half way up the line.
    std::string text;
    Colour colour = 0;
    float height = 18;  ///< Of the line, from the face's ascent to its descent.
    Face face = Face::Regular;
    Align align = Align::Left;

    /// What SVG and PDF call the font's size.
    float em() const { return height / (face == Face::Mono ? 1.32F : 1.21F); }
    float baseline() const { return at.y + em() * 0.36F; }
  };

  /// Opaque squares in rows, with sharp edges and nothing between them.
  struct Cells {
    Vec2 corner;
    float side = 1;
    int columns = 0;
    std::vector<Rgb> colours;

    int rows() const { return static_cast<int>(colours.size()) / columns; }
  };

  /// The shapes from here to the matching EndClip show only inside the area. Clips nest.
  struct BeginClip {
    Area area;
  };
  struct EndClip {};

  using Shape = std::variant<Box, Disc, Line, Segments, Polygon, Text, Cells, BeginClip, EndClip>;

  int width = 0;
  int height = 0;
  std::string title;
  Rgb background = palette::kPaper;
  std::vector<Shape> shapes;

  template <std::convertible_to<Shape> One>
  void add(One shape) {
    shapes.emplace_back(std::move(shape));
  }
};

}  // namespace pathscope
