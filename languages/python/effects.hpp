#pragma once

#include <vector>

#include "core/model/model.hpp"
#include "languages/python/module.hpp"
#include "languages/python/values.hpp"

namespace metamorphic::python {

/// The blocks of the module and of every function that is understood, with what each statement may do.
std::vector<Block> find_blocks(Module& module, const Values& values);

/// Whether the statement could be a docstring.
bool is_bare_string(Node statement);
/// Whether `except ... as` binds the identifier, and so unbinds it again.
bool is_name_of_exception(Node name);

}  // namespace metamorphic::python
