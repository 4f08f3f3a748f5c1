#include "core/picture/pdf.h"

#include <cairo-pdf.h>

#include "core/base/text.h"
#include "core/picture/cairo_painter.h"

namespace pathscope {

Task<std::string> to_pdf(std::vector<Figure> pages, Typefaces faces) {
  constexpr float kPointsAUnit = 72.0F / 96;
  std::string bytes;
  const auto append = [](void* text, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(text)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
  };
  const CairoSurface surface(cairo_pdf_surface_create_for_stream(append, &bytes, 1, 1), cairo_surface_destroy);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, printable(pages.at(0).title).c_str());
  // Without a date, the same pages give the same bytes.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const Figure& page = pages[i];
    cairo_pdf_surface_set_size(surface.get(), static_cast<float>(page.width) * kPointsAUnit,
                               static_cast<float>(page.height) * kPointsAUnit);
    Task<cairo_status_t> painting = paint_with_cairo(surface.get(), &page, &faces, kPointsAUnit);
    while (painting.work()) co_yield fraction(static_cast<double>(i) + painting.progress(), pages.size());
    throw_if_failed(painting.finish());
    cairo_surface_show_page(surface.get());  // Cairo encodes the whole page here, which cannot be sliced.
    co_yield fraction(i + 1, pages.size());
  }
  cairo_surface_finish(surface.get());
  throw_if_failed(cairo_surface_status(surface.get()));
  co_return std::move(bytes);
}

}  // namespace pathscope
