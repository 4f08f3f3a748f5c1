#pragma once

#include "core/grid/teach/problem_set.h"

namespace pathscope {

struct NamedFile {
  std::string name;
  std::string bytes;
};

/// worksheet.html with a page a problem, key.html, and each problem as a scene and as a map: problem-01.pathscope,
/// problem-01.txt.
std::vector<NamedFile> worksheet_files(const WorksheetOrder& order, std::span<const SharedProblem> problems);

}  // namespace pathscope
