// What opening a file costs at two sizes, and what refusing one past a limit costs.
#include <fmt/ranges.h>

#include <functional>

#include "app/model/scene/scene_file.h"
#include "app/model/workspace.h"
#include "core/formats/file.h"
#include "core/grid/files/map_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/child.h"
#include "tests/support/fixtures.h"

namespace pathscope::bench {
namespace {

/// Beyond what an empty workspace costs. `cause` is part of the error that is expected, if one is.
ChildCost cost_of_opening(const std::function<std::string()>& bytes, std::string_view cause = "") {
  const test::TempFolder folder;
  in_child([&] { return !folder.write("file", bytes()).empty(); });
  const ChildCost idle = in_child([] { return !Workspace().closed(); });
  ChildCost least{1e9};
  for (int round = 0; round < 3; ++round) {
    const ChildCost cost = in_child([&] {
      const Reply reply = Workspace().open_file(folder.path() / "file");
      if (!reply && (cause.empty() || reply.error().find(cause) == std::string::npos))
        fmt::print("{}\n", reply.error());
      return cause.empty() ? reply.has_value() : !reply && reply.error().find(cause) != std::string::npos;
    });
    if (cost.seconds < least.seconds) least = cost;
  }
  return {least.seconds - idle.seconds, least.mebibytes - idle.mebibytes, least.succeeded};
}

std::string noise_file(std::string_view format, int side) {
  Random random(1);
  GridProblem problem{Grid(side, side), {0, 0}, {side - 1, side - 1}};
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 0; x < side; ++x) problem.grid.set({x, y}, random.percent(25) ? kWall : kFree);
  }
  if (format != "scene")
    return write_map({problem.grid, problem.start, problem.goal}, parse_name<MapFormat>(format).value()).bytes;
  Scene scene = first_scene();
  scene.get<GridState>().document.problem = std::make_shared<const GridProblem>(problem);
  return write_scene(scene);
}

/// As much as a file may hold.
std::string filled(std::string head, std::string_view unit) {
  while (head.size() + unit.size() <= kMaxFileBytes) head += unit;
  return head;
}

}  // namespace

void reading_section(Bench& bench) {
  const int large = bench.quick() ? 1024 : kMaxSide;
  const int small = large * 1000 / 3162;
  fmt::print("{0} by {0} against {1} by {1}, a tenth of the cells\n", large, small);
  for (const std::string_view format : {"txt", "csv", "map", "png", "scene"}) {
    const ChildCost tenth = cost_of_opening([&] { return noise_file(format, small); });
    const ChildCost whole = cost_of_opening([&] { return noise_file(format, large); });
    bench.check(tenth.succeeded && whole.succeeded, format);
    fmt::print("{:<6} {:.2f} s ({:.1f}x) {:4.0f} MiB ({:.1f}x)\n", format, whole.seconds, whole.seconds / tenth.seconds,
               whole.mebibytes, whole.mebibytes / tenth.mebibytes);
  }
  if (bench.quick()) return;

  struct Excess {
    std::string_view name;
    std::string head;
    std::string unit;
    std::string_view cause;
  };
  const std::vector<Excess> excesses{
      {"one line", "", "........", "limit"},
      {"short rows", "", ".\n", "limit"},
      {"long rows", "", std::string(20'000, '.') + '\n', "limit"},
      {"long CSV rows", "", fmt::format("{}\n", fmt::join(std::vector<int>(8000), ",")), "limit"},
      {"blank lines", "", "\n", "empty"},
      {"a false header", "type octile\nheight 2000000000\nwidth 2000000000\nmap\n", std::string(1 << 16, '.') + '\n',
       "height"},
      {"literal rows", "maze = [", "[0, 1, 0],\n", "limit"},
      {"Tiled tags", R"(<map width="9" height="9"><layer><data>)", "<tile/>", "limit"},
      {"nested JSON", R"({"pathscope": 1, "notes": )", "[[[[", "nested"},
      {"JSON values", R"({"pathscope": 1, "stops": [)", "{},", "limit"},
      {"fumen pages", "v115@", "vh/AgHAgHAgH", "limit"},
      {".scen rows", "version 1\n", "0 a.map 1 1 0 0 0 0 0\n", "limit"},
  };
  ChildCost worst;
  for (const Excess& excess : excesses) {
    const ChildCost cost = cost_of_opening([&] { return filled(excess.head, excess.unit); }, excess.cause);
    bench.check(cost.succeeded, excess.name);
    fmt::print("128 MiB of {:<15} refused in {:.2f} s, {:4.0f} MiB\n", excess.name, cost.seconds, cost.mebibytes);
    worst = {std::max(worst.seconds, cost.seconds), std::max(worst.mebibytes, cost.mebibytes)};
  }
  Bench::at_most("slowest refusal, seconds", worst.seconds, 1);
  Bench::at_most("largest refusal, MiB", worst.mebibytes, 1024);
}

}  // namespace pathscope::bench
