# OpenGL's loader, which glad writes as a part of the build.
find_program(GLAD glad REQUIRED)
# It does not tell its version, but only the second has this option.
execute_process(COMMAND ${GLAD} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES --merge)
  message(FATAL_ERROR "Pathscope needs glad 2, and ${GLAD} is older. `pipx install glad2` gives it; "
    "then name it with -DGLAD=PATH.")
endif()
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
