#pragma once

#include "languages/python/module.hpp"

namespace metamorphic::python {

/// Pins the bindings whose names can be seen from outside their uses.
void pin_bindings(Module& module);

/// Whether a caller can pass the parameter that this identifier declares by its name.
bool takes_keyword(Node identifier);

}  // namespace metamorphic::python
