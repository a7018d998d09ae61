#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Pins the bindings whose names matter beyond their uses. Only after `find_names`.
void pin_bindings(Unit& unit);

}  // namespace metamorphic::java
