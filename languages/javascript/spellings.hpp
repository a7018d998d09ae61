#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Pins the bindings whose spelling can show, as the `name` of a function or in the message of an error.
void pin_observed_spellings(Program& program);

}  // namespace metamorphic::javascript
