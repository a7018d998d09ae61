find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

option(METAMORPHIC_MCDC "Instrument the layers that scripts/mcdc measures. It needs Clang." OFF)
if(METAMORPHIC_MCDC)
  foreach(layer IN ITEMS core languages transforms)
    # Warnings are the business of the ordinary build.
    target_compile_options(metamorphic_${layer} PRIVATE -fprofile-instr-generate -fcoverage-mapping -fcoverage-mcdc -w)
    target_link_options(metamorphic_${layer} INTERFACE -fprofile-instr-generate)
  endforeach()
endif()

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
  metamorphic_join_sources(${folder}_tests)
  # Tests spend their time in the product, so optimising them would only slow the build.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

metamorphic_add_tests(core metamorphic_selftest)
metamorphic_add_tests(drivers metamorphic_drivers nlohmann_json::nlohmann_json)
metamorphic_add_tests(selftest metamorphic_selftest)
metamorphic_add_tests(transforms metamorphic_transforms metamorphic_languages metamorphic_drivers)
if(METAMORPHIC_MCDC)
  # The linker may take an inline function from a test.
  foreach(program IN ITEMS core_tests transforms_tests)
    target_compile_options(${program} PRIVATE -fprofile-instr-generate -fcoverage-mapping -fcoverage-mcdc -w)
  endforeach()
endif()
metamorphic_add_tests(properties metamorphic_cli rapidcheck)
metamorphic_add_tests(cli metamorphic_cli nlohmann_json::nlohmann_json pugixml::pugixml)
add_dependencies(cli_tests metamorphic)
target_compile_definitions(cli_tests PRIVATE METAMORPHIC_PROGRAM="$<TARGET_FILE:metamorphic>")
# They run the program as those of cli do.
metamorphic_add_tests(harvest metamorphic_harvest nlohmann_json::nlohmann_json)
target_sources(harvest_tests PRIVATE cli/project.cpp)
add_dependencies(harvest_tests metamorphic)
target_compile_definitions(harvest_tests PRIVATE METAMORPHIC_PROGRAM="$<TARGET_FILE:metamorphic>")
add_subdirectory(fuzz)

# Compiles an expression about a node of Java's grammar. A third argument is what the compiler must complain of.
function(metamorphic_add_kinds_test name expression)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/kinds/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "core/syntax/tree.hpp"
#include "kinds/java.hpp"
namespace metamorphic::java {
auto ask(Node node) { return @expression@; }
}
]])
  add_test(NAME Kinds.${name} COMMAND_EXPAND_LISTS
    COMMAND ${CMAKE_CXX_COMPILER} ${CMAKE_CXX20_STANDARD_COMPILE_OPTION} -fsyntax-only "${source}"
            "-I$<JOIN:$<TARGET_PROPERTY:metamorphic_languages,INCLUDE_DIRECTORIES>,;-I>")
  if(ARGC GREATER 2)
    set_tests_properties(Kinds.${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: .*${ARGV2}" ENVIRONMENT LC_ALL=C)
  endif()
endfunction()

metamorphic_add_kinds_test(RightNamesCompile [[node.child("condition"_f).is("binary_expression"_k)]])
metamorphic_add_kinds_test(MisspeltKindIsRefused [[node.is("binary_expresion"_k)]] the_grammar_has_no_such_name)
metamorphic_add_kinds_test(MisspeltFieldIsRefused [[node.child("conditon"_f)]] the_grammar_has_no_such_name)
metamorphic_add_kinds_test(SupertypeIsRefused [[node.is("expression"_k)]] the_grammar_has_no_such_name)
metamorphic_add_kinds_test(KindAsFieldIsRefused [[node.child("block"_k)]] deleted)
metamorphic_add_kinds_test(UncheckedNameIsRefused [[node.is("block"_s)]] deleted)

# They test scripts, to which sanitizers add nothing.
if(NOT METAMORPHIC_SANITIZE)
  add_test(NAME Slurm.Submit
    COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/slurm/submit_test.py $<TARGET_FILE:metamorphic>)
  set_tests_properties(Slurm.Submit PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
  add_test(NAME Slurm.Clusters COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/slurm/clusters_test.py)
  add_test(NAME Mcdc.Gate COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/mcdc/gate_test.py)
  set_tests_properties(Mcdc.Gate PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
  add_test(NAME Findings.PageIsCurrent COMMAND python3 -B ${PROJECT_SOURCE_DIR}/scripts/findings.py page --check)
  if(METAMORPHIC_INSTALL)
    add_test(NAME Package.Installed
      COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/installed_test.py ${PROJECT_BINARY_DIR})
    add_test(NAME Package.Integrations
      COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/integrations_test.py ${PROJECT_BINARY_DIR})
    set_tests_properties(Package.Installed Package.Integrations PROPERTIES TIMEOUT 600)
  endif()
  add_test(NAME Reports.InTheirReaders COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/reports_test.js)
  set_tests_properties(Reports.InTheirReaders PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT
    "METAMORPHIC=$<TARGET_FILE:metamorphic>;NODE_PATH=${PROJECT_SOURCE_DIR}/.tools/page/node_modules")
endif()
