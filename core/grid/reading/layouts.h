#pragma once

#include <filesystem>
#include <functional>

#include "core/formats/text_file.h"
#include "core/grid/reading/symbol_table.h"

// The first step of reading a map. A layout knows how to cut a file into symbols, and nothing of what they mean unless
// the format itself lays that down.
namespace pathscope {

/// Reads a file that another names.
using ReadBeside = std::function<Result<std::string>(const std::string& name)>;
/// Looks under the name as given, from the file's folder, and then beside the file.
ReadBeside files_beside(const std::filesystem::path& file);

struct CutOptions {
  /// The pixels across a cell of a picture. One, if it is not given.
  std::optional<int> cell;
  /// The layer of a Tiled map whose tiles are walls.
  std::optional<std::string> layer;
  /// Whether a first row or column that counts 0, 1, 2, 3 is cells after all.
  bool keep_labels = false;
  /// The colours that it names stay symbols of their own in a picture of many colours.
  Legend legend;
  /// Without it, a map that lies in two files cannot be read.
  ReadBeside read_beside;
  /// With no `cell`, a picture is cut at the size that it seems to be drawn for.
  bool take_proposed_cell = false;
};

/// Tells the layout from the content: a paste and a pipe have no name.
Result<SymbolTable> cut_map(std::string_view bytes, const CutOptions& options = {});

/// A quick guess at how many cells the map, or a scenario's map, has: a small file can hold or name a large one.
std::size_t likely_cells(std::string_view bytes, const ReadBeside& read_beside);

/// The lines of a map in text, with those that hold only spaces.
Result<std::vector<TextLine>> map_lines(std::string_view bytes);

// The layouts themselves. Those that take lines take what map_lines() gives.

/// A character a cell.
Result<SymbolTable> cut_text(std::span<const TextLine> lines);

/// Whether the walls are drawn in `%`, and there is no S.
bool is_pacman_layout(std::span<const TextLine> lines);
Result<SymbolTable> cut_pacman_layout(std::span<const TextLine> lines);

/// Nothing unless the lines are a regular lattice of posts, such as +--+--+.
std::optional<Result<SymbolTable>> cut_thin_walls(std::span<const TextLine> lines);

/// What stands between a table's cells: a comma, a semicolon, a tab, or a space for any run of spaces. Nothing if the
/// lines read better as plain text.
std::optional<char> find_separator(std::span<const TextLine> lines);
/// `ends_mid_line` is whether the file has no final line end, and so may have been cut short.
Result<SymbolTable> cut_table(std::span<const TextLine> lines, char separator, bool keep_labels, bool ends_mid_line);

/// Nothing unless the text holds rows in brackets, as a program's source does.
std::optional<Result<SymbolTable>> cut_literal(std::string_view bytes);

Result<SymbolTable> cut_picture(std::string_view bytes, const CutOptions& options);

bool is_ros_map(std::string_view bytes);
/// The name of its picture; empty if that cannot be read.
std::string picture_of_ros_map(std::string_view bytes);
Result<SymbolTable> cut_ros_map(std::string_view bytes, const CutOptions& options);

bool is_tiled_map(std::string_view bytes);
std::size_t likely_tiles(std::string_view bytes);
Result<SymbolTable> cut_tiled_map(std::string_view bytes, const CutOptions& options);

}  // namespace pathscope
