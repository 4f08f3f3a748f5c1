#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pathscope {

/// The values are libdeflate's levels.
enum class Packing : std::uint8_t { Quick = 1, Usual = 6, Tight = 12 };

std::string zlib_pack(std::string_view bytes, Packing packing);

/// Nothing if the data is damaged, or comes to more than `most` bytes.
std::optional<std::string> zlib_unpack(std::string_view packed, std::size_t most);
std::optional<std::string> gzip_unpack(std::string_view packed, std::size_t most);

}  // namespace pathscope
