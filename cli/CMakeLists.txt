metamorphic_add_layer(cli core languages transforms drivers selftest)
target_link_libraries(metamorphic_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(metamorphic main.cpp)
metamorphic_warnings(metamorphic)
target_link_libraries(metamorphic PRIVATE metamorphic_cli)
set_target_properties(metamorphic PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
