add_executable(bcts_bench bcts.cpp)
target_link_libraries(bcts_bench PRIVATE pathscope_tetris)
pathscope_warnings(bcts_bench)
