#pragma once

#include "languages/python/module.hpp"

namespace metamorphic::python {

/// Gives every mention its binding, by the rules of "Naming and binding" in the language reference, and seals
/// the name table.
void resolve_names(Module& module);

/// Whether a class begins between two scopes, so that private names are mangled differently in them.
bool crosses_a_class(const NameTable& names, ScopeId outer, ScopeId inner);

}  // namespace metamorphic::python
