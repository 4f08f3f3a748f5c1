#include "core/search/edge_batch.h"

#include <gtest/gtest.h>

#include <tuple>

namespace pathscope::test {
namespace {

TEST(EdgeBatch, PassesOnEveryEdgeOnceAndInOrderHoweverMany) {
  using Row = std::tuple<NodeId, Cost, std::uint8_t>;
  for (std::uint8_t count = 0; count < 200; ++count) {
    std::vector<Row> given;
    std::vector<Row> visited;
    auto visit = [&](const Edge& edge) { visited.emplace_back(edge.to, edge.cost, edge.move); };
    EdgeBatch batch(visit);
    for (std::uint8_t i = 0; i < count; ++i) {
      const Edge edge{NodeId{i + 1U}, Cost{i} << 33U, i};
      given.emplace_back(edge.to, edge.cost, edge.move);
      batch(edge);
    }
    batch.flush();
    ASSERT_EQ(visited, given);
  }
}

}  // namespace
}  // namespace pathscope::test
