#pragma once

#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// Pins the bindings that must keep their names for reasons that show only once all uses are known.
void pin_bindings(Unit& unit);

}  // namespace metamorphic::c
