#pragma once

// The members of the page's data that tell of differences. page/types.js describes them.

#include "cli/reports/overview.hpp"
#include "core/evidence/json.hpp"

namespace metamorphic {

/// With their groups, which come in the order of the causes.
void add_causes(const Overview& overview, Json& data);

void add_by_design_and_fixed(const Overview& overview, Json& data);

}  // namespace metamorphic
