add_executable(bcts_bench bcts.cpp)
target_link_libraries(bcts_bench PRIVATE pathscope_tetris)
pathscope_warnings(bcts_bench)

if(NOT PATHSCOPE_BENCH)
  return()
endif()

find_package(Boost REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS bench.cpp grid*.cpp well*.cpp)
add_library(bench_sections OBJECT ${sources})
target_link_libraries(bench_sections PUBLIC pathscope_formats Boost::headers)
set_target_properties(bench_sections PROPERTIES UNITY_BUILD OFF)
pathscope_warnings(bench_sections)

file(GLOB sources CONFIGURE_DEPENDS main.cpp reading.cpp window*.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE bench_sections pathscope_support)
pathscope_warnings(bench)
