#pragma once

#include <vector>

#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Tries packs, and splits those that differ unexpectedly until each difference is traced to a step. Counts,
/// expected differences and leads go to the packs' subjects. The variants of a round share the analyzer's
/// runs.
void search(std::vector<Pack> packs, const Bench& bench, Deadline deadline);

}  // namespace metamorphic
