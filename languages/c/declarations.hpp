#pragma once

#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// Finds the scopes, bindings and functions of a file, and the role of each word that parsed.
void declare(Unit& unit);
/// The same without the bodies of functions, which is enough for headers.
void declare_outside_bodies(Unit& unit);

}  // namespace metamorphic::c
