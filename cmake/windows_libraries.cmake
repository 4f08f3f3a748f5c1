# The targets of system_libraries.cmake and window_libraries.cmake, for mingw-w64.
add_link_options(-static -s -Wl,--gc-sections -Wl,--stack,8388608)  # As much stack as Linux gives.
# Microsoft's way of laying out bit-fields would make each node of a search larger.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-mno-ms-bitfields>)
add_link_options(-Wl,--wrap=mbrtowc -Wl,--undefined=__wrap_mbrtowc)  # See core/system/windows/narrow_paths.cpp.
find_package(Threads REQUIRED)
set(more_headers CLI/CLI.hpp)
add_library(CLI11::CLI11 INTERFACE IMPORTED)
include(${CMAKE_CURRENT_LIST_DIR}/source_libraries.cmake)
target_sources(deflate PRIVATE ${libdeflate_SOURCE_DIR}/lib/x86/cpu_features.c)

FetchContent_Declare(glfw3 ${options} GIT_REPOSITORY https://github.com/glfw/glfw.git GIT_TAG 3.3.8)
FetchContent_MakeAvailable(glfw3)
foreach(option GLFW_BUILD_DOCS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_INSTALL)
  set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${glfw3_SOURCE_DIR} glfw EXCLUDE_FROM_ALL)
set_target_properties(glfw PROPERTIES UNITY_BUILD OFF)
include(${CMAKE_CURRENT_LIST_DIR}/glad.cmake)
