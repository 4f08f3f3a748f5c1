#pragma once

#include <array>

#include "core/search/domain.h"

namespace pathscope {

/// Holds legal edges back and visits them together, in their order, so that finding the next edge does not wait for
/// the last one to be queued.
template <class Visit>
class EdgeBatch {
 public:
  explicit EdgeBatch(Visit& visit) : visit_(visit) {}

  void operator()(const Edge& edge) {
    held_[count_++] = {edge.to, edge.move, edge.cost};
    if (count_ == held_.size()) [[unlikely]]
      flush();
  }
  void flush() {
    for (std::size_t i = 0; i < count_; ++i) visit_(Edge{held_[i].to, held_[i].cost, held_[i].move});
    count_ = 0;
  }

 private:
  /// An Edge without default values, which would make every expansion clear the whole array.
  struct Held {
    NodeId to;
    std::uint8_t move;
    Cost cost;
  };

  Visit& visit_;
  std::array<Held, 64> held_;
  std::size_t count_ = 0;
};

}  // namespace pathscope
