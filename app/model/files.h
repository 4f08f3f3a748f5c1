#pragma once

#include <vector>

#include "app/model/basics.h"

namespace pathscope {

/// The scene that a link names or carries. An error gives the cause only.
Result<Source> linked_source(std::string_view link);
/// A file, a link, or the built-in lesson that "lesson:NAME" names. An error gives the cause only.
Result<Source> read_source(const std::filesystem::path& path);
/// The file that a file manager's "copy" names: a whole path, or a file:// address.
std::optional<std::filesystem::path> file_named_by(std::string_view clipboard);
/// Whether `other` is a part of the map or scenario in `file`: a ROS .yaml's picture, a .scen's map or a .tmx's tiles.
bool is_part_of(const std::filesystem::path& other, const std::filesystem::path& file);
/// Of files that came together, those to open and in what order: any that is a part of another is left out.
std::vector<std::filesystem::path> main_files(const std::vector<std::filesystem::path>& paths);
/// Writes a file and says so; an error names it.
Reply save(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pathscope
