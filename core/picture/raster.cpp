#include "core/picture/raster.h"

#include "core/picture/cairo_painter.h"

namespace pathscope {

Task<Raster> rasterise(Figure figure, Typefaces faces, float scale) {
  Raster raster{static_cast<int>(static_cast<float>(figure.width) * scale),
                static_cast<int>(static_cast<float>(figure.height) * scale),
                {}};
  raster.pixels.resize(static_cast<std::size_t>(raster.width * raster.height));
  const CairoSurface surface(
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(raster.pixels.data()), CAIRO_FORMAT_RGB24,
                                          raster.width, raster.height, raster.width * int{sizeof(Rgb)}),
      cairo_surface_destroy);
  Task<cairo_status_t> painting = paint_with_cairo(surface.get(), &figure, &faces, scale);
  while (painting.work()) co_yield painting.progress();
  throw_if_failed(painting.finish());
  cairo_surface_finish(surface.get());
  for (Rgb& pixel : raster.pixels) pixel &= 0xFFFFFFU;  // Cairo leaves anything in the top byte.
  co_return std::move(raster);
}

}  // namespace pathscope
