# The verdict code and its unit tests alone, built so that one changed file costs seconds. See scripts/mutation-gate.
cmake_minimum_required(VERSION 3.25)
project(verdict_tests LANGUAGES C CXX)

set(root "${PROJECT_SOURCE_DIR}/../..")
include("${root}/cmake/Dependencies.cmake")
find_package(GTest REQUIRED)

file(GLOB sources "${root}/core/evidence/*.cpp" "${root}/core/oracle/*.cpp" "${root}/core/support/*.cpp"
     "${root}/core/syntax/*.cpp")
list(APPEND sources "${root}/core/teeth/record.cpp" "${root}/core/teeth/score.cpp" "${root}/core/teeth/teeth_json.cpp")
foreach(test gate_test oracle_test records teeth_test verifier_test)
  list(APPEND sources "${root}/tests/core/${test}.cpp")
endforeach()
add_executable(verdict_tests ${sources})
target_include_directories(verdict_tests PRIVATE "${root}" "${DTL_INCLUDE_DIR}")
# With the library's assertions, a mutant that reads out of bounds fails every time and not by luck.
target_compile_definitions(verdict_tests PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(verdict_tests PRIVATE -std=c++20 -w -fdelayed-template-parsing)
target_precompile_headers(verdict_tests PRIVATE standard_headers.hpp)
target_link_libraries(verdict_tests PRIVATE fmt::fmt nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::re2
                      GTest::gmock GTest::gtest_main)
