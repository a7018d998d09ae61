#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Whether a node can throw or run unseen code by itself, whatever its children do.
bool is_opaque(const Program& program, Node node);

}  // namespace metamorphic::javascript
