#pragma once

#include <string>

#include "core/sweep/seed.hpp"

namespace metamorphic {

/// Empty if one step turns the seed into `after`, or if `after` is empty and there is no step. Otherwise it
/// tells what the transform does. In `after`, each name that a step makes up has the number 1.
std::string objection_to_example(const Seed& before, const Transform& transform, const std::string& after);

}  // namespace metamorphic
