#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// The blocks of the code that is understood, with the effects of their statements. Only after
/// `pin_bindings`.
std::vector<Block> find_blocks(const Unit& unit);

}  // namespace metamorphic::java
