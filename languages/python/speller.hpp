#pragma once

#include <memory>

#include "core/model/speller.hpp"
#include "languages/python/module.hpp"

namespace metamorphic::python {

/// Takes from `module` what it needs. The result keeps the tree alive.
std::shared_ptr<const Speller> make_speller(Module& module, std::shared_ptr<const Tree> tree);

}  // namespace metamorphic::python
