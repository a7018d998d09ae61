#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Records what an identifier means, if it declares nothing. The declarations before it must be known.
void resolve(Unit& unit, Node name, ScopeId scope);

}  // namespace metamorphic::java
