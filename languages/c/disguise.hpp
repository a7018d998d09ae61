#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/c/lexer.hpp"
#include "languages/c/macros.hpp"

namespace metamorphic::c {

/// A text of the same length that the grammar can parse. Macros that only annotate a declaration, wrappers
/// such as `OF((int a))`, and types that are passed to macros are blanked out. Their tokens are still
/// accounted for, since uses are found from the tokens and not from the tree.
std::string disguise(std::string_view text, const std::vector<Token>& code, Macros& macros);

/// Whether a macro only annotates a declaration, and is therefore missing from the tree.
bool is_annotation(std::string_view word, Macros& macros);

}  // namespace metamorphic::c
