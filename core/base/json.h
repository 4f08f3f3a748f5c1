#pragma once

#include <nlohmann/json_fwd.hpp>

namespace pathscope {

/// Keeps fields in the order they were written.
using Json = nlohmann::ordered_json;

}  // namespace pathscope
