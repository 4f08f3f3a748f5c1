#pragma once

#include "app/model/pane_model.h"

namespace pathscope {

/// The scene that a link names or carries. An error gives the cause only.
Result<Source> linked_source(std::string_view link);
/// A file, a link, or the built-in lesson that "lesson:NAME" names. An error gives the cause only.
Result<Source> read_source(const std::filesystem::path& path);
/// The file that a file manager's "copy" names: a whole path, or a file:// address.
std::optional<std::filesystem::path> file_named_by(std::string_view clipboard);
/// Writes a file and says so; an error names it.
Reply save(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pathscope
