#pragma once

#include <vector>

#include "drivers/run/outcomes.hpp"

namespace metamorphic {

/// If the profile reads fixes from clang-tidy's export, gives those of the run to the files that were
/// analysed.
void add_exported_fixes(const FinishedRun& run, std::vector<Analysis>& analyses);

}  // namespace metamorphic
