# What find_package(metamorphic) reads. With COMPONENTS program, it looks for none of the libraries' dependencies.
foreach(metamorphic_component IN LISTS metamorphic_FIND_COMPONENTS)
  if(NOT metamorphic_component STREQUAL "program" AND metamorphic_FIND_REQUIRED_${metamorphic_component})
    set(metamorphic_FOUND FALSE)
    set(metamorphic_NOT_FOUND_MESSAGE "There is no component '${metamorphic_component}', only 'program'.")
    return()
  endif()
endforeach()

# A project that only runs the program needs none of them. For one that links, CMake names what is missing.
function(metamorphic_find_dependencies)
  set(metamorphic_need QUIET)
  include("${CMAKE_CURRENT_LIST_DIR}/metamorphic-dependencies.cmake")
endfunction()
if(CMAKE_CXX_COMPILER_LOADED AND NOT metamorphic_FIND_COMPONENTS)
  metamorphic_find_dependencies()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/metamorphic-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/MetamorphicSweep.cmake")
