#include "core/grid/reading/layouts.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/grid/files/scenario_file.h"
#include "core/grid/reading/image.h"
#include "core/grid/reading/moving_ai_layout.h"

namespace pathscope {

ReadBeside files_beside(const std::filesystem::path& file) {
  return [folder = file.parent_path()](std::string name) -> Result<std::string> {
    std::ranges::replace(name, '\\', '/');
    for (const std::filesystem::path& path : {folder / name, folder / std::filesystem::path(name).filename()}) {
      if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) return read_file(path);
    }
    return refuse("it is not beside this file; keep or choose the two together");
  };
}

std::size_t likely_cells(std::string_view bytes, const ReadBeside& read_beside) {
  constexpr std::size_t kHead = 4096;
  std::size_t cells = std::max(bytes.size(), pixels_in(bytes));
  if (is_tiled_map(bytes)) return likely_tiles(bytes);
  if (is_scenario(bytes)) {
    for (const ScenarioRow& row : read_scenario(bytes.substr(0, kHead)).value_or(std::vector<ScenarioRow>()))
      cells = std::max(cells, static_cast<std::size_t>(row.width) * static_cast<std::size_t>(row.height));
  } else if (read_beside && is_ros_map(bytes)) {
    const Result<std::string> picture = read_beside(picture_of_ros_map(bytes));
    if (picture) cells = std::max({cells, picture->size(), pixels_in(*picture)});
  }
  return cells;
}

Result<std::vector<TextLine>> map_lines(std::string_view bytes) {
  // Twice, as every other line may be spaces or separators.
  return text_lines(bytes, 2 * kMaxSide + kMostTitles, Spaces::AreKept, kMaxSide);
}

Result<SymbolTable> cut_map(std::string_view bytes, const CutOptions& options) {
  if (is_image(bytes)) return cut_picture(bytes, options);
  if (is_scenario(bytes)) return refuse("this is a .scen file of problems, not a map; check it with scen");
  if (is_moving_ai_map(bytes)) return cut_moving_ai_map(bytes);
  if (is_tiled_map(bytes)) return cut_tiled_map(bytes, options);
  if (is_ros_map(bytes)) return cut_ros_map(bytes, options);
  // In a picture made of characters a full-width one may be a symbol of its own, but not in a table.
  const bool wide = bytes.find("，") != std::string_view::npos || bytes.find("；") != std::string_view::npos;
  const std::string plain = wide && valid_utf8(bytes) == bytes ? narrowed(bytes) : "";
  if (!plain.empty()) bytes = plain;
  if (auto literal = cut_literal(bytes)) return std::move(*literal);

  const Result<std::vector<TextLine>> lines = map_lines(bytes);
  if (!lines) return error_of(lines);
  if (auto lattice = cut_thin_walls(*lines)) return std::move(*lattice);
  if (is_pacman_layout(*lines)) return cut_pacman_layout(*lines);
  if (const std::optional<char> separator = find_separator(*lines))
    return cut_table(*lines, *separator, options.keep_labels, !bytes.ends_with('\n') && !bytes.ends_with('\r'));
  return cut_text(*lines);
}

}  // namespace pathscope
