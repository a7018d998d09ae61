install(TARGETS ${package_targets} EXPORT metamorphic-targets
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/metamorphic"
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/metamorphic")
set(package_destination "${CMAKE_INSTALL_LIBDIR}/cmake/metamorphic")
install(EXPORT metamorphic-targets NAMESPACE metamorphic:: DESTINATION "${package_destination}")
install(FILES ${package_files} DESTINATION "${package_destination}")

get_property(layers GLOBAL PROPERTY metamorphic_layers)
list(TRANSFORM layers APPEND "/*.hpp" OUTPUT_VARIABLE header_globs)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${header_globs})
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "${header}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/metamorphic/${folder}")
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/include/kinds/kinds" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/metamorphic")

install(DIRECTORY corpus/ DESTINATION "${corpus_destination}" PATTERN __pycache__ EXCLUDE)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs TYPE DOC USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

install(CODE "
  set(program [[$<TARGET_FILE:metamorphic>]])
  set(data [[${CMAKE_INSTALL_DATADIR}]])
  set(man [[${CMAKE_INSTALL_MANDIR}]])")
install(SCRIPT cmake/InstallGenerated.cmake)
