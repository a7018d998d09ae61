#pragma once

#include <vector>

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Whether a statement ends only because of what follows it.
bool lacks_semicolon(const Program& program, Node statement);
bool could_continue_a_line(Node statement);
/// JSDoc gives a type to the code after it, and would stay behind.
bool is_documented(const Tree& tree, Span statement);
/// The order of a function's overloads, or of its rival declarations, matters.
bool is_one_of_several(const Program& program, Node function);

/// Marks the statements of a block that the syntax, or a comment, ties to their places.
void fix_positions(const Program& program, std::vector<Statement>& statements);

}  // namespace metamorphic::javascript
