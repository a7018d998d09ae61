#pragma once

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// Accounts for every word of the file, seals the names, and pins those that must stay.
void resolve_uses(Unit& unit);

}  // namespace metamorphic::cpp
