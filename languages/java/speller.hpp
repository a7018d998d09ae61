#pragma once

#include <memory>

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Takes what it needs out of the unit.
std::shared_ptr<const Speller> make_speller(Unit& unit, std::shared_ptr<const Tree> tree);

}  // namespace metamorphic::java
