#pragma once

#include <memory>
#include <span>

#include "core/model/model.hpp"
#include "languages/python/module.hpp"
#include "languages/python/values.hpp"

namespace metamorphic::python {

/// Only after all other passes.
std::shared_ptr<const Outline> make_outline(const Module& module, const Values& values,
                                            std::span<const Block> blocks);

}  // namespace metamorphic::python
