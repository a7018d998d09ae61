# The tarball and the .deb, which `cpack` makes of what `cmake --install` would install.
set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_CONTACT "The metamorphic project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_FILE_NAME "metamorphic-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION "It rewrites a source file in ways that cannot change its meaning, runs the
analyzer on both, and compares the diagnostics.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the umask of the one who packs.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Seeds in C and C++ go through the preprocessor, and a finding is confirmed by its language's compiler.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
# What a transform in C++ is built with.
get_property(suggested GLOBAL PROPERTY metamorphic_debian_packages)
list(PREPEND suggested cppcheck cmake pkgconf)
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)

include(CPack)
