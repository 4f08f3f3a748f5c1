#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/picture/figure.h"

namespace pathscope {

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

  /// Until the spaces draw Figures themselves.
  operator Figure() const {
    Figure figure{.width = width, .height = height, .title = title, .shapes = {}};
    for (const auto& each : shapes) {
      if (const auto* box = std::get_if<shape::Box>(&each)) {
        const Vec2 corner{box->corner.x, box->corner.y};
        figure.add(Figure::Box{
            {corner, corner + Vec2{box->size.x, box->size.y}}, rgb(box->colour), box->radius, box->outline});
      } else if (const auto* line = std::get_if<shape::Line>(&each)) {
        Figure::Line same{{}, rgb(line->colour), line->width};
        for (const Spot spot : line->points) same.points.push_back({spot.x, spot.y});
        figure.add(std::move(same));
      } else if (const auto* text = std::get_if<shape::Text>(&each)) {
        figure.add(Figure::Text{{text->at.x, text->at.y},
                                text->text,
                                rgb(text->colour),
                                text->size * 1.21F,
                                text->bold ? Face::Bold : Face::Regular,
                                text->centred ? Align::Centre : Align::Left});
      } else if (const auto* cells = std::get_if<shape::Cells>(&each)) {
        figure.add(Figure::Cells{{cells->corner.x, cells->corner.y}, cells->side, cells->columns, cells->colours});
      }
    }
    return figure;
  }
};

}  // namespace pathscope
