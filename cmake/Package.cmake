# Lets another CMake project use this build folder: find_package(metamorphic), then link metamorphic::cli.
get_property(libraries GLOBAL PROPERTY metamorphic_libraries)
export(TARGETS ${libraries} NAMESPACE metamorphic:: FILE "${PROJECT_BINARY_DIR}/metamorphic-targets.cmake")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/metamorphic-config.cmake" @ONLY CONTENT [[
include("@PROJECT_SOURCE_DIR@/cmake/Dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/metamorphic-targets.cmake")
]])
