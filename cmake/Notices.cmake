# The licence notices of what the program links. They are installed from the packages that this build uses.

function(metamorphic_add_notice name file)
  if(METAMORPHIC_INSTALL)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME "${name}.txt")
  endif()
endfunction()

# For a library of the system. Debian keeps its notice under the name of PACKAGE, and others under NAME.
function(metamorphic_find_notice name package)
  set_property(GLOBAL APPEND PROPERTY metamorphic_debian_packages ${package})
  find_file(METAMORPHIC_NOTICE_${name} NAMES copyright LICENSE LICENSE.txt LICENSE.md COPYING
            PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} NO_DEFAULT_PATH
            PATH_SUFFIXES share/doc/${package} share/licenses/${name} DOC "The licence notice of ${name}")
  if(METAMORPHIC_NOTICE_${name})
    file(REAL_PATH "${METAMORPHIC_NOTICE_${name}}" file)
    metamorphic_add_notice(${name} "${file}")
  else()
    # An installation can do without, but a package is for handing on.
    install(CODE "
      set(severity WARNING)
      if(CPACK_GENERATOR)
        set(severity FATAL_ERROR)
      endif()
      message(\${severity} \"The licence notice of ${name} is missing. Configure with -DMETAMORPHIC_NOTICE_${name}=FILE.\")")
  endif()
endfunction()

if(METAMORPHIC_INSTALL)
  metamorphic_find_notice(boost libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
  metamorphic_find_notice(nlohmann-json nlohmann-json3-dev)
  metamorphic_find_notice(openssl libssl-dev)
  foreach(name IN ITEMS cli11 dtl fmt pugixml re2 sqlite3 tomlplusplus utf8proc yaml)
    metamorphic_find_notice(${name} lib${name}-dev)
  endforeach()
endif()
