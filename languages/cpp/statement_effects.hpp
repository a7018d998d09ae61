#pragma once

#include <vector>

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// The blocks of all functions that are understood, and of their lambdas.
std::vector<Block> find_blocks(Unit& unit);

}  // namespace metamorphic::cpp
