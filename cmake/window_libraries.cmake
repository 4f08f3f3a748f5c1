# Dear ImGui, GLFW, glad and the fonts, all from the system.
find_package(PkgConfig REQUIRED)
find_package(glfw3 3.3 REQUIRED)

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
find_path(IMGUI_BACKENDS imgui_impl_glfw.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
target_include_directories(PkgConfig::imgui INTERFACE ${IMGUI_BACKENDS})
target_link_libraries(PkgConfig::imgui INTERFACE glfw ${CMAKE_DL_LIBS})

find_program(GLAD glad REQUIRED)
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

file(GLOB font_dirs /usr/share/fonts/* /usr/share/fonts/*/* /usr/local/share/fonts /usr/local/share/fonts/*)
foreach(font Inter-Regular.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf fontawesome-webfont.ttf)
  string(MAKE_C_IDENTIFIER FONT_${font} variable)
  find_file(${variable} ${font} PATHS ${font_dirs} REQUIRED)
  list(APPEND PATHSCOPE_FONTS ${${variable}})
endforeach()
