#include "core/teach/answer_folder.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/formats/bundle.h"
#include "core/formats/text_file.h"
#include "core/system/system.h"
#include "core/teach/homework/senders.h"

namespace pathscope {

namespace fs = std::filesystem;

Result<std::vector<fs::path>> answer_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!is_litter(name) && lower_case(name) != "marks.csv") files.push_back(entry->path());
  }
  if (error) return refuse("cannot list it: {cause}", {{"cause", os::cause_of(error)}});
  if (files.empty()) return refuse("the folder holds no answers");
  std::ranges::sort(files);
  return files;
}

MarkedAnswer mark_file(const MarkingScheme& scheme, const fs::path& file) {
  return {std::string(without_extension(file.filename().string())),
          read_file(file).and_then([&](const std::string& bytes) { return mark_text(scheme, bytes); })};
}

}  // namespace pathscope
