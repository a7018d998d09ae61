#pragma once

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// A definition that is not `= default`, `= delete` or `= 0`.
bool is_function_with_code(Node node);

/// Finds the functions of a file and declares its names. All namespaces share the file's scope, and
/// classes have none: members are never renamed, and no local may take a name that its scope uses.
void declare(Unit& unit);

}  // namespace metamorphic::cpp
