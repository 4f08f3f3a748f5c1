function(pathscope_options target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 misfires on std::string's operator+.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> # It takes a unit's sources for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch> # It then reads the headers instead.
    $<$<BOOL:${PATHSCOPE_WERROR}>:-Werror>)
  # g++ spends a fifth of its time collecting its own garbage, unless it is told to wait for 800 MB of it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=800000>)
endfunction()

# Gives a target the precompiled common_headers.h. They have a target of their own, so that nothing waits for more.
# Only for g++, so that CI's builds with Clang still show an include that is missing.
function(pathscope_use_common_headers target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
  endif()
  if(NOT TARGET pathscope_headers)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(pathscope_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    set_target_properties(pathscope_headers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(pathscope_headers PRIVATE fmt::fmt tl::expected nlohmann_json::nlohmann_json)
    target_precompile_headers(pathscope_headers PRIVATE ${PROJECT_SOURCE_DIR}/cmake/common_headers.h)
    pathscope_options(pathscope_headers)
  endif()
  target_precompile_headers(${target} REUSE_FROM pathscope_headers)
endfunction()

# Makes the library pathscope_<name> from the sources under FOLDERS. USES lists the libraries that it needs.
function(pathscope_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/app/platform/browser/|/core/system/(${PATHSCOPE_OTHER_SYSTEMS})")
  set(target pathscope_${name})
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(${target} PUBLIC ${arg_USES})
  pathscope_options(${target})
  pathscope_use_common_headers(${target})
endfunction()

# Compiles some of a library's sources as one unit, at that level of optimisation in a release build. The other
# arguments are folders, or patterns for files without their `.cpp`. A source belongs to the last unit that names it,
# and one in no unit is compiled by itself. Most of a file's cost is templates that the next file needs too, so a unit
# is as large as can be rebuilt in half a minute on a slow processor.
function(pathscope_unit library name level)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE in_folders)
  list(TRANSFORM ARGN APPEND .cpp OUTPUT_VARIABLE by_name)
  file(GLOB sources ${in_folders} ${by_name})
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/pathscope_${library}.dir/Unity/unity_${name}_cxx.cxx)
  if(CMAKE_UNITY_BUILD)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    set(sources ${unit})
  endif()
  if(level STREQUAL -Og AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND level -Wno-maybe-uninitialized)  # At this level g++ raises it for any copy of a std::variant.
  endif()
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS "$<$<CONFIG:Release>:${level}>")
endfunction()

# Adds to a target the function pathscope::embedded::<kind>, which returns the other arguments' bytes by file name.
function(pathscope_embed target kind)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${kind}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DKIND=${kind} "-DFILES=${ARGN}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${ARGN} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
