#pragma once

#include <vector>

#include "core/model/model.hpp"
#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// The blocks of every function that is understood, with what each statement may do.
std::vector<Block> find_blocks(Unit& unit);

}  // namespace metamorphic::c
