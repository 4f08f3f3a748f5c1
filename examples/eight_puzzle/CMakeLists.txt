cmake_minimum_required(VERSION 3.22)
project(eight_puzzle LANGUAGES CXX)

find_package(pathscope 0.1 REQUIRED)
add_executable(eight_puzzle eight_puzzle.cpp)
target_link_libraries(eight_puzzle PRIVATE pathscope::core)
