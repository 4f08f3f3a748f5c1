# pathscope.html: the program, its script, and the page around it.
add_executable(program exports.cpp local_storage.cpp ../frame_loop.cpp ../gestures.cpp ../input_queue.cpp)
target_link_libraries(program PRIVATE pathscope_window)
pathscope_options(program)
set_target_properties(program PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js)
target_link_options(program PRIVATE --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js
  -sMODULARIZE -sEXPORT_NAME=createPathscope -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8
  # Errors then say where they arose, and conda-forge's Emscripten has this C library ready built.
  -sASSERTIONS)

set(licences ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
pathscope_licences(${licences}
  FILES ${PATHSCOPE_SOURCE_LICENCES}
    ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)

set(page ${PROJECT_BINARY_DIR}/pathscope.html)
set(icon ${PROJECT_SOURCE_DIR}/packaging/pathscope.svg)
set(scripts zip.js files.js shelf.js pointer.js keyboard.js touch_field.js page.js)
set(assemble ${PROJECT_SOURCE_DIR}/cmake/assemble_page.cmake)
add_custom_command(OUTPUT ${page} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:program> "-DSCRIPTS=${scripts}" -DICON=${icon} -DLICENCES=${licences}
    -DWASM=$<TARGET_FILE_DIR:program>/program.wasm -DOUTPUT=${page} -P ${assemble}
  DEPENDS program page.html ${scripts} ${icon} ${licences} ${assemble} VERBATIM)
add_custom_target(page ALL DEPENDS ${page})
