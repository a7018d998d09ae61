#pragma once

#include <memory>
#include <span>

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

std::shared_ptr<const Outline> make_outline(Unit& unit, std::span<const Block> blocks);

}  // namespace metamorphic::cpp
