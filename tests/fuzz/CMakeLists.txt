option(PATHSCOPE_FUZZ "Build the fuzzers, which need Clang" OFF)

add_executable(fuzz readers.cpp)
target_link_libraries(fuzz PRIVATE pathscope_model)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
pathscope_warnings(fuzz)
if(NOT PATHSCOPE_FUZZ)
  # It stays a target so that the linter sees it.
  set_target_properties(fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# Only the layers that read are given coverage counters, so that the same build can run the tests at a fair speed.
foreach(layer base formats teach grid tetris model)
  target_compile_options(pathscope_${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
foreach(layer base formats)
  target_compile_options(pathscope_${layer} PRIVATE -fsanitize=undefined -fno-sanitize-recover=all)
endforeach()
