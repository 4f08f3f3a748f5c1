// For the browser.
#include "core/base/catalogue.h"
#include "core/system/process.h"

namespace pathscope::os {

Result<std::unique_ptr<Process>> start_process(const std::string& /*command*/,
                                               std::optional<std::string_view> /*input*/) {
  return refuse("a page cannot run programs");
}
bool means_not_found(int /*status*/) { return false; }
std::string crash_meant_by(int /*status*/) { return ""; }

}  // namespace pathscope::os
