#pragma once

#include <optional>
#include <string_view>

#include "core/reduce/reducer.hpp"

namespace metamorphic {

/// Puts the transform's plainer triggers in the place of the one that is blamed for a reduced pair, since a
/// sample tries only one at each site. Gives the pair with the plainest that shows the same, if any does.
std::optional<Pair> with_plainer_trigger(const Pair& pair, std::string_view blamed,
                                         const ReductionGoal& goal);

}  // namespace metamorphic
