#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Declares the bindings, ties each name to one, and seals the name table.
void resolve_names(Program& program);

}  // namespace metamorphic::javascript
