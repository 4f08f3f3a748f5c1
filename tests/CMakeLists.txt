find_package(GTest REQUIRED)
include(GoogleTest)

pathscope_layer(support pathscope_cli GTest::gtest GTest::gmock)
target_compile_definitions(pathscope_support PUBLIC PATHSCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the libraries, so they are compiled for a quick build.
target_compile_options(pathscope_support PUBLIC -O1)

# Makes <folder>_tests from a folder's sources and links it with the other arguments.
function(pathscope_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE pathscope_support GTest::gtest_main ${ARGN})
  pathscope_warnings(${folder}_tests)
  gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

pathscope_tests(unit)
pathscope_tests(property)
add_subdirectory(fuzz)
