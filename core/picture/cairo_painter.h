#pragma once

#include <cairo.h>

#include <memory>

#include "core/picture/typefaces.h"
#include "core/search/task.h"

namespace pathscope {

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Draws on an image, or on a PDF's current page. The arguments must outlive the task.
Task<cairo_status_t> paint_with_cairo(cairo_surface_t* surface, const Figure* figure, const Typefaces* faces,
                                      float scale);

/// An error from Cairo means a lack of memory, or a fault in the program such as an EndClip with no BeginClip.
void throw_if_failed(cairo_status_t status);

}  // namespace pathscope
