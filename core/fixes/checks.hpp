#pragma once

// Each check adds to the flaws of some trials.

#include <vector>

#include "core/fixes/bench.hpp"
#include "core/fixes/trial.hpp"

namespace metamorphic {

using FixTrials = std::vector<FixTrial*>;

/// All checks. A final trial is spared those after the first that it fails.
void check_trials(std::vector<FixTrial>& trials, FixBench& bench);

/// Also fills `names`.
void check_names(const FixTrials& trials, FixBench& bench);

/// Needs `after`. For a fix mode with all rules, it gives each fix the diagnostic that went away.
void check_settling(const FixTrials& trials, FixBench& bench);

}  // namespace metamorphic
