#pragma once

// A fix mode does not say for which diagnostic it made a change. These are the guesses.

#include <cstddef>
#include <vector>

#include "core/fixes/trial.hpp"

namespace metamorphic {

/// One diagnostic of each rule that may be the reason for a change, the likeliest first: those on its lines,
/// if it has any, whose text is gone, the nearest, the shortest. Once the fixed text is analysed, a rule that
/// has fewer diagnostics there goes before the others.
std::vector<const Diagnostic*> reasons_for(const FixTrial& trial, std::size_t change);

/// The changes next to the first thing that our grammar cannot parse. Empty if it does not help.
std::vector<std::size_t> changes_at_error(FixTrial& trial);

}  // namespace metamorphic
