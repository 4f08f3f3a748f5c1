function(pathscope_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 misfires on std::string's operator+.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> # It takes a unit's sources for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch> # It then reads the headers instead.
    $<$<BOOL:${PATHSCOPE_WERROR}>:-Werror>)
endfunction()

# Searching, drawing and reading large maps take their time in these folders, which are optimised in full. The others
# wait on a person or on a library, and are optimised lightly, which compiles sooner.
set(PATHSCOPE_HOT_FOLDERS "/core/(base|timeline|explain|picture|grid|grid/(files|reading)|tetris|[a-z]+/(search|figure))$")

# Makes the library pathscope_<folder> from a folder's sources. The other arguments are the libraries below it.
function(pathscope_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/app/platform/browser/")
  if(NOT sources)
    add_library(pathscope_${folder} INTERFACE)
    set_target_properties(pathscope_${folder} PROPERTIES EXPORT_NAME ${folder})
    target_link_libraries(pathscope_${folder} INTERFACE ${ARGN})
    return()
  endif()
  add_library(pathscope_${folder} STATIC ${sources})
  set_target_properties(pathscope_${folder} PROPERTIES EXPORT_NAME ${folder} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    if(NOT parent MATCHES "${PATHSCOPE_HOT_FOLDERS}")
      set(unit ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/pathscope_${folder}.dir/Unity/unity_${group}_cxx.cxx)
      set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()
  target_compile_features(pathscope_${folder} PUBLIC cxx_std_20)
  target_include_directories(pathscope_${folder} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(pathscope_${folder} PUBLIC ${ARGN})
  pathscope_warnings(pathscope_${folder})
  # Only for g++, so that CI's builds with Clang still show an include that is missing.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND folder STREQUAL base)
    target_precompile_headers(pathscope_base PRIVATE ${PROJECT_SOURCE_DIR}/cmake/common_headers.h)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_precompile_headers(pathscope_${folder} REUSE_FROM pathscope_base)
  endif()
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
    SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
