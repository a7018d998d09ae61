#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Collects the names that JSDoc and the comments of tools refer to.
void read_comments(Program& program);

}  // namespace metamorphic::javascript
