cmake_minimum_required(VERSION 3.22)
project(water_jugs LANGUAGES CXX)

find_package(pathscope 0.1 REQUIRED)
add_executable(water_jugs water_jugs.cpp)
target_link_libraries(water_jugs PRIVATE pathscope::core)
