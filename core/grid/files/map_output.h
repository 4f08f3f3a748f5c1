#pragma once

#include <variant>
#include <vector>

#include "core/grid/files/map_file.h"
#include "core/grid/files/map_literal.h"

namespace pathscope {

/// Anything that a map can be written as: a map file, or source code.
using MapOutput = std::variant<MapFormat, LiteralLanguage>;

/// Their extensions, without the dot.
std::vector<std::string_view> map_output_names();
Result<MapOutput> parse_map_output(std::string_view name);
/// By the file's extension; with none, text.
Result<MapOutput> map_output(const std::filesystem::path& path);

/// The coordinates are those of a literal's `start` and `goal`.
WrittenMap write_map_as(const Map& map, MapOutput output, Coordinates coordinates);

}  // namespace pathscope
