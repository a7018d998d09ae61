#pragma once

#include <memory>
#include <span>

#include "languages/c/unit.hpp"

namespace metamorphic::c {

std::shared_ptr<const Outline> make_outline(Unit& unit, std::span<const Block> blocks);

}  // namespace metamorphic::c
