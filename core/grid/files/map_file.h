#pragma once

#include <filesystem>
#include <string_view>

#include "core/base/names.h"
#include "core/grid/grid.h"

namespace pathscope {

/// Reads a map in any format, which it tells from the content: a paste and a pipe have no name. It takes the
/// default legend and does not say what it guessed; cut_map() and apply_legend() in core/grid/reading do.
Result<Map> read_map(std::string_view bytes);

/// Those that can be written, by their extensions.
enum class MapFormat : std::uint8_t { Text, Csv, MovingAi, Png };
template <>
inline constexpr auto kNames<MapFormat> = names("txt", "csv", "map", "png");

/// With no extension, text.
Result<MapFormat> map_format(const std::filesystem::path& path);

struct WrittenMap {
  std::string bytes;
  /// What will not come back, as "a PNG cannot hold S and G"; empty if all will.
  std::string loss;
};
WrittenMap write_map(const Map& map, MapFormat format);

}  // namespace pathscope
