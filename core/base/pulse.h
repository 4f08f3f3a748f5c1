#pragma once

#include <atomic>
#include <cstdint>

namespace pathscope {

/// Signs of life from long work, for another thread to show. No result depends on them.
struct Pulse {
  /// Of all searches so far.
  std::atomic<std::int64_t> steps = 0;
  /// From 0 to 1, for work that knows how long it is; otherwise below 0.
  std::atomic<double> fraction = -1;
};

inline Pulse& pulse() {
  static constinit Pulse instance;
  return instance;
}

}  // namespace pathscope
