#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/c_family/preprocessor/lexer.hpp"
#include "languages/c_family/preprocessor/macros.hpp"

namespace metamorphic::c {

/// A text of the same length that the grammar can parse. Macros that only annotate a declaration, wrappers
/// such as `OF((int a))`, and types that are passed to macros are blanked out. Their tokens are still
/// accounted for, since uses are found from the tokens and not from the tree.
std::string disguise(std::string_view text, Tokens tokens, const Macros& macros);

}  // namespace metamorphic::c
