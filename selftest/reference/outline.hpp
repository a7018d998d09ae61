#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic::reference {

/// What the tokens of a C file tell of its top level. The views point into the file's text.
///
/// How tree-sitter recovers from an error depends on the lengths of the names around it. So a file is cut
/// up by its braces and each piece is parsed alone, and no rename decides which functions are checked.
struct Outline {
  /// Each declaration and function definition.
  std::vector<Span> pieces;
  /// The functions that the file declares or defines.
  std::set<std::string_view> functions;
  /// The names that the file gives a meaning of its own, so that they are not the library's.
  std::set<std::string_view> own_names;
};

Outline outline_of(std::string_view text);

}  // namespace metamorphic::reference
