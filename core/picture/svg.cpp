#include "core/picture/svg.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

std::string element(const shape::Box& box) {
  const float in = box.outline / 2;
  const std::string paint =
      box.outline > 0 ? fmt::format(R"(fill="none" stroke="#{:06x}" stroke-width="{:g}")", box.colour, box.outline)
                      : fmt::format(R"(fill="#{:06x}")", box.colour);
  return fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="{:g}" {}/>)", box.corner.x + in,
                     box.corner.y + in, box.size.x - 2 * in, box.size.y - 2 * in, box.radius, paint);
}

std::string element(const shape::Line& line) {
  std::string points;
  for (const Spot point : line.points) points += fmt::format("{:g},{:g} ", point.x, point.y);
  return fmt::format(
      R"(<polyline points="{}" fill="none" stroke="#{:06x}" stroke-width="{:g}" stroke-linecap="round" stroke-linejoin="round"/>)",
      points, line.colour, line.width);
}

std::string element(const shape::Text& text) {
  // Slide programs ignore dominant-baseline, so the baseline is placed by hand.
  return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="#{:06x}"{}{}>{}</text>)", text.at.x,
                     text.at.y + text.size * 0.36F, text.size, text.colour,
                     text.centred ? R"( text-anchor="middle")" : "", text.bold ? R"( font-weight="600")" : "",
                     escape_markup(text.text));
}

Task<std::string> group_of(const shape::Cells* all) {
  const shape::Cells& cells = *all;
  std::string svg =
      fmt::format(R"svg(<g transform="translate({:g} {:g}) scale({:g})" shape-rendering="crispEdges">)svg",
                  cells.corner.x, cells.corner.y, cells.side);
  const auto columns = static_cast<std::size_t>(cells.columns);
  Pace pace;
  for (std::size_t first = 0, end = 1; first < cells.colours.size(); first = end++) {
    while (end % columns != 0 && cells.colours[end] == cells.colours[first]) ++end;
    svg += fmt::format(R"(<path d="M{0} {1}h{2}v1h-{2}z" fill="#{3:06x}"/>)", first % columns, first / columns,
                       end - first, cells.colours[first]);
    if (pace.due()) co_yield fraction(first, cells.colours.size());
  }
  if (cells.has_lines()) {
    std::string lines;
    for (int x = 0; x <= cells.columns; ++x) lines += fmt::format("M{} 0v{}", x, cells.rows());
    for (int y = 0; y <= cells.rows(); ++y) lines += fmt::format("M0 {}h{}", y, cells.columns);
    svg += fmt::format(R"(<path d="{}" stroke="#{:06x}" stroke-opacity=".45" stroke-width="{:g}"/>)", lines,
                       palette::kStack, 1 / cells.side);
  }
  co_return std::move(svg) + "</g>";
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : valid_utf8(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return escaped;
}

Task<std::string> to_svg(Picture picture) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="Inter, Arial, sans-serif">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n",
      picture.width, picture.height, escape_markup(picture.title));
  Pace pace;
  for (const auto& each : picture.shapes) {
    if (const auto* box = std::get_if<shape::Box>(&each)) svg += element(*box);
    if (const auto* line = std::get_if<shape::Line>(&each)) svg += element(*line);
    if (const auto* text = std::get_if<shape::Text>(&each)) svg += element(*text);
    if (const auto* cells = std::get_if<shape::Cells>(&each)) {
      Task<std::string> grouping = group_of(cells);
      while (grouping.work()) co_yield grouping.progress();
      svg += grouping.finish();
    }
    svg += '\n';
    if (pace.due(8)) co_yield 1;
  }
  co_return std::move(svg) + "</svg>\n";
}

}  // namespace pathscope
