# What another CMake project gets: metamorphic::program, the libraries and metamorphic_add_sweep. They come with
# add_subdirectory or FetchContent, and with find_package, for which the build folder is a package too.
include(CMakePackageConfigHelpers)

add_executable(metamorphic::program ALIAS metamorphic)
set_target_properties(metamorphic PROPERTIES EXPORT_NAME program)
include(cmake/MetamorphicSweep.cmake)

get_property(package_targets GLOBAL PROPERTY metamorphic_libraries)
list(APPEND package_targets metamorphic)
export(TARGETS ${package_targets} NAMESPACE metamorphic:: FILE "${PROJECT_BINARY_DIR}/metamorphic-targets.cmake")

configure_file(cmake/PackageConfig.cmake metamorphic-config.cmake COPYONLY)
configure_file(cmake/Dependencies.cmake metamorphic-dependencies.cmake COPYONLY)
configure_file(cmake/MetamorphicSweep.cmake MetamorphicSweep.cmake COPYONLY)
write_basic_package_version_file(metamorphic-config-version.cmake COMPATIBILITY SameMinorVersion)
set(package_files metamorphic-config.cmake metamorphic-config-version.cmake metamorphic-dependencies.cmake
                  MetamorphicSweep.cmake)
list(TRANSFORM package_files PREPEND "${PROJECT_BINARY_DIR}/")
