#include "tests/support/indirect_maps.h"

#include "core/base/base64.h"
#include "core/base/zlib.h"

namespace pathscope::test {

std::vector<std::filesystem::path> write_indirect_maps(const TempFolder& folder, int side) {
  std::string map = fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n", side);
  std::string picture = fmt::format("P5 {0} {0} 255\n", side);
  std::string tiles;
  for (int cell = 1; cell <= side * side; ++cell) {
    const bool wall = cell % 7 == 0;
    map += wall ? '@' : '.';
    if (cell % side == 0) map += '\n';
    picture += wall ? '\0' : '\xFE';
    tiles.append(1, wall ? '\1' : '\0').append(3, '\0');
  }
  folder.write("named.map", map);
  folder.write("named.pgm", picture);
  return {folder.write("a.scen", fmt::format("version 1\n0\tnamed.map\t{0}\t{0}\t0\t0\t1\t0\t1\n", side)),
          folder.write("a.yaml", "image: named.pgm\nresolution: 1\noccupied_thresh: 0.65\nfree_thresh: 0.2\n"),
          folder.write("a.tmx", fmt::format(R"(<map width="{0}" height="{0}"><layer name="walls">)"
                                            R"(<data encoding="base64" compression="zlib">{1}</data></layer></map>)",
                                            side, to_base64(zlib_pack(tiles, Packing::Quick))))};
}

}  // namespace pathscope::test
