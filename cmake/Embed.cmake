# Defines `std::span<const EmbeddedFile> metamorphic::FUNCTION()` in TARGET, with the files that match the globs.
function(metamorphic_embed target function)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ "${file}" text)
    string(APPEND entries "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/${function}.cpp")
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "core/support/embedded_file.hpp"
namespace metamorphic {
std::span<const EmbeddedFile> @function@() {
  static constexpr EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE "${output}")
endfunction()
