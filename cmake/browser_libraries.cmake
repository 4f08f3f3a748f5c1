# The targets of system_libraries.cmake and window_libraries.cmake, for Emscripten.
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0)
add_library(Threads::Threads INTERFACE IMPORTED)
add_library(glad INTERFACE IMPORTED)
include(${CMAKE_CURRENT_LIST_DIR}/source_libraries.cmake)

# WebGL cannot draw from an offset, which is how ImGui gets past 65,536 vertices with its usual 16-bit indices.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_IMPL_OPENGL_ES3)
