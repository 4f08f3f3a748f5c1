#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pathscope {

/// In the alphabet for addresses, without padding.
std::string to_base64(std::string_view bytes);
/// Reads that alphabet or the standard one, passing over spaces and line ends. Nothing if it holds anything else.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace pathscope
