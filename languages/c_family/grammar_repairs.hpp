#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/syntax/tree.hpp"
#include "languages/c_family/preprocessor/lexer.hpp"

namespace metamorphic::c {

/// A text of the same length that the grammars read as a compiler does. They know a line splice only as a
/// backslash right before a line feed, and not in every place of a literal; and they fail on `label: }`.
std::string repaired_text(std::string_view text, Tokens code);

/// For the tree of such a text. The grammars read `!n--` as `(!n)--`; in the result each postfix operator
/// binds before a prefix one. A label that ends its block is a labelled statement whose only child is the
/// label.
std::shared_ptr<const Tree> repaired(std::shared_ptr<const Tree> tree);

}  // namespace metamorphic::c
