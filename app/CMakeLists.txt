find_package(CLI11 REQUIRED)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*)

pathscope_layer(model pathscope_formats)
pathscope_embed(pathscope_model example ${examples})

pathscope_layer(cli pathscope_model CLI11::CLI11)
target_compile_definitions(pathscope_cli PRIVATE PATHSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(pathscope main.cpp)
target_link_libraries(pathscope PRIVATE pathscope_cli)
set_target_properties(pathscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
pathscope_warnings(pathscope)
