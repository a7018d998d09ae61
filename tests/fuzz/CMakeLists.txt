add_library(fuzz_targets STATIC harvest_targets.cpp mutator.cpp report_targets.cpp source_targets.cpp
            stored_targets.cpp targets.cpp)
metamorphic_warnings(fuzz_targets)
metamorphic_join_sources(fuzz_targets)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD_MODE BATCH)
target_compile_options(fuzz_targets PRIVATE -O0)
target_link_libraries(fuzz_targets PUBLIC metamorphic_cli test_support PRIVATE nlohmann_json::nlohmann_json)

add_executable(fuzz_tests replay_test.cpp)
metamorphic_warnings(fuzz_tests)
target_compile_options(fuzz_tests PRIVATE -O0)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets GTest::gtest_main)
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

# Every build compiles the entry points, but only that of scripts/fuzz has a libFuzzer to link them with.
add_library(fuzz_entry OBJECT entry.cpp)
metamorphic_warnings(fuzz_entry)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(METAMORPHIC_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(fuzz $<TARGET_OBJECTS:fuzz_entry>)
  target_link_libraries(fuzz PRIVATE fuzz_targets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
