# The libraries of a build for another system, the browser's or Windows, compiled from their sources.

# Libraries that are all header come from the system. Each is linked into a folder of its own, since the system's other
# headers must stay out of sight.
set(host_headers ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${host_headers})
foreach(header fmt/format.h tl/expected.hpp nlohmann/json.hpp stb/stb_image.h utf8cpp/utf8.h ${more_headers})
  cmake_path(GET header PARENT_PATH folder)
  find_path(HEADERS_${folder} ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${HEADERS_${folder}}/${folder} ${host_headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${host_headers} ${host_headers}/stb)
foreach(target fmt::fmt tl::expected nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

function(source_library name alias)
  add_library(${name} STATIC ${ARGN})
  add_library(${alias} ALIAS ${name})
  target_compile_options(${name} PRIVATE -w)
endfunction()

file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
]])
source_library(stb PkgConfig::stb ${PROJECT_BINARY_DIR}/stb.c)

# Each of the others is downloaded, unless FETCHCONTENT_SOURCE_DIR_<NAME> names a folder that holds it.
include(FetchContent)
set(options SOURCE_SUBDIR none GIT_SHALLOW ON)
FetchContent_Declare(imgui ${options} GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.86)
FetchContent_Declare(libdeflate ${options} GIT_REPOSITORY https://github.com/ebiggers/libdeflate.git GIT_TAG v1.14)
FetchContent_Declare(giflib ${options} GIT_REPOSITORY https://git.code.sf.net/p/giflib/code GIT_TAG 5.2.1)
FetchContent_Declare(pugixml ${options} GIT_REPOSITORY https://github.com/zeux/pugixml.git GIT_TAG v1.13)
FetchContent_Declare(libyaml ${options} GIT_REPOSITORY https://github.com/yaml/libyaml.git GIT_TAG 0.2.5)
FetchContent_Declare(libunibreak ${options} GIT_REPOSITORY https://github.com/adah1972/libunibreak.git
  GIT_TAG libunibreak_6_1)
FetchContent_Declare(zlib ${options} GIT_REPOSITORY https://github.com/madler/zlib.git GIT_TAG v1.2.13)
set(freedesktop ${options} GIT_REPOSITORY https://gitlab.freedesktop.org)
FetchContent_Declare(freetype ${freedesktop}/freetype/freetype.git GIT_TAG VER-2-12-1)
FetchContent_Declare(pixman ${freedesktop}/pixman/pixman.git GIT_TAG pixman-0.42.2)
FetchContent_Declare(cairo ${freedesktop}/cairo/cairo.git GIT_TAG 1.16.0)
FetchContent_MakeAvailable(imgui libdeflate giflib pugixml libyaml libunibreak zlib freetype pixman cairo)

set(sources imgui imgui_draw imgui_tables imgui_widgets misc/cpp/imgui_stdlib backends/imgui_impl_opengl3)
list(TRANSFORM sources REPLACE "(.+)" "${imgui_SOURCE_DIR}/\\1.cpp")
source_library(imgui imgui::imgui ${sources})
target_include_directories(imgui SYSTEM PUBLIC
  ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends ${imgui_SOURCE_DIR}/misc/cpp)
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS)

set(sources adler32 crc32 deflate_compress deflate_decompress gzip_decompress utils zlib_compress zlib_decompress)
list(TRANSFORM sources REPLACE "(.+)" "${libdeflate_SOURCE_DIR}/lib/\\1.c")
source_library(deflate PkgConfig::libdeflate ${sources})
target_include_directories(deflate SYSTEM PUBLIC ${libdeflate_SOURCE_DIR})

set(sources egif_lib gif_hash gifalloc openbsd-reallocarray)
list(TRANSFORM sources REPLACE "(.+)" "${giflib_SOURCE_DIR}/\\1.c")
source_library(gif GIF::GIF ${sources})
target_include_directories(gif SYSTEM PUBLIC ${giflib_SOURCE_DIR})

source_library(xml PkgConfig::pugixml ${pugixml_SOURCE_DIR}/src/pugixml.cpp)
target_include_directories(xml SYSTEM PUBLIC ${pugixml_SOURCE_DIR}/src)
target_compile_definitions(xml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL)

set(sources api loader parser reader scanner)
list(TRANSFORM sources REPLACE "(.+)" "${libyaml_SOURCE_DIR}/src/\\1.c")
source_library(yaml PkgConfig::yaml-0.1 ${sources})
target_include_directories(yaml SYSTEM PUBLIC ${libyaml_SOURCE_DIR}/include)
target_compile_definitions(yaml PUBLIC YAML_DECLARE_STATIC PRIVATE
  YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

# Version 1.1 has only the files whose names begin with linebreak.
file(GLOB sources ${libunibreak_SOURCE_DIR}/src/*.c)
list(FILTER sources INCLUDE REGEX "/(linebreak[a-z]*|unibreak[a-z]*|eastasianwidthdef|emojidef)\\.c$")
source_library(unibreak PkgConfig::libunibreak ${sources})
target_include_directories(unibreak SYSTEM PUBLIC ${libunibreak_SOURCE_DIR}/src)
set_target_properties(deflate gif yaml unibreak PROPERTIES UNITY_BUILD OFF)

include(${CMAKE_CURRENT_LIST_DIR}/source_cairo.cmake)

set(folder ${zlib_SOURCE_DIR}/contrib/minizip)
source_library(minizip PkgConfig::minizip ${folder}/ioapi.c ${folder}/unzip.c)
target_include_directories(minizip SYSTEM PUBLIC ${folder})
target_compile_definitions(minizip PUBLIC IOAPI_NO_64 USE_FILE32API)
target_link_libraries(minizip PUBLIC zlib)
set_target_properties(minizip PROPERTIES UNITY_BUILD OFF)

set(PATHSCOPE_SOURCE_LICENCES ${imgui_SOURCE_DIR}/LICENSE.txt ${libdeflate_SOURCE_DIR}/COPYING ${giflib_SOURCE_DIR}/COPYING
  ${pugixml_SOURCE_DIR}/LICENSE.md ${libyaml_SOURCE_DIR}/License ${zlib_SOURCE_DIR}/LICENSE
  ${libunibreak_SOURCE_DIR}/LICENCE
  ${freetype_SOURCE_DIR}/docs/FTL.TXT ${pixman_SOURCE_DIR}/COPYING ${cairo_SOURCE_DIR}/COPYING-MPL-1.1)
