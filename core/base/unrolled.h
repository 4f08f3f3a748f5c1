#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace pathscope {

/// Calls `visit` with each number below kCount, as a constant.
template <std::size_t kCount, class Visit>
void unrolled(Visit visit) {
  [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
    (visit(std::integral_constant<std::size_t, kIndex>()), ...);
  }(std::make_index_sequence<kCount>());
}

}  // namespace pathscope
