#include "core/picture/raster.h"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

int code_point(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  unsigned code = character.size() == 1 ? lead : lead & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  return static_cast<int>(code);
}

class Painter {
 public:
  Painter(Raster& raster, Typefaces faces, float scale) : raster_(raster), scale_(scale) {
    stbtt_InitFont(&regular_, reinterpret_cast<const unsigned char*>(faces.regular.data()), 0);
    stbtt_InitFont(&bold_, reinterpret_cast<const unsigned char*>(faces.bold.data()), 0);
  }

  void draw(const shape::Box& box, std::size_t /*part*/) {
    const Spot half{box.size.x / 2, box.size.y / 2};
    paint(box.corner, {box.corner.x + box.size.x, box.corner.y + box.size.y}, box.colour, [&](Spot at) {
      const float dx = std::abs(at.x - box.corner.x - half.x) - half.x + box.radius;
      const float dy = std::abs(at.y - box.corner.y - half.y) - half.y + box.radius;
      const float outside =
          length(std::max(dx, 0.0F), std::max(dy, 0.0F)) + std::min(std::max(dx, dy), 0.0F) - box.radius;
      return box.outline > 0 ? std::max(outside, -outside - box.outline) : outside;
    });
  }

  /// A line is drawn a leg at a time, and cells a row at a time.
  static std::size_t parts_of(const shape::Line& line) { return std::max<std::size_t>(line.points.size(), 1) - 1; }
  static std::size_t parts_of(const shape::Cells& cells) { return static_cast<std::size_t>(cells.rows()) + 1; }
  static std::size_t parts_of(const auto& /*shape*/) { return 1; }
  /// The pixels gone over since it was last asked.
  std::int64_t take_effort() { return std::exchange(effort_, 0); }

  void draw(const shape::Line& line, std::size_t leg) {
    const Spot a = line.points[leg];
    const Spot b = line.points[leg + 1];
    const Spot along{b.x - a.x, b.y - a.y};
    const float squared = std::max(1e-6F, along.x * along.x + along.y * along.y);
    paint({std::min(a.x, b.x) - line.width, std::min(a.y, b.y) - line.width},
          {std::max(a.x, b.x) + line.width, std::max(a.y, b.y) + line.width}, line.colour, [&](Spot at) {
            const float share = std::clamp(((at.x - a.x) * along.x + (at.y - a.y) * along.y) / squared, 0.0F, 1.0F);
            return length(at.x - a.x - along.x * share, at.y - a.y - along.y * share) - line.width / 2;
          });
  }

  void draw(const shape::Text& text, std::size_t /*part*/) {
    const stbtt_fontinfo* font = text.bold ? &bold_ : &regular_;
    const float unit = stbtt_ScaleForMappingEmToPixels(font, text.size * scale_);
    const std::string valid = valid_utf8(text.text);
    std::vector<std::pair<int, float>> glyphs;
    float width = 0;
    for (std::size_t i = 0; i < valid.size(); i += character_at(valid, i).size()) {
      glyphs.emplace_back(stbtt_FindGlyphIndex(font, code_point(character_at(valid, i))), width);
      int advance = 0;
      stbtt_GetGlyphHMetrics(font, glyphs.back().first, &advance, nullptr);
      width += static_cast<float>(advance) * unit;
    }
    const float left = text.at.x * scale_ - (text.centred ? width / 2 : 0);
    const auto baseline = static_cast<int>(std::lround((text.at.y + text.size * 0.36F) * scale_));
    for (const auto& [glyph, offset] : glyphs) {
      const float x = std::floor(left + offset);
      int w = 0;
      int h = 0;
      int dx = 0;
      int dy = 0;
      unsigned char* coverage =
          stbtt_GetGlyphBitmapSubpixel(font, unit, unit, left + offset - x, 0, glyph, &w, &h, &dx, &dy);
      for (int i = 0; i < w * h; ++i)
        cover(static_cast<int>(x) + dx + i % w, baseline + dy + i / w, text.colour,
              static_cast<float>(coverage[i]) / 255);
      stbtt_FreeBitmap(coverage, nullptr);
    }
  }

  /// The part after the last row is the grid lines.
  void draw(const shape::Cells& cells, std::size_t part) {
    const auto edge = [&](float origin, int index) {
      return static_cast<int>(std::lround((origin + cells.side * static_cast<float>(index)) * scale_));
    };
    if (const auto row = static_cast<int>(part); row < cells.rows()) {
      for (int column = 0; column < cells.columns; ++column) {
        fill(edge(cells.corner.x, column), edge(cells.corner.y, row), edge(cells.corner.x, column + 1),
             edge(cells.corner.y, row + 1), cells.colours[static_cast<std::size_t>(row * cells.columns + column)], 1);
      }
      return;
    }
    if (!cells.has_lines()) return;
    constexpr float kOpacity = 0.35F;
    for (int column = 0; column <= cells.columns; ++column)
      fill(edge(cells.corner.x, column), edge(cells.corner.y, 0), edge(cells.corner.x, column) + 1,
           edge(cells.corner.y, cells.rows()), palette::kStack, kOpacity);
    for (int row = 0; row <= cells.rows(); ++row)
      fill(edge(cells.corner.x, 0), edge(cells.corner.y, row), edge(cells.corner.x, cells.columns) + 1,
           edge(cells.corner.y, row) + 1, palette::kStack, kOpacity);
  }

 private:
  static float length(float x, float y) { return std::sqrt(x * x + y * y); }

  void cover(int x, int y, Rgb colour, float amount) {
    ++effort_;
    if (x < 0 || y < 0 || x >= raster_.width || y >= raster_.height || amount <= 0) return;
    Rgb& pixel = raster_.pixels[static_cast<std::size_t>(y * raster_.width + x)];
    pixel = amount >= 1 ? colour : mix(pixel, colour, amount);
  }

  void fill(int left, int top, int right, int bottom, Rgb colour, float amount) {
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) cover(x, y, colour, amount);
    }
  }

  /// Covers each pixel by how far its middle lies outside the shape, which smooths the edges.
  template <class Outside>
  void paint(Spot min, Spot max, Rgb colour, Outside outside) {
    for (int y = static_cast<int>(min.y * scale_) - 1; y <= static_cast<int>(max.y * scale_) + 1; ++y) {
      for (int x = static_cast<int>(min.x * scale_) - 1; x <= static_cast<int>(max.x * scale_) + 1; ++x) {
        cover(x, y, colour,
              0.5F - outside(Spot{(static_cast<float>(x) + 0.5F) / scale_, (static_cast<float>(y) + 0.5F) / scale_}) *
                         scale_);
      }
    }
  }

  Raster& raster_;
  float scale_;
  std::int64_t effort_ = 0;
  stbtt_fontinfo regular_{};
  stbtt_fontinfo bold_{};
};

}  // namespace

Task<Raster> rasterise(Picture picture, Typefaces faces, float scale) {
  constexpr std::int64_t kPixelsAUnit = 16;
  Raster raster{static_cast<int>(static_cast<float>(picture.width) * scale),
                static_cast<int>(static_cast<float>(picture.height) * scale),
                {}};
  raster.pixels.assign(static_cast<std::size_t>(raster.width * raster.height), palette::kPaper);
  Painter painter(raster, faces, scale);
  Pace pace;
  for (std::size_t i = 0; i < picture.shapes.size(); ++i) {
    const std::size_t parts = std::visit([](const auto& shape) { return Painter::parts_of(shape); }, picture.shapes[i]);
    for (std::size_t part = 0; part < parts; ++part) {
      std::visit([&](const auto& shape) { painter.draw(shape, part); }, picture.shapes[i]);
      if (pace.due(painter.take_effort() / kPixelsAUnit)) co_yield fraction(i, picture.shapes.size());
    }
  }
  co_return std::move(raster);
}

}  // namespace pathscope
