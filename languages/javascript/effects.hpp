#pragma once

#include <vector>

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

std::vector<Block> find_blocks(const Program& program);

}  // namespace metamorphic::javascript
