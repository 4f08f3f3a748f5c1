#include "core/timeline/space.h"

namespace pathscope {
namespace {

Task<SharedSpace> ready_at_once(SharedSpace space) { co_return space; }

}  // namespace

Result<Task<SharedSpace>> Space::prepare(const Space* /*earlier*/) const {
  return with("algo", algorithm().name).map(ready_at_once);
}

std::string to_flags(const Space& space) {
  std::string flags = fmt::format("--algo {}", space.algorithm().name);
  for (const SettingInForce& setting : space.settings())
    flags += fmt::format(" --{} {}", setting.label.name, setting.value);
  return flags;
}

}  // namespace pathscope
