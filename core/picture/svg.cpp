#include "core/picture/svg.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace pathscope {
namespace {

/// `property` is "fill" or "stroke".
std::string svg_paint(std::string_view property, Colour colour) {
  const std::string opaque = fmt::format(R"({}="#{:06x}")", property, rgb_of(colour));
  return opacity_of(colour) < 1 ? fmt::format(R"({} {}-opacity="{:.3g}")", opaque, property, opacity_of(colour))
                                : opaque;
}

std::string svg_stroke(Colour colour, float width) {
  return fmt::format(R"(fill="none" {} stroke-width="{:g}")", svg_paint("stroke", colour), width);
}

std::string svg_points(const std::vector<Vec2>& points) {
  std::string list;
  for (const Vec2 point : points) list += fmt::format("{:g},{:g} ", point.x, point.y);
  return list;
}

std::string element(const Figure::Box& box) {
  const Area area = box.area.inset(box.outline / 2);
  const float radius = std::min({box.radius - box.outline / 2, area.width() / 2, area.height() / 2});
  return fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="{:g}" {}/>)", area.min.x, area.min.y,
                     area.width(), area.height(), std::max(radius, 0.0F),
                     box.outline > 0 ? svg_stroke(box.colour, box.outline) : svg_paint("fill", box.colour));
}

std::string element(const Figure::Disc& disc) {
  return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" {}/>)", disc.centre.x, disc.centre.y, disc.radius,
                     svg_paint("fill", disc.colour));
}

std::string element(const Figure::Line& line) {
  return fmt::format(R"(<polyline points="{}" {} stroke-linecap="round" stroke-linejoin="round"/>)",
                     svg_points(line.points), svg_stroke(line.colour, line.width));
}

std::string element(const Figure::Segments& segments) {
  std::string path;
  for (std::size_t i = 0; i < segments.ends.size(); ++i)
    path += fmt::format("{}{:g} {:g}", i % 2 == 0 ? 'M' : 'L', segments.ends[i].x, segments.ends[i].y);
  return fmt::format(R"(<path d="{}" {}/>)", path, svg_stroke(segments.colour, segments.width));
}

std::string element(const Figure::Polygon& polygon) {
  return fmt::format(R"(<polygon points="{}" {}/>)", svg_points(polygon.corners), svg_paint("fill", polygon.colour));
}

std::string element(const Figure::Text& text) {
  std::string style;
  if (text.align != Align::Left)
    style += text.align == Align::Centre ? R"( text-anchor="middle")" : R"( text-anchor="end")";
  if (text.face == Face::Bold) style += R"( font-weight="600")";
  if (text.face == Face::Mono) style += R"( font-family="JetBrains Mono, monospace")";
  // Slide programs ignore dominant-baseline, so the baseline is placed by hand.
  return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:g}" {}{} xml:space="preserve">{}</text>)", text.at.x,
                     text.baseline(), text.em(), svg_paint("fill", text.colour), style, escape_markup(text.text));
}

/// An inner <svg> clips with no need of an id, which might clash with another figure's in the same page.
std::string element(const Figure::BeginClip& clip) {
  return fmt::format(R"(<svg x="{0:g}" y="{1:g}" width="{2:g}" height="{3:g}" viewBox="{0:g} {1:g} {2:g} {3:g}">)",
                     clip.area.min.x, clip.area.min.y, clip.area.width(), clip.area.height());
}

std::string element(Figure::EndClip /*end*/) { return "</svg>"; }

/// Only the start of the group that the cells go in.
std::string element(const Figure::Cells& cells) {
  return fmt::format(R"svg(<g transform="translate({:g} {:g}) scale({:g})" shape-rendering="crispEdges">)svg",
                     cells.corner.x, cells.corner.y, cells.side);
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

Task<std::string> to_svg(Figure figure) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="Inter, Arial, sans-serif">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0}" height="{1}" fill="#{3:06x}"/>)"
      "\n",
      figure.width, figure.height, escape_markup(figure.title), figure.background);
  Pace pace;
  for (std::size_t i = 0; i < figure.shapes.size(); ++i) {
    const double progress = fraction(i, figure.shapes.size());
    svg += std::visit([](const auto& shape) { return element(shape); }, figure.shapes[i]);
    if (const auto* cells = std::get_if<Figure::Cells>(&figure.shapes[i])) {
      const auto columns = static_cast<std::size_t>(cells->columns);
      for (std::size_t first = 0, end = 1; first < cells->colours.size(); first = end++) {
        while (end % columns != 0 && cells->colours[end] == cells->colours[first]) ++end;
        svg += fmt::format(R"(<path d="M{0} {1}h{2}v1h-{2}z" fill="#{3:06x}"/>)", first % columns, first / columns,
                           end - first, cells->colours[first]);
        if (pace.due()) co_yield progress;
      }
      svg += "</g>";
    }
    svg += '\n';
    if (pace.due(8)) co_yield progress;
  }
  co_return std::move(svg) + "</svg>\n";
}

}  // namespace pathscope
