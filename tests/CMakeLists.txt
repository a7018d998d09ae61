find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
metamorphic_expose_folder(test_support tests)
metamorphic_warnings(test_support)
target_compile_definitions(test_support PRIVATE METAMORPHIC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC metamorphic_core GTest::gmock GTest::gtest fmt::fmt)

# Makes FOLDER_tests from a folder of tests. The other arguments are what it links.
function(metamorphic_add_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources} ${helpers})
  metamorphic_warnings(${folder}_tests)
  # Tests spend their time in the product, so optimising them would only slow the build.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

metamorphic_add_tests(core)
metamorphic_add_tests(drivers metamorphic_drivers)
metamorphic_add_tests(selftest metamorphic_selftest)
