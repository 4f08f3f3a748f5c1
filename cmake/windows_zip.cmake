# pathscope-windows.zip: the program, and the licences that must go with it.
pathscope_licences(${PROJECT_BINARY_DIR}/licences.txt PACKAGES libcli11-dev python3-glad mingw-w64-common
  FILES ${PATHSCOPE_SOURCE_LICENCES} ${glfw3_SOURCE_DIR}/LICENSE.md)
add_custom_command(OUTPUT pathscope-windows.zip DEPENDS pathscope ${PROJECT_BINARY_DIR}/licences.txt
  COMMAND ${CMAKE_COMMAND} -E tar cf pathscope-windows.zip --format=zip pathscope.exe licences.txt VERBATIM)
add_custom_target(zip ALL DEPENDS pathscope-windows.zip)
