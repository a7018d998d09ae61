function(metamorphic_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                         # GCC 12 reports overlaps inside std::string that cannot happen (GCC bug 105329).
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                         # GCC takes a source that a joined unit includes for a header.
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
                         $<$<BOOL:${METAMORPHIC_WERROR}>:-Werror>)
endfunction()

# Lets TARGET and its users include the current folder as NAME/. The include path holds a link to that
# folder alone, so an include that runs against the layers does not compile.
function(metamorphic_expose_folder target name)
  set(include_root "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${include_root}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${include_root}/${name}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${include_root}>")
endfunction()

# Compiles the sources of each folder as one unit. Most of the time for a file goes into the standard headers and
# their templates, in the compiler and in clang-tidy alike. So file-local names must differ within a folder.
function(metamorphic_join_sources target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${METAMORPHIC_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# Makes the library metamorphic_NAME from the current folder. The other arguments are the layers it may include.
function(metamorphic_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
  list(FILTER sources EXCLUDE REGEX "/selftest/seeds/")
  add_library(metamorphic_${name} STATIC ${sources})
  add_library(metamorphic::${name} ALIAS metamorphic_${name})
  set_target_properties(metamorphic_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY metamorphic_libraries metamorphic_${name})
  set_property(GLOBAL APPEND PROPERTY metamorphic_layers ${name})
  target_compile_features(metamorphic_${name} PUBLIC cxx_std_20)
  metamorphic_expose_folder(metamorphic_${name} ${name})
  metamorphic_warnings(metamorphic_${name})
  metamorphic_join_sources(metamorphic_${name})
  list(TRANSFORM ARGN PREPEND metamorphic_)
  target_link_libraries(metamorphic_${name} PUBLIC ${ARGN} PRIVATE fmt::fmt)
endfunction()
