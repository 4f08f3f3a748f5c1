#pragma once

#include "core/teach/problem_set.h"

namespace pathscope {

/// worksheet.html with a page a problem, key.html, and each problem in its own files, such as
/// problem-01.pathscope.
std::vector<NamedFile> worksheet_files(const WorksheetOrder& order, std::span<const SharedSpace> problems);

}  // namespace pathscope
