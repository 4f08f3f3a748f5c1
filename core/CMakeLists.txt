pathscope_library(core FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} USES fmt::fmt tl::expected nlohmann_json::nlohmann_json GIF::GIF PkgConfig::libdeflate
  PkgConfig::stb PkgConfig::cairo PkgConfig::freetype2 PkgConfig::libunibreak PkgConfig::pugixml PkgConfig::yaml-0.1
  PkgConfig::minizip)

# Searches take their time in the units at -O3; files and pictures in those at -O2. The rest waits on a person.
pathscope_unit(core formats -O2 base formats)
pathscope_unit(core system -O2 system system/posix system/windows)
pathscope_unit(core explain -O3 timeline explain)
pathscope_unit(core picture -O2 picture grid/figure)
pathscope_unit(core grid -O3 grid grid/search)
pathscope_unit(core general_runs -O3 grid/search/grid_algorithms grid/search/grid_runs)
pathscope_unit(core special_runs -O3 grid/search/*_run grid/search/path_finder grid/search/reachable)
pathscope_unit(core drive -O3 grid/drive)
pathscope_unit(core maps -O2 grid/reading grid/files)
pathscope_unit(core tetris -O3 tetris)
pathscope_unit(core game -O3 tetris/game* tetris/match tetris/hand_clock tetris/look_ahead tetris/features tetris/central_ai)
# Its wide vectors are never passed between units, so notes on their ABI are noise.
pathscope_unit(core flood "-O3;-Wno-psabi" tetris/flood tetris/perft tetris/placements)
pathscope_unit(core graph -O2 graph graph/search graph/teach)
pathscope_unit(core graph_runs -O2 graph/search/graph_runs)
pathscope_unit(core graph_files -O2 graph/files)
pathscope_unit(core graph_figure -O2 graph/figure)
pathscope_unit(core teach -Og teach grid/teach tetris/figure)
pathscope_unit(core homework -Og teach/homework)
pathscope_unit(core judge -Og grid/judge)
pathscope_unit(core well -Og tetris/search tetris/files)
