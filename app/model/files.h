#pragma once

#include "app/model/pane_model.h"

namespace pathscope {

/// A file, or the built-in lesson that "lesson:NAME" names. An error gives the cause only.
Result<Source> read_source(const std::filesystem::path& path);
/// Writes a file and says so; an error names it.
Reply save(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pathscope
