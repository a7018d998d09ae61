#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/syntax/tree.hpp"
#include "languages/c/lexer.hpp"

namespace metamorphic::c {

/// A text of the same length whose line splices the grammars read as a compiler does. They know only a
/// backslash right before a line feed, and not in every place of a literal.
std::string with_plain_splices(std::string_view text, std::span<const Token> code);

/// The grammars read `!n--` as `(!n)--`, and miss a statement in `label: }`. In the result each postfix
/// operator binds before a prefix one, and such a label has an empty statement without any text.
std::shared_ptr<const Tree> repaired(std::shared_ptr<const Tree> tree);

}  // namespace metamorphic::c
