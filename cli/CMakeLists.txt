metamorphic_add_layer(cli core languages transforms drivers harvest selftest)
target_link_libraries(metamorphic_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenSSL::Crypto
                      pugixml::pugixml PkgConfig::utf8proc)

add_executable(metamorphic main.cpp)
metamorphic_warnings(metamorphic)
target_link_libraries(metamorphic PRIVATE metamorphic_cli)
set_target_properties(metamorphic PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

set(examples "${PROJECT_SOURCE_DIR}/docs/examples")
metamorphic_embed(metamorphic_cli built_in_skeletons "${examples}/flip-less.toml" "${examples}/flip-less/*.*")
metamorphic_embed(metamorphic_cli built_in_programs "${PROJECT_SOURCE_DIR}/tests/properties/traps/*/*")
metamorphic_embed(metamorphic_cli built_in_page reports/page/*)
metamorphic_embed(metamorphic_cli built_in_plain_programs plain/*)
