pathscope_layer(base fmt::fmt tl::expected nlohmann_json::nlohmann_json)
pathscope_layer(search pathscope_base)
pathscope_layer(grid pathscope_search)
pathscope_layer(tetris pathscope_search)
pathscope_layer(timeline pathscope_grid pathscope_tetris)
pathscope_layer(formats pathscope_timeline PkgConfig::stb PkgConfig::libdeflate PkgConfig::pugixml
  PkgConfig::yaml-0.1)
pathscope_layer(picture pathscope_formats GIF::GIF)
pathscope_layer(teach pathscope_picture)

add_library(pathscope_core INTERFACE)
set_target_properties(pathscope_core PROPERTIES EXPORT_NAME core)
target_link_libraries(pathscope_core INTERFACE pathscope_teach)
