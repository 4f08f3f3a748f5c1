# Programs written against version 0.1, which every later version must build and run unchanged.
cmake_minimum_required(VERSION 3.22)
project(released_interface CXX)
find_package(pathscope 0.1 REQUIRED)

# Each supported header must compile by itself.
set(headers
  search/types search/domain search/frontier search/rules search/events search/best_first search/deepening
  search/bidirectional grid/cell grid/grid grid/moves grid/heuristic grid/grid_domain grid/generators tetris/piece
  tetris/well tetris/planner tetris/game timeline/run timeline/timeline timeline/grid_settings timeline/grid_algorithms
  formats/map_file formats/well_file formats/fumen base/result base/random)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include \"core/${header}.h\"\n")
  list(APPEND alone ${PROJECT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
add_library(headers OBJECT ${alone})
target_link_libraries(headers PRIVATE pathscope::core)

add_library(uses OBJECT uses.cpp)
target_link_libraries(uses PRIVATE pathscope::core)

# A program may link to the whole core, or to the layer that held all that it uses.
foreach(library core formats)
  add_executable(with_${library} $<TARGET_OBJECTS:uses>)
  target_link_libraries(with_${library} PRIVATE pathscope::${library})
endforeach()
