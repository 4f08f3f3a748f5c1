find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/window_libraries.cmake)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*)
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.pathscope)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)

pathscope_layer(model pathscope_teach Threads::Threads)
pathscope_embed(pathscope_model example ${examples})
pathscope_embed(pathscope_model lesson ${lessons})
pathscope_embed(pathscope_model font ${PATHSCOPE_FONTS})

pathscope_layer(cli pathscope_model CLI11::CLI11)
target_compile_definitions(pathscope_cli PRIVATE PATHSCOPE_VERSION="${PROJECT_VERSION}")

pathscope_layer(render pathscope_model glad)
pathscope_embed(pathscope_render shader ${shaders})

pathscope_layer(ui pathscope_model PkgConfig::imgui)


pathscope_layer(platform pathscope_ui pathscope_render glfw)
target_compile_definitions(pathscope_platform PUBLIC GLFW_INCLUDE_NONE)

add_executable(pathscope main.cpp)
target_link_libraries(pathscope PRIVATE pathscope_cli pathscope_platform)
set_target_properties(pathscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
pathscope_warnings(pathscope)
