#pragma once

#include <string_view>

/// Files compiled into the program by cmake/embed.cmake, by name. Each is followed by a zero byte; an unknown name
/// gives nothing.
namespace pathscope::embedded {

std::string_view example(std::string_view name);
std::string_view shader(std::string_view name);
std::string_view font(std::string_view name);

}  // namespace pathscope::embedded
