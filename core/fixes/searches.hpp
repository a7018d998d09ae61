#pragma once

// The two ways to find the broken fixes of some files. Each fills the `fix_results` of their analyses.

#include <deque>

#include "core/fixes/bench.hpp"
#include "core/fixes/trial.hpp"

namespace metamorphic {

/// Applies many fixes at once, and splits them only where that fails. A fault is always that of one fix
/// alone.
void test_reported_fixes(std::deque<FixTarget>& targets, FixBench& bench);

/// Runs the fix mode with all rules and, where that fails, with each rule that may be to blame.
void test_fix_mode(std::deque<FixTarget>& targets, FixBench& bench);

}  // namespace metamorphic
