#pragma once

#include <vector>

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// Declares one local under the name at a node.
BindingId declare_variable(Unit& unit, Node name, Binding binding);

/// Declares the names of a declaration in a block, a parameter or a range loop, with their types.
std::vector<BindingId> declare_variables(Unit& unit, Node declaration, BindingKind kind, ScopeId scope);

}  // namespace metamorphic::cpp
