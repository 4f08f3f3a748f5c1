# Cairo, with only its image and PDF surfaces, and the three libraries that it stands on. The headers that
# their own configure scripts would write are written here.
set(settings ${PROJECT_BINARY_DIR}/cairo_settings)

# These libraries jump only when memory runs out or a font is damaged, and the page's fonts are compiled in.
if(EMSCRIPTEN)
  file(CONFIGURE OUTPUT ${settings}/private/setjmp.h CONTENT [[
#pragma once
typedef int jmp_buf[1];
#define setjmp(buffer) 0
#define longjmp(buffer, value) __builtin_trap()
]])
endif()

set(sources adler32 compress crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM sources REPLACE "(.+)" "${zlib_SOURCE_DIR}/\\1.c")
source_library(zlib ZLIB::ZLIB ${sources})
target_include_directories(zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})

file(CONFIGURE OUTPUT ${settings}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
]])
file(CONFIGURE OUTPUT ${settings}/freetype_options.h CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_USE_ZLIB
]])
set(sources base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsynth base/ftsystem cff/cff psaux/psaux
  psnames/psnames sfnt/sfnt truetype/truetype)
list(TRANSFORM sources REPLACE "(.+)" "${freetype_SOURCE_DIR}/src/\\1.c")
source_library(freetype PkgConfig::freetype2 ${sources})
target_include_directories(freetype SYSTEM PUBLIC ${freetype_SOURCE_DIR}/include PRIVATE ${settings} ${settings}/private)
target_compile_definitions(freetype PRIVATE
  FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h> FT_CONFIG_OPTIONS_H=<freetype_options.h>)

set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 2)
configure_file(${pixman_SOURCE_DIR}/pixman/pixman-version.h.in ${settings}/pixman-version.h @ONLY)
file(GLOB sources ${pixman_SOURCE_DIR}/pixman/pixman*.c)
list(FILTER sources EXCLUDE REGEX "/pixman-(arm-.*|mips-.*|mmx|sse2|ssse3|vmx|rvv|region)\\.c$")
source_library(pixman PkgConfig::pixman-1 ${sources})
target_include_directories(pixman SYSTEM PUBLIC ${pixman_SOURCE_DIR}/pixman ${settings})
target_compile_definitions(pixman PRIVATE PACKAGE PIXMAN_NO_TLS)

file(CONFIGURE OUTPUT ${settings}/cairo-features.h CONTENT [[
#define CAIRO_FEATURES_H
#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_PDF_SURFACE 1
#define CAIRO_HAS_FT_FONT 1
]])
file(CONFIGURE OUTPUT ${settings}/private/config.h CONTENT [[
#define CAIRO_NO_MUTEX 1
#define HAVE_STDINT_H 1
#define HAVE_UINT64_T 1
#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define HAVE_FT_LOAD_SFNT_TABLE 1
#define SIZEOF_VOID_P @CMAKE_SIZEOF_VOID_P@
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
]])
file(GLOB sources ${cairo_SOURCE_DIR}/src/cairo*.c)
list(FILTER sources EXCLUDE REGEX
  "/cairo-(cogl|directfb|egl|gl|glx|os2|png|ps|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml)(-[^/]*)?\\.c$")

# Before version 1.18, Cairo calls some functions with one argument more than they take, which WebAssembly forbids. A
# source that does so is replaced by a copy that calls them through adapters.
set(cast "\\(cairo_spline_add_point_func_t\\) *(([a-z_]*_)?line_to[a-z_]*)")
foreach(path IN LISTS sources)
  file(READ ${path} text)
  string(REGEX MATCHALL "${cast}" functions "${text}")
  if(functions)
    list(TRANSFORM functions REPLACE "${cast}" "\\1")
    list(REMOVE_DUPLICATES functions)
    string(REGEX REPLACE "${cast}" "\\1_adapter" text "${text}")
    foreach(name IN LISTS functions)
      set(adapter "static cairo_status_t ${name}_adapter(void* c, const cairo_point_t* p, const cairo_slope_t* s)")
      set(text "#include \"cairoint.h\"\n${adapter};\n${text}\n${adapter} { return ${name}(c, p); }\n")
    endforeach()
    cmake_path(GET path FILENAME name)
    file(CONFIGURE OUTPUT ${settings}/${name} CONTENT "@text@" @ONLY)
    list(REMOVE_ITEM sources ${path})
    list(APPEND sources ${settings}/${name})
  endif()
endforeach()
source_library(cairo PkgConfig::cairo ${sources})
target_include_directories(cairo SYSTEM PUBLIC ${cairo_SOURCE_DIR}/src ${settings} PRIVATE ${settings}/private)
target_compile_definitions(cairo PRIVATE HAVE_CONFIG_H _GNU_SOURCE)
target_link_libraries(cairo PRIVATE pixman freetype zlib)

set_target_properties(zlib freetype pixman cairo PROPERTIES UNITY_BUILD OFF)
