#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pathscope {

/// The values are libdeflate's levels.
enum class Effort : std::uint8_t { Least = 1, Usual = 6, Most = 12 };

std::string zlib_pack(std::string_view bytes, Effort effort);

/// Nothing if the data is damaged, or comes to more than `most` bytes.
std::optional<std::string> zlib_unpack(std::string_view packed, std::size_t most);

}  // namespace pathscope
