#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Fills and seals the name table, and lists the functions.
void find_names(Unit& unit);

}  // namespace metamorphic::java
