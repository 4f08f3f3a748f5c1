#include "core/picture/cairo_painter.h"

#include <algorithm>
#include <numbers>
#include <span>
#include <stdexcept>

#include "core/picture/font.h"

namespace pathscope {
namespace {

/// Draws a shape a part at a time, so that no call takes long. Each `draw` returns roughly its work, in Pace's units.
class CairoPainter {
 public:
  CairoPainter(cairo_surface_t* surface, const Typefaces& faces, float scale)
      : context_(cairo_create(surface), cairo_destroy),
        faces_(faces),
        is_image_(cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
    cairo_scale(cr(), scale, scale);
    cairo_set_line_join(cr(), CAIRO_LINE_JOIN_ROUND);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr(), options);
    cairo_font_options_destroy(options);
  }

  cairo_status_t status() const { return cairo_status(cr()); }

  static std::size_t parts_of(const Figure::Line& line) { return line.points.size() / kPointsAPart + 1; }
  static std::size_t parts_of(const Figure::Segments& segments) { return segments.ends.size() / kPointsAPart + 1; }
  static std::size_t parts_of(const Figure::Cells& cells) { return is_fine(cells) ? 1 : cells.rows(); }
  static std::size_t parts_of(const auto& /*shape*/) { return 1; }

  std::size_t draw(const Figure::Box& box, std::size_t /*part*/ = 0) {
    add_box(box.area, box.radius);
    if (box.outline > 0) add_box(box.area.inset(box.outline), box.radius - box.outline);
    cairo_set_fill_rule(cr(), CAIRO_FILL_RULE_EVEN_ODD);
    fill(box.colour);
    cairo_set_fill_rule(cr(), CAIRO_FILL_RULE_WINDING);
    return kShapeWork * 4;
  }

  std::size_t draw(const Figure::Disc& disc, std::size_t /*part*/) {
    cairo_arc(cr(), disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
    fill(disc.colour);
    return kShapeWork * 4;
  }

  std::size_t draw(const Figure::Polygon& polygon, std::size_t /*part*/) {
    for (const Vec2 corner : polygon.corners) cairo_line_to(cr(), corner.x, corner.y);
    fill(polygon.colour);
    return kShapeWork * polygon.corners.size();
  }

  std::size_t draw(const Figure::Line& line, std::size_t part) {
    const std::span<const Vec2> points = part_of(line.points, part, kPointsAPart + 1);
    for (const Vec2 point : points) cairo_line_to(cr(), point.x, point.y);
    stroke(line.colour, line.width, CAIRO_LINE_CAP_ROUND);
    return kShapeWork * points.size();
  }

  std::size_t draw(const Figure::Segments& segments, std::size_t part) {
    const std::span<const Vec2> ends = part_of(segments.ends, part, kPointsAPart);
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
      cairo_move_to(cr(), ends[i].x, ends[i].y);
      cairo_line_to(cr(), ends[i + 1].x, ends[i + 1].y);
    }
    stroke(segments.colour, segments.width, CAIRO_LINE_CAP_BUTT);
    return kShapeWork * ends.size();
  }

  std::size_t draw(const Figure::Text& text, std::size_t /*part*/) {
    const float share_before = text.align == Align::Left ? 0 : text.align == Align::Centre ? 0.5F : 1;
    cairo_move_to(cr(), text.at.x - faces_.width_of(text) * share_before, text.baseline());
    cairo_set_font_size(cr(), text.em());
    use(text.colour);
    for (const Typefaces::Span& span : faces_.spans_of(text)) {
      cairo_set_font_face(cr(), span.font->cairo_face());
      // On an image, glyphs that are shown as text snap to whole pixels, which spaces them unevenly.
      (is_image_ ? cairo_text_path : cairo_show_text)(cr(), span.text.c_str());
    }
    cairo_fill(cr());
    return kShapeWork * 4 * text.text.size();
  }

  std::size_t draw(const Figure::Cells& cells, std::size_t row) {
    if (cells.colours.empty() || cells.side <= 0) return 0;
    cairo_save(cr());
    cairo_translate(cr(), cells.corner.x, cells.corner.y);
    cairo_scale(cr(), cells.side, cells.side);
    cairo_set_antialias(cr(), CAIRO_ANTIALIAS_NONE);
    is_fine(cells) ? draw_as_image(cells) : draw_row(cells, static_cast<int>(row));
    cairo_restore(cr());
    return is_fine(cells) ? Pace::kSlice : kShapeWork * cells.columns;
  }

  std::size_t draw(const Figure::BeginClip& clip, std::size_t /*part*/) {
    cairo_save(cr());
    add_box(clip.area, 0);
    cairo_clip(cr());
    return kShapeWork;
  }

  std::size_t draw(Figure::EndClip /*end*/, std::size_t /*part*/) {
    cairo_restore(cr());
    return kShapeWork;
  }

 private:
  static constexpr std::size_t kPointsAPart = 256;
  static constexpr std::size_t kShapeWork = 16;

  static std::span<const Vec2> part_of(std::span<const Vec2> points, std::size_t part, std::size_t most) {
    points = points.subspan(part * kPointsAPart);
    return points.first(std::min(most, points.size()));
  }

  /// Such cells may number a million, which is too many for rectangles.
  static bool is_fine(const Figure::Cells& cells) { return cells.colours.empty() || cells.side < 3; }

  void draw_as_image(const Figure::Cells& cells) {
    const CairoSurface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, cells.columns, cells.rows()),
                             cairo_surface_destroy);
    throw_if_failed(cairo_surface_status(image.get()));
    std::copy_n(cells.colours.begin(), cells.columns * cells.rows(),
                reinterpret_cast<Rgb*>(cairo_image_surface_get_data(image.get())));
    cairo_surface_mark_dirty(image.get());
    cairo_set_source_surface(cr(), image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr()), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr(), 0, 0, cells.columns, cells.rows());
    cairo_fill(cr());
  }

  /// Each run of one colour reaches under its neighbours to the right and below, or PDF viewers would show seams.
  void draw_row(const Figure::Cells& cells, int y) {
    const auto row = std::span(cells.colours).subspan(static_cast<std::size_t>(y * cells.columns), cells.columns);
    const auto lap = [](int end, int last) { return end < last ? 0.5 : 0; };
    for (int first = 0, end = 1; first < cells.columns; first = end++) {
      while (end < cells.columns && row[end] == row[first]) ++end;
      cairo_rectangle(cr(), first, y, end - first + lap(end, cells.columns), 1 + lap(y + 1, cells.rows()));
      fill(rgb(row[first]));
    }
  }

  void add_box(Area area, float radius) {
    if (area.width() <= 0 || area.height() <= 0) return;
    radius = std::min({radius, area.width() / 2, area.height() / 2});
    if (radius <= 0) return cairo_rectangle(cr(), area.min.x, area.min.y, area.width(), area.height());
    const auto [min, max] = area.inset(radius);
    constexpr double kQuarter = std::numbers::pi / 2;
    cairo_new_sub_path(cr());
    for (int turn = 0; const Vec2 centre : {max, {min.x, max.y}, min, {max.x, min.y}}) {
      cairo_arc(cr(), centre.x, centre.y, radius, turn * kQuarter, (turn + 1) * kQuarter);
      ++turn;
    }
    cairo_close_path(cr());
  }

  void use(Colour colour) {
    const auto channel = [&](unsigned shift) { return (colour >> shift & 0xFFU) / 255.0; };
    cairo_set_source_rgba(cr(), channel(0), channel(8), channel(16), channel(24));
  }

  void fill(Colour colour) {
    use(colour);
    cairo_fill(cr());
  }

  void stroke(Colour colour, float width, cairo_line_cap_t ends) {
    use(colour);
    cairo_set_line_width(cr(), width);
    cairo_set_line_cap(cr(), ends);
    cairo_stroke(cr());
  }

  cairo_t* cr() const { return context_.get(); }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
  const Typefaces& faces_;
  bool is_image_;
};

}  // namespace

Task<cairo_status_t> paint_with_cairo(cairo_surface_t* surface, const Figure* figure, const Typefaces* faces,
                                      float scale) {
  CairoPainter painter(surface, *faces, scale);
  const Vec2 size{static_cast<float>(figure->width), static_cast<float>(figure->height)};
  painter.draw(Figure::Box{{{}, size}, rgb(figure->background)});
  Pace pace;
  for (std::size_t i = 0; i < figure->shapes.size(); ++i) {
    const Figure::Shape& shape = figure->shapes[i];
    const std::size_t parts = std::visit([](const auto& each) { return CairoPainter::parts_of(each); }, shape);
    for (std::size_t part = 0; part < parts; ++part) {
      const std::size_t work = std::visit([&](const auto& each) { return painter.draw(each, part); }, shape);
      if (pace.due(static_cast<std::int64_t>(work))) co_yield fraction(i, figure->shapes.size());
    }
  }
  co_return painter.status();
}

void throw_if_failed(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS) throw std::logic_error(cairo_status_to_string(status));
}

}  // namespace pathscope
