#pragma once

#include <cairo-ft.h>

#include "core/picture/typefaces.h"

namespace pathscope {

/// One font file, read by FreeType for Cairo to draw with.
class Typefaces::Font {
 public:
  explicit Font(std::string_view bytes);

  bool has(char32_t character) const;
  /// As a share of the font's size.
  float advance(char32_t character) const;
  cairo_font_face_t* cairo_face() const { return cairo_face_.get(); }

 private:
  FT_Face face_ = nullptr;  ///< Owned by cairo_face_, since Cairo's caches may keep that after this is gone.
  std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)> cairo_face_{nullptr, cairo_font_face_destroy};
};

}  // namespace pathscope
