# tree-sitter and its grammars come as C sources in their makers' npm packages, pinned in package-lock.json.
# They are unpacked into the build folder, so that a build leaves the source tree as it was.
set(npm_root "${PROJECT_BINARY_DIR}/npm")
set(METAMORPHIC_NODE_MODULES "${npm_root}/node_modules")
set(npm_lock "${PROJECT_SOURCE_DIR}/package-lock.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${npm_lock}")

file(SHA256 "${npm_lock}" npm_lock_digest)
if(NOT EXISTS "${METAMORPHIC_NODE_MODULES}/.${npm_lock_digest}")
  find_program(NPM npm REQUIRED)
  message(STATUS "Installing tree-sitter and its grammars with npm")
  file(COPY "${PROJECT_SOURCE_DIR}/package.json" "${npm_lock}" DESTINATION "${npm_root}")
  execute_process(COMMAND "${NPM}" ci --ignore-scripts --legacy-peer-deps --no-audit --no-fund --no-update-notifier
                  WORKING_DIRECTORY "${npm_root}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH "${METAMORPHIC_NODE_MODULES}/.${npm_lock_digest}")
endif()

# Third-party C is optimised and unsanitized in every build, since it is not what the tests are about.
set(third_party_options -w -O2 -fno-sanitize=all)

set(tree_sitter_root "${METAMORPHIC_NODE_MODULES}/tree-sitter/vendor/tree-sitter/lib")
add_library(tree_sitter STATIC "${tree_sitter_root}/src/lib.c")
target_include_directories(tree_sitter SYSTEM PUBLIC "$<BUILD_INTERFACE:${tree_sitter_root}/include>"
                           PRIVATE "${tree_sitter_root}/src")
set_property(GLOBAL APPEND PROPERTY metamorphic_libraries tree_sitter)
target_compile_definitions(tree_sitter PRIVATE _DEFAULT_SOURCE)
target_compile_options(tree_sitter PRIVATE ${third_party_options})
metamorphic_add_notice(tree-sitter "${METAMORPHIC_NODE_MODULES}/tree-sitter/LICENSE")
metamorphic_add_notice(tree-sitter-unicode "${tree_sitter_root}/src/unicode/LICENSE")

# Compiles the generated parser in the folder SOURCE as the library GRAMMAR, and links it into TARGET.
function(metamorphic_add_parser target grammar source)
  file(GLOB files "${source}/parser.c" "${source}/scanner.c")
  add_library(${grammar} STATIC ${files})
  set_property(GLOBAL APPEND PROPERTY metamorphic_libraries ${grammar})
  target_include_directories(${grammar} PRIVATE "${source}")
  if(NOT EXISTS "${source}/tree_sitter/parser.h")
    configure_file("${tree_sitter_root}/src/parser.h" "${grammar}/tree_sitter/parser.h" COPYONLY)
    target_include_directories(${grammar} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${grammar}")
  endif()
  target_compile_options(${grammar} PRIVATE ${third_party_options})
  target_link_libraries(${target} PRIVATE ${grammar})
endfunction()

# The same for the grammar in node_modules/FOLDER.
function(metamorphic_add_grammar target folder)
  string(MAKE_C_IDENTIFIER "${folder}" grammar)
  metamorphic_add_parser(${target} ${grammar} "${METAMORPHIC_NODE_MODULES}/${folder}/src")
  string(REGEX MATCH "^[^/]+" package "${folder}")
  metamorphic_add_notice(${package} "${METAMORPHIC_NODE_MODULES}/${package}/LICENSE")
endfunction()

# The quoted words that follow PREFIX and come before SUFFIX in TEXT.
function(metamorphic_quoted_words result text prefix suffix)
  set(quoted [["([^"\]|\\.)+"]])
  string(REGEX MATCHALL "${prefix}${quoted}${suffix}" words "${text}")
  list(REMOVE_DUPLICATES words)
  list(TRANSFORM words REPLACE "^${prefix}(${quoted})${suffix}$" "\\1")
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# Writes kinds/NAME.hpp, which gives the namespace metamorphic::NAME the literals "kind"_k and "field"_f. One that
# none of the grammars has does not compile. A grammar is a folder of node_modules, or the path of its parser.
function(metamorphic_add_kinds target name)
  foreach(grammar IN LISTS ARGN)
    if(NOT IS_ABSOLUTE "${grammar}")
      set(grammar "${METAMORPHIC_NODE_MODULES}/${grammar}/src")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${grammar}/node-types.json")
    file(READ "${grammar}/node-types.json" types)
    # These mean something in a list of CMake's, and a pair of question marks starts a trigraph.
    string(REPLACE ";" [[\073]] types "${types}")
    string(REPLACE "[" [[\133]] types "${types}")
    string(REPLACE "]" [[\135]] types "${types}")
    string(REPLACE "?" [[\077]] types "${types}")
    metamorphic_quoted_words(own_kinds "${types}" [["type": ]] "")
    # No node has the kind of a supertype, such as `expression`.
    metamorphic_quoted_words(supertypes "${types}" [["type": ]] ",[ \n]+\"named\": true,[ \n]+\"subtypes\"")
    list(REMOVE_ITEM own_kinds ${supertypes} "")
    metamorphic_quoted_words(own_fields "${types}" "\n      " ": {")
    list(APPEND kinds ${own_kinds} [["ERROR"]])
    list(APPEND fields ${own_fields})
  endforeach()
  foreach(names IN ITEMS kinds fields)
    list(REMOVE_DUPLICATES ${names})
    list(JOIN ${names} ", " ${names})
  endforeach()
  set(root "${PROJECT_BINARY_DIR}/include/kinds")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>")
  file(CONFIGURE OUTPUT "${root}/kinds/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include "languages/common/checked_symbols.hpp"
namespace metamorphic::@name@ {
inline namespace kinds {
inline constexpr KnownSymbols known_kinds(std::to_array<const char*>({@kinds@}));
inline constexpr KnownSymbols known_fields(std::to_array<const char*>({@fields@}));
consteval NodeKind operator""_k(const char* name, std::size_t size) { return {known_kinds.checked({name, size})}; }
consteval NodeField operator""_f(const char* name, std::size_t size) { return {known_fields.checked({name, size})}; }
}
Symbol operator""_s(const char*, std::size_t) = delete;
}
]])
endfunction()
