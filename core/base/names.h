#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/base/text.h"

namespace pathscope {

template <class... Text>
constexpr std::array<std::string_view, sizeof...(Text)> names(Text... text) {
  return {text...};
}

/// The words that flags, files and menus use for an enum: specialise it beside the enum, in the enum's order.
template <class Enum>
inline constexpr std::nullptr_t kNames = nullptr;

template <>
inline constexpr auto kNames<bool> = names("off", "on");

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
Result<Enum> parse_name(std::string_view text) {
  return parse_choice(text, kNames<Enum>).map([](std::size_t index) { return static_cast<Enum>(index); });
}

}  // namespace pathscope
