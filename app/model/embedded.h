#pragma once

#include <string_view>

/// Files compiled into the program by cmake/embed.cmake, by name. Each is followed by a zero byte; an unknown name
/// gives nothing.
namespace pathscope::embedded {

/// This name gives the names of the files of that kind, in order and separated by spaces.
inline constexpr std::string_view kListing = "*";

std::string_view lesson(std::string_view name);
std::string_view example(std::string_view name);
std::string_view shader(std::string_view name);
std::string_view translation(std::string_view name);
/// "pathscope.html", if that was built before this program.
std::string_view page(std::string_view name);
std::string_view font(std::string_view name);

}  // namespace pathscope::embedded
