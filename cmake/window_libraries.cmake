# Dear ImGui, GLFW and glad, all from the system.
find_package(glfw3 3.3 REQUIRED)

# Debian describes its ImGui to pkg-config; conda-forge and vcpkg describe theirs to CMake.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86)
  find_path(IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  add_library(imgui::imgui INTERFACE IMPORTED)
  target_include_directories(imgui::imgui INTERFACE ${IMGUI_BACKENDS})
  target_link_libraries(imgui::imgui INTERFACE PkgConfig::imgui ${CMAKE_DL_LIBS})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/glad.cmake)
