#pragma once

#include <vector>

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Marks the statements of a block that the syntax, or a comment, ties to their places.
void fix_positions(const Program& program, std::vector<Statement>& statements);

}  // namespace metamorphic::javascript
