#pragma once

#include <filesystem>
#include <optional>

#include "core/teach/worksheet.h"

namespace pathscope {

/// Puts a set of worksheet files in a folder, which is made if need be: all of them or, on an error, none. An earlier
/// set that differs moves to a new folder inside, earlier-1 or the next after it, which is returned. Other files stay.
Result<std::optional<std::filesystem::path>> replace_worksheets(const std::filesystem::path& folder,
                                                                std::span<const NamedFile> files);

}  // namespace pathscope
