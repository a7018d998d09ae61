#pragma once

#include <span>

#include "core/model/construct.hpp"

namespace metamorphic {

/// A guard that a recipe can put on a capture.
struct Condition {
  Guard guard;
  bool (*holds)(const Construct&);
};

std::span<const Condition> known_conditions();

}  // namespace metamorphic
