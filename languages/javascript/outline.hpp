#pragma once

#include <memory>
#include <span>

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Only once all other passes have run.
std::shared_ptr<const Outline> make_outline(const Program& program, std::span<const Block> blocks);

}  // namespace metamorphic::javascript
