#pragma once

#include <vector>

#include "core/model/model.hpp"
#include "languages/python/module.hpp"

namespace metamorphic::python {

/// The blocks of the module and of every function that is understood, with what each statement may do.
std::vector<Block> find_blocks(Module& module);

}  // namespace metamorphic::python
