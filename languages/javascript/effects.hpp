#pragma once

#include <vector>

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

std::vector<Block> find_blocks(const Program& program);

/// Where the statement begins that a `break` or a `continue` aims at.
Offset target_of(const Program& program, Node jump);

}  // namespace metamorphic::javascript
