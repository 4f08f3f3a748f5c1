#pragma once

#include <filesystem>

#include "core/base/names.h"
#include "core/picture/slide.h"
#include "core/picture/typefaces.h"

namespace pathscope {

enum class PictureFormat : std::uint8_t { Png, Svg, Gif, Pdf };
template <>
inline constexpr auto kNames<PictureFormat> = names("png", "svg", "gif", "pdf");
/// By the file's extension.
Result<PictureFormat> picture_format(const std::filesystem::path& path);

/// The bytes of a file. A PDF has a page for each slide, and the other formats take one slide. A GIF is an animation of
/// the run up to the slide's position.
Task<Result<std::string>> export_slides(std::vector<Slide> slides, SlideLayout layout, PictureFormat format,
                                        Typefaces faces);

}  // namespace pathscope
