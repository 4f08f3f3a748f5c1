#pragma once

#include <fmt/format.h>

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace pathscope {

/// A value, or one line that tells the user what is wrong.
template <class T>
using Result = tl::expected<T, std::string>;

template <class... Args>
tl::unexpected<std::string> fail(fmt::format_string<Args...> format, Args&&... args) {
  return tl::make_unexpected(fmt::format(format, std::forward<Args>(args)...));
}

/// Hands on the error of a result of another type.
template <class T>
tl::unexpected<std::string> error_of(const Result<T>& result) {
  return tl::make_unexpected(result.error());
}

}  // namespace pathscope
