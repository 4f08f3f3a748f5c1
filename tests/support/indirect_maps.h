#pragma once

#include <vector>

#include "tests/support/fixtures.h"

namespace pathscope::test {

/// Writes a .scen, a ROS and a Tiled file, whose sizes say nothing of their map's, and returns their paths. The map is
/// square, with a wall in every seventh cell.
std::vector<std::filesystem::path> write_indirect_maps(const TempFolder& folder, int side);

}  // namespace pathscope::test
