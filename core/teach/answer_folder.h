#pragma once

#include <filesystem>

#include "core/teach/marking.h"

namespace pathscope {

/// The files of a folder that may be answers, by name.
Result<std::vector<std::filesystem::path>> answer_files(const std::filesystem::path& folder);
/// The student is the file's name without its extension. An unreadable file gives its error as its marks.
MarkedAnswer mark_file(const MarkingScheme& scheme, const std::filesystem::path& file);

}  // namespace pathscope
