#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Pins the bindings that must keep their names, and marks those that unseen code can reach.
void pin_bindings(Program& program);

}  // namespace metamorphic::javascript
