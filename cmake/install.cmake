# Two components: the program, which is all that the .deb holds, and the core as a library.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS pathscope)
set_target_properties(pathscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_COMMAND}\"
  \"-DPROGRAM=$<TARGET_FILE:pathscope>\" -DVERSION=${PROJECT_VERSION} \"-DTEMPLATE=${packaging}/pathscope.1.in\"
  \"-DOUTPUT=${PROJECT_BINARY_DIR}/pathscope.1\" -P \"${PROJECT_SOURCE_DIR}/cmake/man_page.cmake\")")
install(FILES ${PROJECT_BINARY_DIR}/pathscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
pathscope_licences(${PROJECT_BINARY_DIR}/copyright PACKAGES libcli11-dev libimgui-dev python3-glad)
install(FILES README.md README.zh.md ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(PATHSCOPE_WINDOW)
  install(FILES ${packaging}/pathscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${packaging}/pathscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${packaging}/pathscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/pathscope)
install(TARGETS pathscope_core EXPORT pathscope-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/pathscope)
install(DIRECTORY core compat/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/pathscope FILES_MATCHING PATTERN *.h)
install(EXPORT pathscope-targets NAMESPACE pathscope:: DESTINATION ${config_dir})
write_basic_package_version_file(pathscope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/pathscope-config.cmake ${PROJECT_BINARY_DIR}/pathscope-config-version.cmake
  DESTINATION ${config_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};pathscope;program;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Pathscope" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see how search works, on an obstacle grid and in a Tetris well")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Steps through A*, Dijkstra and other searches a node at a time, for teaching.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(PATHSCOPE_WINDOW)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # It is loaded at run time, so dpkg-shlibdeps does not see it.
endif()
include(CPack)
