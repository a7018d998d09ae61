#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Where the variable that a pattern declares is in scope, by the rules of JLS 6.3.1 and 6.3.2.
std::vector<Reach> reach_of_pattern(Node name);

}  // namespace metamorphic::java
