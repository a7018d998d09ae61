#pragma once

#include <vector>

#include "core/sweep/chunk.hpp"

namespace metamorphic {

/// The findings of the previous build that the record of a finished search lacks, and whose pairs no longer
/// differ. The context has one analyzer, with a previous build. Where the list may be incomplete, a note says
/// why.
std::vector<FixedFinding> find_fixed(const SweepRecord& record, const std::vector<SeedFile>& seeds,
                                     const SweepContext& context);

}  // namespace metamorphic
