#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Finds the scopes and the functions, and which of them cannot be trusted.
void find_scopes(Program& program);

}  // namespace metamorphic::javascript
