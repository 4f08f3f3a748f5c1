#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"

// A link is the address of the browser's build with "#lesson=NAME" or "#scene=DATA" after it. DATA is a scene file in
// zlib's format, whose checksum shows up damage, in the base 64 alphabet for URLs.

namespace pathscope {

/// Where a link points if nobody has said where the page is.
inline constexpr std::string_view kDefaultPage = "pathscope.html";
inline constexpr std::size_t kMostLinkCharacters = 32'000;
inline constexpr std::size_t kMostLinkedSceneBytes = std::size_t{1} << 20U;

/// Whether the text is meant as a link, whole or not.
bool looks_like_link(std::string_view text);
/// The bytes of the scene that a link names or carries. They have yet to be read as a scene.
Result<std::string> read_link(std::string_view link);
/// For the bytes of a scene file. Fails if they are too many.
Result<std::string> write_link(std::string_view page, std::string_view scene);

/// The address in $PATHSCOPE_PAGE, or else the default.
std::string page_from_environment();
/// The address with one more part to its query, such as "lang=zh".
std::string with_parameter(std::string_view page, std::string_view parameter);
/// The parameter that shows the active pane alone, for a frame in another page.
inline constexpr std::string_view kEmbedParameter = "embed";

}  // namespace pathscope
