#pragma once

#include <string>
#include <vector>

#include "core/base/result.h"

/// The text around and inside a fumen string: how it is pasted, and how its comments are escaped.
namespace pathscope::fumen {

inline constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Whether the text has a version mark such as "v115@" anywhere, percent-encoded or not.
bool has_mark(std::string_view text);

struct Pasted {
  int version = 0;
  /// The digits after the mark. A space may be a `+` that went through a URL, or only a space, so there can be
  /// several readings, the likeliest first.
  std::vector<std::string> readings;
};
Result<Pasted> extract(std::string_view text);

/// JavaScript's `unescape`, giving UTF-8, and its `escape`, for ASCII.
std::string unescaped(std::string_view comment);
std::string escaped(std::string_view comment);

}  // namespace pathscope::fumen
