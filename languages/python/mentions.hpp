#pragma once

#include "languages/python/module.hpp"

namespace metamorphic::python {

/// Finds the scopes and functions of a file, and every place that names a variable.
void find_mentions(Module& module);

}  // namespace metamorphic::python
