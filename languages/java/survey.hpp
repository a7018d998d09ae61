#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Finds what holds for the whole file and needs no names: its types, strings, escapes and reflection.
void survey(Unit& unit);

}  // namespace metamorphic::java
