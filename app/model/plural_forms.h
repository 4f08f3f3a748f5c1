#pragma once

#include <cstdint>
#include <string_view>

namespace pathscope {

/// Which form of a message goes with a count, by the C expression in a gettext file's header, such as "n != 1".
std::int64_t plural_form(std::string_view rule, std::int64_t count);

}  // namespace pathscope
