#pragma once

#include <vector>

#include "core/teeth/mutation.hpp"

namespace metamorphic {

/// Where two of them make the same change, the earlier one names it better.
std::vector<Mutation> built_in_mutations();

}  // namespace metamorphic
